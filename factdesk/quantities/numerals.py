"""Bare numbers in running text, in digits or in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from text_to_num import find_numbers

from factdesk.quantities.vocabulary import vocabulary

SPELT_LANGUAGES = frozenset({"da", "de", "en", "es", "fr", "it", "nl", "pt"})

_ORDINAL_ENDING = r"(?:st|nd|rd|th|ste|de|e|er|re|ème|\.?[ºª])(?!\w)"
_DIGITS = (
    r"(?<![\w.])(?<![0-9][,:])(?<![A-Z]-)(?P<minus>(?<!\S)[−-])?"
    r"(?P<digits>{}|[0-9]+(?:[.,][0-9]+)*)"
)
_SPACED_GROUPS = r"[0-9]{{1,3}}(?:[{}][0-9]{{3}})+(?![0-9])(?:[.,][0-9]+)?"
_FIXED_SPACES = "\xa0\u202f\u2009'"
_TOKEN = re.compile(r"[^\W\d]+|[^\s-]")
_LONGEST_NUMBER = 24

# Words that are a number far less often than they are an article, a pronoun or a vague amount.
_SELDOM_NUMBERS = re.compile(
    r"(?:een|ein(?:e[mnrs]?)?|un[aeo]?|uma?|o|nought|segundo|secondo|one\sof|(?<=no\s)one"
    r"|(?:hundred|thousand|million|billion|third)s|(?:honderd|duizend|miljoen|miljard)en)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Numeral:
    """`step` is the worth of the last digit given."""

    start: int
    end: int
    value: float
    step: float = 1.0
    ordinal: bool = False


@dataclass(frozen=True, slots=True)
class _Token:
    """A word or a mark, in the form that text2num reads."""

    found: re.Match[str]

    def text(self) -> str:
        return self.found[0]

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def read_numerals(text: str, lang: str) -> list[Numeral]:
    """The numbers in order of place. Some overlap: "3 million" also gives "million"."""
    numerals = [*_in_digits(text, lang), *_idioms(text, lang), *_in_words(text, lang)]
    return sorted(numerals, key=lambda numeral: (numeral.start, -numeral.end))


@lru_cache(maxsize=32)
def _patterns(lang: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = vocabulary(lang)
    spaces = _FIXED_SPACES if words.decimal_mark == "." else _FIXED_SPACES + " "
    digits = _DIGITS.format(_SPACED_GROUPS.format(spaces))
    return (
        re.compile(rf"{digits}(?P<ordinal>{_ORDINAL_ENDING})?"),
        re.compile(rf"\b(?:{words.idioms.pattern})\b", re.IGNORECASE),
    )


def _in_digits(text: str, lang: str) -> Iterator[Numeral]:
    decimal_mark = vocabulary(lang).decimal_mark
    for found in _patterns(lang)[0].finditer(text):
        if len(found["digits"]) > _LONGEST_NUMBER:
            continue
        if parts := _split_decimals(found["digits"], decimal_mark):
            whole, decimals = parts
            value = float(f"{whole}.{decimals}") * (-1 if found["minus"] else 1)
            yield Numeral(*found.span(), value, 10.0 ** -len(decimals), bool(found["ordinal"]))


def _split_decimals(digits: str, decimal_mark: str) -> tuple[str, str] | None:
    """The digits before and after the decimal mark; None for a version number or the like.

    The language decides only where the spelling cannot, as in "1.047": infoboxes and wire copy
    often keep another language's mark.
    """
    groups = re.split(r"\D", digits)
    marks = re.findall(r"\D", digits)
    decimals = ""
    if marks and marks[-1] in ".," and marks.count(marks[-1]) == 1:
        could_be_thousands = len(marks) == 1 and len(groups[-1]) == 3 and 0 < int(groups[0]) < 1000
        if marks[-1] == decimal_mark or not could_be_thousands:
            decimals = groups.pop()
    if len(groups) > 1 and len(groups[-1]) != 3:
        return None
    return "".join(groups), decimals


def _idioms(text: str, lang: str) -> Iterator[Numeral]:
    for found in _patterns(lang)[1].finditer(text):
        value = vocabulary(lang).idioms[found[0]]
        yield Numeral(*found.span(), value, _spelt_step(value))


def _in_words(text: str, lang: str) -> Iterator[Numeral]:
    if lang not in SPELT_LANGUAGES:
        return
    tokens = [_Token(found) for found in _TOKEN.finditer(text)]
    for number in find_numbers(tokens, lang, 0):
        start, end = tokens[number.start].found.start(), tokens[number.end - 1].found.end()
        doubtful = _SELDOM_NUMBERS.match(text, start)
        if not doubtful or doubtful.end() < end:
            yield Numeral(start, end, number.value, _spelt_step(number.value), number.is_ordinal)


def _spelt_step(value: float) -> float:
    """A spelt "two million" is given to the million, as "2 million" is."""
    return next((step for step in (1e9, 1e6, 1e5, 1.0) if value and value % step == 0), 0.1)
