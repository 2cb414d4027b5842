"""Whether a changed statement says something else, or the same in other words."""

from dataclasses import dataclass

from rapidfuzz import fuzz, process

from factdesk.quantities.agreement import agree
from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import Amount, Date, Quantity
from factdesk.timeline.shifts import Shift
from factdesk.timeline.wording import FUNCTION_WORDS, NEGATIONS, PAST_TENSES, names, stem, words
from factdesk.wiki.history import FACTUAL, Category

# The share of letters, from 0 to 100, that a typo has in common with its correction.
TYPO_LIKENESS = 75
# Past this many changed words nobody is mending typos.
MOST_TYPOS = 50
# Counts of words with a meaning of their own.
GLOSS = 3
CLAUSE = 5

# How sure the classifier must be that a change is factual, given what the text itself shows.
CERTAIN, LIKELY, OPEN, UNLIKELY, NEVER = 0.0, 0.2, 0.5, 0.75, 1.1


@dataclass(frozen=True, slots=True)
class Difference:
    """How much one version of a statement says that the other does not."""

    values: int
    names: int
    words: int
    negated: bool
    past: bool


@dataclass(frozen=True, slots=True)
class Substance:
    lost: Difference
    gained: Difference

    @property
    def replaces_value(self) -> bool:
        return bool(self.lost.values and self.gained.values)


def substance(before: str, after: str, lang: str) -> Substance:
    old, new = _Reading.of(before, lang), _Reading.of(after, lang)
    return Substance(lost=old.without(new), gained=new.without(old))


def is_factual(change: Substance, shift: Shift) -> bool:
    """The text decides where it can, and otherwise says how far to trust the classifier."""
    belief = sum(shift.intent[category] for category in FACTUAL)
    if change.lost.words > change.gained.words + GLOSS:
        belief += shift.intent[Category.SIMPLIFYING]
    return belief >= _needed_belief(change, is_prose=shift.is_prose)


def _needed_belief(change: Substance, *, is_prose: bool) -> float:
    lost, gained = change.lost, change.gained
    deletes = (lost.values or lost.words >= CLAUSE) and not (gained.values or gained.words)
    if change.replaces_value or deletes:
        return CERTAIN
    if gained.values or lost.values or (lost.names and gained.names):
        return LIKELY
    if not (lost.words or gained.words or lost.negated != gained.negated):
        return OPEN if gained.past != lost.past else NEVER
    if not is_prose:
        return LIKELY if lost.words and gained.words else OPEN
    if lost.negated != gained.negated or gained.words >= lost.words + 2 * CLAUSE:
        return LIKELY
    return UNLIKELY if not lost.words and gained.words <= GLOSS else OPEN


@dataclass(frozen=True, slots=True)
class _Reading:
    quantities: list[Quantity]
    words: set[str]
    names: set[str]

    @staticmethod
    def of(text: str, lang: str) -> _Reading:
        quantities = read_quantities(text, lang)
        numerals = words(" ".join(text[found.start : found.end] for found in quantities))
        return _Reading(quantities, set(words(text)) - set(numerals), names(text))

    def without(self, other: _Reading) -> Difference:
        stems = set(map(stem, other.words))
        own = {
            word for word in self.words - other.words - FUNCTION_WORDS if stem(word) not in stems
        }
        if len(own) + len(others := list(other.words - self.words)) <= MOST_TYPOS:
            own = {word for word in own if not _is_respelled(word, others)}
        known = {value for quantity in other.quantities for value in _values(quantity)}
        return Difference(
            values=sum(
                not known.issuperset(_values(quantity)) and not _is_converted(quantity, other)
                for quantity in self.quantities
            ),
            names=len(own & self.names),
            words=len(own - NEGATIONS),
            negated=bool(self.words & NEGATIONS),
            past=bool((self.words - other.words) & PAST_TENSES),
        )


def _is_respelled(word: str, others: list[str]) -> bool:
    return bool(process.extractOne(word, others, scorer=fuzz.ratio, score_cutoff=TYPO_LIKENESS))


def _values(quantity: Quantity) -> list[float]:
    if isinstance(quantity, Amount):
        return [value for value in (quantity.value, quantity.until) if value is not None]
    if isinstance(quantity, Date):
        # A month is told from a day of the same number by its sign.
        parts = quantity.year, quantity.month and -quantity.month, quantity.day, quantity.last_year
        return [part for part in parts if part]
    return [sum(part / 1000**place for place, part in enumerate(quantity.parts))]


def _is_converted(quantity: Quantity, other: _Reading) -> bool:
    """Whether the other version gives the same measure in another unit."""
    return isinstance(quantity, Amount) and any(
        isinstance(given, Amount)
        and given.unit.factor != quantity.unit.factor
        and agree(quantity, given)
        for given in other.quantities[:MOST_TYPOS]
    )
