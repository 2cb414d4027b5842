"""The words, names and quantities of a text."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import Quantity

type Span = tuple[int, int]

# The rest of a longer text is no part of any comparison.
MAX_CHARACTERS = 1000
STEM_LENGTH = 5

_WORD = re.compile(r"[^\W_]+")
_FUNCTION_WORDS = frozenset(
    _WORD.findall(
        """a about after all also an and are as at be been before but by for from had has have he
        her him his i in into is it its of on one or s she so than that the their them then there
        these they this those to was we were what when where which while who will with would
        aan al als bij dan dat de deze die dit door een en er haar had hebben heeft hem het hij hun
        ik met na naar nog nu om ook op over te tot uit van voor waren werd werden wordt ze zich zij
        zijn am auf das dem den der des ein eine im ist mit sie und von zu au dans du elle est et il
        la le les par pour sur un une con del el las los por que y di e per com da do em o os"""
    )
)
_NAME_LINK = re.compile(r"[ \xa0'’-]|\. | (?:of|the|de|van|von|der|den|di|da|del|la|van der?n?) ")


@dataclass(frozen=True, slots=True)
class Word:
    """`folded` has no case or accents."""

    start: int
    end: int
    folded: str
    capitalised: bool

    @property
    def stem(self) -> str:
        return self.folded[:STEM_LENGTH] if self.folded.isalpha() else self.folded

    @property
    def is_content(self) -> bool:
        return self.folded not in _FUNCTION_WORDS


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    lang: str
    words: tuple[Word, ...]
    quantities: tuple[Quantity, ...]
    folded: frozenset[str]
    stems: frozenset[str]

    def has(self, word: Word) -> bool:
        """Whether a word of another text is here: a name in full, any other word by its stem."""
        if word.capitalised and word.start > 0:
            return word.folded in self.folded
        return word.stem in self.stems

    def names(self) -> list[list[Word]]:
        """Runs of capitalised words outside dates and amounts. One may merely open the sentence."""
        runs: list[list[Word]] = []
        for word in self.words:
            if not word.capitalised or not word.is_content or self._in_quantity(word):
                continue
            if runs and self._continues(runs[-1][-1], word):
                runs[-1].append(word)
            else:
                runs.append([word])
        return runs

    def names_not_in(self, other: Wording) -> list[Span]:
        return [
            span_of(name)
            for name in self.names()
            if (len(name) > 1 or name[0].start > 0) and not any(map(other.has, name))
        ]

    def _in_quantity(self, word: Word) -> bool:
        return any(quantity.start <= word.start < quantity.end for quantity in self.quantities)

    def _continues(self, last: Word, word: Word) -> bool:
        link = _NAME_LINK.fullmatch(self.text, last.end, word.start)
        return link is not None and (link[0] != ". " or len(last.folded) <= 2)


def read_wording(text: str, lang: str) -> Wording:
    text = text[:MAX_CHARACTERS]
    words = tuple(
        Word(*found.span(), _fold(found[0]), found[0][0].isupper())
        for found in _WORD.finditer(text)
    )
    return Wording(
        text,
        lang,
        words,
        tuple(read_quantities(text, lang)),
        frozenset(word.folded for word in words),
        frozenset(word.stem for word in words),
    )


def span_of(words: list[Word]) -> Span:
    return words[0].start, words[-1].end


@lru_cache(maxsize=50_000)
def _fold(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
