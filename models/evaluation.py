"""How well a model does on labelled rows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pydantic import BaseModel


class Evaluation(BaseModel):
    """Higher scores are better. `confusion[right][given]` counts answers."""

    rows: int
    scores: dict[str, float]
    confusion: dict[str, dict[str, int]]


def confusion_matrix(
    labels: Sequence[str], answers: Iterable[tuple[str, str]]
) -> dict[str, dict[str, int]]:
    """Count pairs of the right label and the given one."""
    counts = Counter(answers)
    return {right: {given: counts[right, given] for given in labels} for right in labels}


def f1(answers: Iterable[tuple[bool, bool]]) -> float:
    """The F1 score of pairs of the right answer and the given one."""
    counts = Counter(answers)
    found = 2 * counts[True, True]
    return found / (found + counts[True, False] + counts[False, True]) if found else 0.0
