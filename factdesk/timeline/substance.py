"""Whether a changed statement says something else, or the same in other words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Postfix, Prefix

from factdesk.quantities.agreement import agree
from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import RANK, Amount, Date, Quantity
from factdesk.timeline.shifts import Shift
from factdesk.timeline.wording import (
    FUNCTION_WORDS,
    NEGATIONS,
    PAST_TENSES,
    PRESENT_TENSES,
    names,
    stem,
    stems,
    word_set,
    words,
)
from factdesk.wiki.history import FACTUAL, Category

# The share of letters, from 0 to 100, that a typo has in common with its correction.
TYPO_LIKENESS = 75
# Past this many changed words nobody is mending typos.
MOST_TYPOS = 50
MOST_QUANTITIES = 50
SHORTEST_PREFIX = 2
# Quantities are read this far to either side of a change.
CONTEXT_CHARACTERS = 20
# Counts of values, and of words with a meaning of their own.
GLOSS = 3
CLAUSE = 5

# How sure the classifier must be that a change is factual, given what the text itself shows.
CERTAIN, LIKELY, OPEN, UNLIKELY, NEVER = 0.0, 0.2, 0.5, 0.75, 1.1


@dataclass(frozen=True, slots=True)
class Difference:
    """How much one version of a statement says that the other does not.

    `details` are the values that are often a mere turn of phrase: a bare year, or "first".
    """

    values: int
    details: int
    names: int
    words: int
    negated: bool
    past: bool
    present: bool


@dataclass(frozen=True, slots=True)
class Substance:
    lost: Difference
    gained: Difference

    @property
    def replaces_value(self) -> bool:
        return all(side.values or side.details for side in (self.lost, self.gained))


def substance(before: str, after: str, lang: str, *, carried: set[str]) -> Substance:
    """Words in `carried` went from one statement to another, so the page still has them."""
    head = max(Prefix.similarity(before, after) - CONTEXT_CHARACTERS, 0)
    head = before.rfind(" ", 0, head) + 1
    tail = max(Postfix.similarity(before[head:], after[head:]) - CONTEXT_CHARACTERS, 0)
    tail = len(before[len(before) - tail :].partition(" ")[2])
    old, new = (_read(text, slice(head, len(text) - tail), lang) for text in (before, after))
    whole = Substance(lost=_without(old, new, set()), gained=_without(new, old, set()))
    # Two values that swap places have both changed.
    if whole.replaces_value or not carried:
        return whole
    return Substance(lost=_without(old, new, carried), gained=_without(new, old, carried))


def is_factual(change: Substance, shift: Shift) -> bool:
    """The text decides where it can, and otherwise says how far to trust the classifier."""
    belief = sum(shift.intent[category] for category in FACTUAL)
    if change.lost.words >= change.gained.words + GLOSS:
        belief += shift.intent[Category.SIMPLIFYING]
    return belief >= _needed_belief(change, is_prose=shift.is_prose)


def _needed_belief(change: Substance, *, is_prose: bool) -> float:
    lost, gained = change.lost, change.gained
    deletes = (lost.values or lost.words >= CLAUSE) and not gained.words
    if change.replaces_value or deletes:
        return CERTAIN
    if gained.values or lost.values or (lost.names and gained.names):
        return LIKELY
    if not (lost.words or gained.words or lost.negated != gained.negated):
        return OPEN if lost.present and gained.past else NEVER
    if not is_prose:
        return LIKELY if lost.words and gained.words else OPEN
    if lost.negated != gained.negated or gained.words >= lost.words + 2 * CLAUSE:
        return LIKELY
    return UNLIKELY if not lost.words and gained.words <= GLOSS else OPEN


@dataclass(frozen=True, slots=True)
class _Reading:
    """A statement's words, and the quantities near its change with the words that spell them."""

    quantities: dict[Quantity, set[str]]
    words: frozenset[str]
    text: str


def _read(text: str, changed: slice, lang: str) -> _Reading:
    near = text[changed]
    quantities = {
        found: set(words(near[found.start : found.end])) for found in read_quantities(near, lang)
    }
    return _Reading(quantities, word_set(text), text)


def _without(one: _Reading, other: _Reading, carried: set[str]) -> Difference:
    changed = one.words - other.words
    content = changed.difference(FUNCTION_WORDS, carried, *one.quantities.values())
    own = _new_words(content, one, other)
    # Only the classifier can tell a mended name from another name, such as Iraq for Iran.
    changed_names = content & names(one.text) if content else frozenset()
    known = {value for quantity in other.quantities for value in _values(quantity)}
    differing = [
        quantity
        for quantity, spelling in one.quantities.items()
        if not known.issuperset(_values(quantity))
        and not (spelling & changed and spelling & changed <= carried)
    ]
    values = [quantity for quantity in differing if not _is_restated(quantity, other)]
    details = sum(map(_is_detail, values))
    return Difference(
        values=len(values) - details,
        details=details,
        names=len(own & changed_names),
        words=len((own | changed_names) - NEGATIONS) + len(differing),
        negated=bool(one.words & NEGATIONS),
        past=bool(changed & PAST_TENSES),
        present=bool(changed & PRESENT_TENSES),
    )


def _new_words(content: frozenset[str], one: _Reading, other: _Reading) -> set[str]:
    """Those that are no inflection or respelling of a word in the other version."""
    known_stems = stems(other.text)
    own = {word for word in content if stem(word) not in known_stems}
    others = list(other.words - one.words)
    if len(own) + len(others) > MOST_TYPOS:
        return own
    return {word for word in own if not _is_respelled(word, others)}


def _is_respelled(word: str, others: list[str]) -> bool:
    likest = process.extractOne(word, others, scorer=fuzz.ratio, score_cutoff=TYPO_LIKENESS)
    if not likest:
        return False
    # A prefix makes another word, as in legal and illegal.
    short, long = sorted([word, likest[0]], key=len)
    return not long[SHORTEST_PREFIX:].endswith(short)


def _values(quantity: Quantity) -> Sequence[Hashable]:
    if isinstance(quantity, Amount):
        ends = quantity.value, quantity.until
        return [(value, quantity.unit) for value in ends if value is not None]
    if isinstance(quantity, Date):
        # A month is told from a day of the same number by its sign.
        parts = quantity.year, quantity.month and -quantity.month, quantity.day, quantity.last_year
        return [part for part in parts if part]
    return [quantity.parts]


def _is_detail(quantity: Quantity) -> bool:
    if isinstance(quantity, Date):
        return quantity.month is None
    return isinstance(quantity, Amount) and quantity.unit == RANK


def _is_restated(quantity: Quantity, other: _Reading) -> bool:
    """Whether the other version has the measure in another unit, or the date in less detail."""
    for given in islice(other.quantities, MOST_QUANTITIES):
        match quantity, given:
            case Amount(), Amount() if quantity.unit != given.unit:
                if agree(quantity, given):
                    return True
            case Date(last_year=None), Date(last_year=None) if agree(quantity, given):
                return True
    return False
