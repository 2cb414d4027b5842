"""All that retraining and comparing need to know about each kind's rows."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, override

from pydantic import BaseModel

from factdesk.wiki.diff.words import Op, Segment
from models.classifier.model import Classifier
from models.classifier.rows import EditRow
from models.judge.model import Judge
from models.judge.pairs import LABELS, PairRow
from models.model import Model
from models.scorer.model import Scorer
from models.scorer.rows import StoryRow
from models.versions import Kind, checksum

DIGEST_LENGTH = 12
HELD_OUT_ONE_IN = 5


@dataclass(frozen=True, slots=True)
class Passage:
    """What one answer is about. `context` is an edit's summary, or a claim's evidence."""

    segments: tuple[Segment, ...]
    context: str | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    score: float


class RowReader[M: Model[Any], Row: BaseModel](ABC):
    @abstractmethod
    def texts(self, row: Row) -> Sequence[str]:
        """What makes two rows the same, whatever their labels."""

    @abstractmethod
    def passages(self, row: Row) -> list[Passage]: ...

    @abstractmethod
    def answers(self, model: M, rows: Sequence[Row]) -> list[Answer]:
        """An answer for each passage of each row."""

    def count_labels(self, rows: Sequence[Row]) -> int:
        return len(rows)

    def digest(self, row: Row) -> str:
        return checksum(json.dumps(self.texts(row)).encode())[:DIGEST_LENGTH]

    def is_held_out(self, row: Row) -> bool:
        """The text decides, so no retraining on any site ever learns from these rows."""
        return int(self.digest(row), 16) % HELD_OUT_ONE_IN == 0


class StoryReader(RowReader[Scorer, StoryRow]):
    @override
    def texts(self, row: StoryRow) -> Sequence[str]:
        return row.sentences

    @override
    def passages(self, row: StoryRow) -> list[Passage]:
        return [Passage((Segment(Op.KEPT, sentence),)) for sentence in row.sentences]

    @override
    def answers(self, model: Scorer, rows: Sequence[StoryRow]) -> list[Answer]:
        stories = model.score([row.sentences for row in rows])
        return [Answer(str(result.grade), result.score) for story in stories for result in story]

    @override
    def count_labels(self, rows: Sequence[StoryRow]) -> int:
        return sum(grade is not None for row in rows for grade in row.grades or row.labels or [])


class EditReader(RowReader[Classifier, EditRow]):
    @override
    def texts(self, row: EditRow) -> Sequence[str]:
        return [row.before, row.after]

    @override
    def passages(self, row: EditRow) -> list[Passage]:
        return [Passage(row.edit().segments, row.comment)]

    @override
    def answers(self, model: Classifier, rows: Sequence[EditRow]) -> list[Answer]:
        found = model.classify([row.edit() for row in rows])
        return [Answer(*next(iter(scores.items()))) for scores in found]


class PairReader(RowReader[Judge, PairRow]):
    @override
    def texts(self, row: PairRow) -> Sequence[str]:
        return [row.claim, row.evidence]

    @override
    def passages(self, row: PairRow) -> list[Passage]:
        return [Passage((Segment(Op.KEPT, row.claim),), row.evidence)]

    @override
    def answers(self, model: Judge, rows: Sequence[PairRow]) -> list[Answer]:
        verdicts = model.judge([row.wordings() for row in rows])
        return [Answer(LABELS[verdict.index(max(verdict))], max(verdict)) for verdict in verdicts]


READERS: dict[Kind, RowReader[Any, Any]] = {
    "scorer": StoryReader(),
    "classifier": EditReader(),
    "judge": PairReader(),
}
