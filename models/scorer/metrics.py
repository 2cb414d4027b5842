"""How well sentences are ranked and highlighted."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from factdesk.errors import InvalidInputError
from models.evaluation import Evaluation, confusion_matrix, f1
from models.scorer.config import GRADES
from models.scorer.rows import StoryRow
from models.weights import Array

# Missing a story's main news is worse than missing a detail, which F1 alone does not know.
NEWS_WEIGHT = 0.5
CANDIDATES = np.arange(5, 96) / 100
SMOOTHING = 7


@dataclass(frozen=True, slots=True)
class Scored:
    """The right grades and the given scores of a story's labelled sentences."""

    grades: Array
    scores: Array


def pair_up(rows: Sequence[StoryRow], scores: Sequence[Sequence[float]]) -> list[Scored]:
    """A sentence that Wikipedia cites counts as grade 1."""
    stories = []
    for row, given in zip(rows, scores, strict=True):
        grades = np.array(row.grades or row.labels or [], dtype=float)
        if len(known := np.flatnonzero(~np.isnan(grades))):
            stories.append(Scored(grades[known].astype(int), np.array(given)[known]))
    if not stories:
        raise InvalidInputError("No story has grades or labels.")
    return stories


def measure(stories: Sequence[Scored], thresholds: tuple[float, float]) -> Evaluation:
    """A score that these stories cannot show is left out."""
    answers = [
        (int(grade), bisect.bisect(thresholds, score))
        for story in stories
        for grade, score in zip(story.grades, story.scores, strict=True)
    ]
    outcomes = {
        "top_is_fact": [s.grades[s.scores.argmax()] > 0 for s in stories if s.grades.any()],
        "pairs_in_order": [_pairs_in_order(s) for s in stories if np.ptp(s.grades)],
        "highlight_f1": [f1((right > 0, given > 0) for right, given in answers)],
        "grade_2_highlighted": [given > 0 for right, given in answers if right == 2],
    }
    return Evaluation(
        rows=len(stories),
        scores={name: float(np.mean(values)) for name, values in outcomes.items() if values},
        confusion=confusion_matrix(
            [str(grade) for grade in GRADES], ((str(right), str(given)) for right, given in answers)
        ),
    )


def choose_thresholds(stories: Sequence[Scored]) -> tuple[float, float]:
    grades = np.concatenate([story.grades for story in stories])
    scores = np.concatenate([story.scores for story in stories])

    def best(grade: int, news_weight: float) -> float:
        merits = [
            f1(zip(grades >= grade, scores >= candidate, strict=True))
            + news_weight * np.sum(scores[grades == 2] >= candidate) / max(1, np.sum(grades == 2))
            for candidate in CANDIDATES
        ]
        # The middle of a high plateau holds up on other stories better than the one highest peak.
        return float(CANDIDATES[np.convolve(merits, np.ones(SMOOTHING), "same").argmax()])

    highlight = best(1, NEWS_WEIGHT)
    return highlight, max(highlight, best(2, 0))


def _pairs_in_order(story: Scored) -> float:
    """Of the pairs of sentences with different grades. A tie counts as half."""
    higher, lower = np.nonzero(story.grades[:, None] > story.grades)
    return float(np.mean(np.sign(story.scores[higher] - story.scores[lower])) + 1) / 2
