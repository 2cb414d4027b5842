"""Labels as rows in the formats that the models are trained on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from factdesk.review.content import PAIR_LABELS, EditContent, Kind, MatchContent, SentenceContent
from factdesk.review.transfer import Labelled, export_settled


@dataclass(frozen=True, slots=True)
class TrainingRow:
    """`key` never changes. Versions of one story share it, and belong on one side of a split."""

    key: str
    row: dict[str, Any]
    labels: int


def training_rows(session: Session, kind: Kind) -> list[TrainingRow]:
    """The settled labels. A match that has no passage gives a model nothing to learn from."""
    rows = as_rows(export_settled(session, kind))
    return [row for row in rows if kind is not Kind.MATCH or row.row["evidence"]]


def as_rows(labels: Iterable[Labelled]) -> list[TrainingRow]:
    return [_row(group) for group in grouped(labels)]


def grouped(labels: Iterable[Labelled]) -> list[list[Labelled]]:
    """What one person said about one story goes together. Every other label stands alone."""
    groups: defaultdict[tuple[str, str], list[Labelled]] = defaultdict(list)
    for labelled in labels:
        whole = labelled.subject.story or labelled.subject.content
        groups[whole.key, labelled.annotator or ""].append(labelled)
    return [groups[key] for key in sorted(groups)]


def by_position(group: Iterable[Labelled]) -> dict[int, Labelled]:
    return {
        labelled.subject.content.position: labelled
        for labelled in group
        if isinstance(labelled.subject.content, SentenceContent)
    }


def _row(group: list[Labelled]) -> TrainingRow:
    first = group[0]
    content, story = first.subject.content, first.subject.story
    row = (story or content).model_dump(exclude={"kind"}, exclude_none=True)
    said: dict[str, Any] = {"annotator": first.annotator, "note": first.note}
    if story:
        found = by_position(group)
        each = [found.get(position) for position in range(len(story.sentences))]
        row["grades"] = [int(labelled.labels[0]) if labelled else None for labelled in each]
        notes = [labelled.note if labelled else "" for labelled in each]
        said |= {"note": None, "notes": notes if any(notes) else None}
    elif isinstance(content, EditContent):
        row["categories"] = list(first.labels)
    elif isinstance(content, MatchContent):
        row["label"] = PAIR_LABELS[first.labels[0]]
    row |= {name: value for name, value in said.items() if value}
    return TrainingRow(story.identity if story else content.key, row, len(group))
