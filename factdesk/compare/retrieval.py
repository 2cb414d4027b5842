"""Finds the passages of a page that are closest to a claim, by meaning, words and values."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from factdesk.compare.judging import Vectors
from factdesk.compare.passages import Passage, as_evidence, subject_of
from factdesk.compare.wording import Wording, read_wording
from factdesk.quantities.values import Amount, Date
from factdesk.wiki.history import Page
from factdesk.wiki.readable.parts import Kind

# On a longer page, the passages past this many characters are found by their words alone.
CHARACTERS_WITH_VECTORS = 32_000
CHARACTERS_PER_VECTOR = 280
WORDS_WEIGHT = 0.4
OPENING_PASSAGES = 60

_BIRTH = re.compile(
    r"^(?:birth|geboorte|geburts|date de naissance)|\(born |, born \d", re.IGNORECASE
)
_KINDS_FIRST_TO_GET_VECTORS = (Kind.FIELD, Kind.SENTENCE, Kind.ITEM, Kind.ROW)


class PageIndex:
    """A page made ready for any number of stories. `evidence` goes with `passages`."""

    def __init__(
        self, page: Page, passages: Sequence[Passage], vectors: Callable[[Sequence[str]], Vectors]
    ) -> None:
        self.page = page
        self.subject = subject_of(page.title)
        self.passages = passages
        self.is_person = any(_BIRTH.search(passage.text) for passage in passages[:OPENING_PASSAGES])
        self.evidence = [
            read_wording(as_evidence(self.subject, passage.text), page.lang) for passage in passages
        ]
        self._with_vectors = _within_budget(passages)
        self._vectors = vectors([passages[place].text for place in self._with_vectors])
        places = defaultdict[str, list[int]](list)
        for place, wording in enumerate(self.evidence):
            for term in set(_terms(wording)):
                places[term].append(place)
        self._places = {term: np.array(found, np.int32) for term, found in places.items()}

    def closest(self, claim: Wording, vector: Vectors, *, count: int) -> list[tuple[int, float]]:
        """Places in `passages`, best first, each with a closeness of about 0 to 1.4."""
        shared = self._shared_terms(claim)
        meaning = shared.copy()
        meaning[self._with_vectors] = self._vectors @ vector
        closeness = meaning + WORDS_WEIGHT * shared
        best = np.argsort(-closeness, kind="stable")[:count]
        return [(int(place), float(closeness[place])) for place in best]

    def _shared_terms(self, claim: Wording) -> NDArray[np.float32]:
        """The share of the claim's terms that each passage has, the rare ones counting most."""
        shared = np.zeros(len(self.passages), np.float32)
        total = 0.0
        for term in sorted(set(_terms(claim))):
            places = self._places.get(term, ())
            rarity = math.log((len(self.passages) + 2) / (len(places) + 1))
            total += rarity
            if len(places):
                shared[places] += rarity
        return shared / total if total else shared


def _terms(wording: Wording) -> Iterator[str]:
    """Stems, and values in a spelling that is the same in every language."""
    yield from (word.stem for word in wording.words if word.is_content and word.folded.isalpha())
    for quantity in wording.quantities:
        if isinstance(quantity, Amount):
            yield f"{quantity.value * quantity.unit.factor:.1e}"
        elif isinstance(quantity, Date):
            if quantity.year:
                yield str(quantity.year)
            if quantity.month:
                yield f"{quantity.month}/{quantity.day}"
        else:
            yield str(sorted(quantity.parts))


def _within_budget(passages: Sequence[Passage]) -> list[int]:
    def turn(place: int) -> int:
        return _KINDS_FIRST_TO_GET_VECTORS.index(passages[place].statement.kind)

    places = sorted(range(len(passages)), key=turn)
    spent = np.cumsum([min(len(passages[place].text), CHARACTERS_PER_VECTOR) for place in places])
    return places[: np.searchsorted(spent, CHARACTERS_WITH_VECTORS, side="right")]
