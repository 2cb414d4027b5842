"""What the classifier learns from: labelled rows, forwards, backwards and with less known."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from factdesk.errors import InvalidInputError
from factdesk.wiki.diff.words import Op, Segment
from factdesk.wiki.edits import Edit
from factdesk.wiki.history import Category
from models.classifier.rows import EditRow
from models.rows import read_rows

INVENTED = Path(__file__).with_name("invented.jsonl")

C = Category
ANY: Mapping[Category, float] = dict.fromkeys(Category, 1.0)
SECOND_CHOICE = 0.5
REVERSED_WEIGHT = 0.3
# How often a lesser copy of a lesson lacks what, and the chances that it keeps two other things.
LACKS = {"everything": 0.25, "summary": 0.25, "flags": 0.15, "revert flags": 0.1, "revert": 0.25}
SUMMARY_KEPT = 0.6
BLOCK_COUNT_KEPT = 0.7


@dataclass(frozen=True, slots=True)
class Source:
    """`ranked` sets list the better category first. `skewed` ones are no sample of real edits."""

    weight: float
    ranked: bool = False
    skewed: bool = False
    summaries: bool = True


SOURCES = {
    "blocks": Source(1, ranked=True),
    "dutch": Source(1, ranked=True),
    "invented": Source(0.8, ranked=True),
    "reviewed": Source(1, ranked=True),
    "yang": Source(0.6),
    "yang-extra": Source(0.4, skewed=True),
    "wiklassify": Source(0.3, skewed=True),
    "cluebot": Source(0.3, skewed=True),
    "pan10": Source(0.2, skewed=True),
    "swipe": Source(0.2, skewed=True),
    # Its labels were read off its summaries.
    "wikiins": Source(0.2, skewed=True, summaries=False),
}

# What undoing an edit of each category would be.
UNDOING = {
    C.FACT_UPDATE: (C.FACT_UPDATE, C.VERIFICATION, C.SIMPLIFYING),
    C.ELABORATION: (C.SIMPLIFYING, C.VERIFICATION),
    C.CLARIFICATION: (C.SIMPLIFYING, C.REPHRASE),
    C.REPHRASE: (C.REPHRASE,),
    C.SIMPLIFYING: (C.ELABORATION, C.CLARIFICATION),
    C.REFERENCE: (C.REFERENCE,),
    C.WIKIFICATION: (C.WIKIFICATION,),
    C.VANDALISM: (C.RECOVERY,),
    C.RECOVERY: (C.VANDALISM,),
}
_OPPOSITE = {Op.KEPT: Op.KEPT, Op.REMOVED: Op.ADDED, Op.ADDED: Op.REMOVED}


@dataclass(frozen=True, slots=True)
class Lesson:
    """An edit, and how far each category may be its answer, from 0 (left out) to 1."""

    edit: Edit
    allowed: Mapping[Category, float]
    source: str
    weight: float = 1.0

    @property
    def labelled(self) -> bool:
        return self.allowed != ANY


def labelled_sets(data: Path, split: str) -> dict[str, list[EditRow]]:
    paths = {name: data / "labelled" / f"edits-{name}.{split}.jsonl.gz" for name in SOURCES}
    sets = {name: read_rows(path, EditRow) for name, path in paths.items() if path.exists()}
    if not sets:
        raise InvalidInputError(f"{data} has no labelled/edits-*.{split}.jsonl.gz.")
    return sets


def row_lesson(row: EditRow, name: str) -> Lesson:
    source = SOURCES[name]
    allowed = dict.fromkeys(row.categories, SECOND_CHOICE if source.ranked else 1.0)
    edit = row.edit() if source.summaries else replace(row.edit(), comment=None)
    return Lesson(edit, allowed | dict.fromkeys(row.categories[:1], 1.0), name, source.weight)


def reversals(lessons: Iterable[Lesson]) -> Iterator[Lesson]:
    """Each exactly labelled edit backwards, where that has a known category too."""
    for lesson in lessons:
        exact = SOURCES[lesson.source].ranked or lesson.allowed.keys() == {C.VANDALISM}
        if exact and lesson.allowed.keys() <= UNDOING.keys():
            allowed = {undoing: 1.0 for c in lesson.allowed for undoing in UNDOING[c]}
            edit = Edit(segments=_backwards(lesson.edit.segments))
            yield Lesson(edit, allowed, "reversed", lesson.weight * REVERSED_WEIGHT)


def _backwards(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    turned = [Segment(_OPPOSITE[segment.op], segment.text) for segment in segments]
    for at in range(len(turned) - 1):
        if (turned[at].op, turned[at + 1].op) == (Op.ADDED, Op.REMOVED):
            turned[at], turned[at + 1] = turned[at + 1], turned[at]
    return tuple(turned)


def with_less(lesson: Lesson, rng: random.Random, *, weight: float = 1.0) -> Lesson:
    """The same lesson with some of what is known about its revision hidden, or not there yet."""
    edit = lesson.edit
    [lack] = rng.choices(list(LACKS), list(LACKS.values()))
    if lack in {"everything", "summary"} or rng.random() >= SUMMARY_KEPT:
        edit = replace(edit, comment=None)
    match lack:
        case "everything":
            edit = Edit(segments=edit.segments, moved=edit.moved)
        case "flags":
            edit = replace(edit, reverts=None, reverted=None, anonymous=None)
        case "revert flags":
            edit = replace(edit, reverts=None, reverted=None)
        case "revert":
            # An edit can be too new to have been reverted, and damage can be mended by hand.
            edit = replace(edit, reverts=edit.reverts and False, reverted=edit.reverted and False)
    if rng.random() >= BLOCK_COUNT_KEPT:
        edit = replace(edit, blocks=None)
    return replace(lesson, edit=edit, weight=lesson.weight * weight)
