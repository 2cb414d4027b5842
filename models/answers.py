"""Each kind's answers in one form, so that two versions can be shown side by side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from factdesk.wiki.diff.words import Op, Segment
from models.classifier.model import Classifier
from models.classifier.rows import EditRow
from models.judge.model import Judge
from models.judge.pairs import LABELS, PairRow
from models.model import Model
from models.scorer.model import Scorer
from models.scorer.rows import StoryRow
from models.versions import Kind


@dataclass(frozen=True, slots=True)
class Passage:
    """What one answer is about. `context` is an edit's summary, or a claim's evidence."""

    segments: tuple[Segment, ...]
    context: str | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    score: float


type Answers = Iterator[tuple[Passage, Answer]]


def answer(model: Model[Any], rows: Sequence[Any]) -> Answers:
    return _BY_KIND[model.kind](model, rows)


def _grades(scorer: Scorer, rows: Sequence[StoryRow]) -> Answers:
    for row, results in zip(rows, scorer.score([row.sentences for row in rows]), strict=True):
        for sentence, result in zip(row.sentences, results, strict=True):
            yield Passage((Segment(Op.KEPT, sentence),)), Answer(str(result.grade), result.score)


def _categories(classifier: Classifier, rows: Sequence[EditRow]) -> Answers:
    edits = [row.edit() for row in rows]
    for edit, scores in zip(edits, classifier.classify(edits), strict=True):
        yield Passage(edit.segments, edit.comment), Answer(*next(iter(scores.items())))


def _verdicts(judge: Judge, rows: Sequence[PairRow]) -> Answers:
    for row, verdict in zip(rows, judge.judge([row.wordings() for row in rows]), strict=True):
        score, label = max(zip(verdict, LABELS, strict=True))
        yield Passage((Segment(Op.KEPT, row.claim),), row.evidence), Answer(label, score)


_BY_KIND: dict[Kind, Callable[[Any, Any], Answers]] = {
    "scorer": _grades,
    "classifier": _categories,
    "judge": _verdicts,
}
