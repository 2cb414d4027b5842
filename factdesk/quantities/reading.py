"""The quantities of a text: numerals with their scales, units and qualifiers, dates and scores."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from factdesk.quantities.dates import YEAR, read_dates
from factdesk.quantities.numerals import Numeral, read_numerals
from factdesk.quantities.values import NUMBER, RANK, Amount, Date, Qualifier, Quantity, Score
from factdesk.quantities.vocabulary import FOOT, INCH, vocabulary

_LOOK_BACK = 32
_MILLION = 1e6
_FIRST_LIKELY_YEAR = 1500

_SCORE = re.compile(r"(?<![\w.,–-])[0-9]{1,3}(?:[–-][0-9]{1,3}){1,2}(?![\w–-]|[.,][0-9])")
_RANGE_LINK = re.compile(r"\s?[–-]\s?|\s(?:to|tot|à|bis)\s")
_INCHES = re.compile(
    r"[\s-]?(1[01]|[0-9])(?:[\s-]?(?:inches|inch|ins?|″)(?!\w)|(?=\s(?:tall|and)))"
)
_BEFORE_A_YEAR = re.compile(
    r"\b(?:in|since|until|by|the|a|his|her|its|their|year|ad|sinds|tot|seit|en|em|nel)\s$",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"\s(?!was|has|is|as|its|his|en\b|toen|tegen)[a-z]+(?:s|en|ople)\b")
_PEOPLE = re.compile(r"\s(?:people|viewers|users|copies|visitors|fans|residents|customers)")


@dataclass(frozen=True, slots=True)
class _Affixes:
    before: re.Pattern[str]
    after: re.Pattern[str]


def read_quantities(text: str, lang: str) -> list[Quantity]:
    """The quantities of `text` in order of place. None overlaps another."""
    found: list[Quantity] = [*read_dates(text, lang), *_scores(text, lang), *_amounts(text, lang)]
    # The sort is stable, so a date or a score wins over the numeral that starts it.
    found.sort(key=lambda quantity: quantity.start)
    quantities: list[Quantity] = []
    for quantity in found:
        if not quantities or quantities[-1].end <= quantity.start:
            quantities.append(quantity)
            if joined := _range(text, quantities[-2:]):
                quantities[-2:] = [joined]
    return quantities


@lru_cache(maxsize=32)
def _affixes(lang: str) -> _Affixes:
    words = vocabulary(lang)
    before = (
        rf"(?:(?<!\w)(?P<qualifier>{words.qualifiers.pattern})\s?(?:an?\s|een\s)?)?"
        rf"(?:(?<!\w)(?P<sign>(?-i:[A-Z]{{0,3}})(?P<currency>{words.currencies.pattern})\s?))?\Z"
    )
    after = (
        rf"(?:[\s-]?(?P<scale>{words.scales.pattern})(?!\w))?(?P<plus>\+|-plus\b)?"
        rf"(?:(?:\s(?:de|di)\s|\sd['’]|[\s-]?)(?P<unit>{words.units.pattern})(?!\w))?"
    )
    return _Affixes(re.compile(before, re.IGNORECASE), re.compile(after, re.IGNORECASE))


def _scores(text: str, lang: str) -> Iterator[Score]:
    for found in _SCORE.finditer(text):
        parts = tuple(map(int, re.split("[–-]", found[0])))
        after = _affixes(lang).after.match(text, found.end())
        is_range = parts[0] < parts[-1] and after and after[0]
        if not is_range:
            yield Score(*found.span(), parts)


def _amounts(text: str, lang: str) -> Iterator[Amount | Date]:
    for numeral in read_numerals(text, lang):
        if numeral.ordinal:
            yield Amount(numeral.start, numeral.end, numeral.value, RANK)
            continue
        amount = _with_inches(text, _with_affixes(text, numeral, lang))
        if _is_year(text, amount):
            yield Date(amount.start, amount.end, year=int(amount.value))
        elif not text[amount.end : amount.end + 1].isalnum():
            yield amount


def _with_affixes(text: str, numeral: Numeral, lang: str) -> Amount:
    words, affixes = vocabulary(lang), _affixes(lang)
    before = affixes.before.search(text, max(0, numeral.start - _LOOK_BACK), numeral.start)
    after = affixes.after.match(text, numeral.end)
    # Both patterns match the empty string.
    assert before
    assert after
    start, end = numeral.start, after.end()
    scale = words.scales[after["scale"]] if after["scale"] else 1.0
    unit = words.units[after["unit"]] if after["unit"] else NUMBER
    if after["unit"] in ("m", "M") and (before["currency"] or _PEOPLE.match(text, end)):
        scale, unit = _MILLION, NUMBER
    if before["currency"]:
        start, unit = before.start("sign"), words.currencies[before["currency"]]
    qualifier = Qualifier.AT_LEAST if after["plus"] else Qualifier.EXACTLY
    if before["qualifier"]:
        qualifier = words.qualifiers[before["qualifier"]]
    return Amount(
        start, end, round(numeral.value * scale, 9), unit, qualifier, numeral.step * scale
    )


def _with_inches(text: str, amount: Amount) -> Amount:
    if amount.unit == FOOT and (inches := _INCHES.match(text, amount.end)):
        value = amount.value * 12 + int(inches[1])
        return replace(amount, end=inches.end(), value=value, unit=INCH)
    return amount


def _is_year(text: str, amount: Amount) -> bool:
    if not re.fullmatch(YEAR, text[amount.start : amount.end]):
        return False
    if _BEFORE_A_YEAR.search(text, max(0, amount.start - _LOOK_BACK), amount.start):
        return True
    return amount.value > _FIRST_LIKELY_YEAR and not _PLURAL.match(text, amount.end)


def _range(text: str, pair: list[Quantity]) -> Amount | None:
    """One amount for "150–250 km" or "$2 to 3 million". "From 5 to 8" is a change, not a range."""
    match pair:
        case [Amount(until=None) as low, Amount() as high] if high.unit != RANK:
            if not _RANGE_LINK.fullmatch(text, low.end, high.start):
                return None
            if text.endswith(("from ", "van ", "von "), 0, low.start):
                return None
            if NUMBER not in (low.unit, high.unit) and low.unit != high.unit:
                return None
            scale = next((s for s in (1e9, 1e6) if low.value < 1000 <= s <= high.value), 1.0)
            if low.value * scale < high.value:
                unit = low.unit if high.unit == NUMBER else high.unit
                value = low.value * scale
                return Amount(low.start, high.end, value, unit, step=high.step, until=high.value)
    return None
