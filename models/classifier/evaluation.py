"""How well edits are classified, with all that is known of them and with less."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from factdesk.errors import InvalidInputError
from factdesk.wiki.edits import Classify, Edit, Scores
from factdesk.wiki.history import FACTUAL, Category
from models.classifier.rows import EditRow
from models.evaluation import Evaluation, confusion_matrix, f1

CONFIDENCE_BINS = 10

type Answer = tuple[Category, Category | None]
"""The right category and the given one, which a revision with no blocks lacks."""


def evaluate_scores(rows: Sequence[EditRow], classify: Classify) -> Evaluation:
    """Any category that a row lists is right. A wrong answer is held against the first."""
    if not rows or not all(row.categories for row in rows):
        raise InvalidInputError("Every row needs its `categories` to be scored.")
    edits = [row.edit() for row in rows]
    found = classify(edits)
    answers = _answers(rows, found)
    scores = category_scores(answers) | {"calibration": 1 - _calibration_error(answers, found)}
    for name, variants in {
        "no_summary": [replace(edit, comment=None) for edit in edits],
        "not_yet_reverted": [replace(edit, reverted=edit.reverted and False) for edit in edits],
        "no_revert_signals": [replace(edit, reverts=None, reverted=None) for edit in edits],
        "text_alone": [Edit(segments=edit.segments) for edit in edits],
    }.items():
        scores[f"accuracy_{name}"] = _accuracy(_answers(rows, classify(variants)))
    return evaluation(answers, scores)


def evaluation(answers: Sequence[Answer], scores: dict[str, float]) -> Evaluation:
    pairs = ((right, given) for right, given in answers if given)
    confusion = confusion_matrix(list(Category), pairs)
    return Evaluation(rows=len(answers), scores=scores, confusion=confusion)


def category_scores(answers: Sequence[Answer]) -> dict[str, float]:
    present = {right for right, _ in answers}
    by_category = {
        f"f1_{category}": f1((right is category, given is category) for right, given in answers)
        for category in Category
        if category in present
    }
    return {
        "accuracy": _accuracy(answers),
        "macro_f1": fmean(by_category.values()),
        "factual_f1": f1((right in FACTUAL, given in FACTUAL) for right, given in answers),
        **by_category,
    }


def _answers(rows: Sequence[EditRow], found: Sequence[Scores]) -> list[Answer]:
    return [
        (given if given in row.categories else row.categories[0], given)
        for row, (given, *_) in zip(rows, found, strict=True)
    ]


def _accuracy(answers: Sequence[Answer]) -> float:
    return fmean(right is given for right, given in answers)


def _calibration_error(answers: Sequence[Answer], found: Sequence[Scores]) -> float:
    """The mean gap between confidence and accuracy, among answers of like confidence."""
    gaps = [0.0] * (CONFIDENCE_BINS + 1)
    for (right, given), scores in zip(answers, found, strict=True):
        confidence = max(scores.values())
        gaps[int(confidence * CONFIDENCE_BINS)] += confidence - (right is given)
    return sum(map(abs, gaps)) / len(answers)
