"""The classifier as it is served."""

from collections.abc import Sequence
from functools import cached_property
from typing import override

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from factdesk.wiki.edits import Edit, Scores
from factdesk.wiki.history import Category
from models.classifier.evaluation import evaluate_scores
from models.classifier.features import describe
from models.classifier.inputs import Config, Vocabulary, read
from models.classifier.rows import EditRow
from models.evaluation import Evaluation
from models.model import Model
from models.runtime import group_by_length
from models.versions import ModelError

CATEGORIES = tuple(Category)
DECIMALS = 4
# The network is so small that below this size a batch is mostly overhead.
LEAST_BATCH_STEPS = 2048


class Classifier(Model[EditRow]):
    kind = "classifier"
    row_type = EditRow

    @cached_property
    def config(self) -> Config:
        return Config.model_validate(self.manifest.config)

    def classify(self, edits: Sequence[Edit]) -> list[Scores]:
        """The calibrated probability of every category for each edit, the likeliest first."""
        probabilities = self.probabilities(edits)
        ranks = np.argsort(-probabilities, axis=1, kind="stable")
        ranked = np.take_along_axis(probabilities, ranks, axis=1).round(DECIMALS)
        return [
            {CATEGORIES[number]: score for number, score in zip(numbers, scores, strict=True)}
            for numbers, scores in zip(ranks.tolist(), ranked.tolist(), strict=True)
        ]

    def probabilities(self, edits: Sequence[Edit]) -> NDArray[np.float64]:
        """A row for each edit, in the order of `CATEGORIES`."""
        if not edits:
            return np.empty((0, len(CATEGORIES)))
        readings, features = ([read(edit, self.config) for edit in edits], describe(edits))
        vocabulary = Vocabulary(readings)
        size = self.runner.batch_tokens
        starts = range(0, len(vocabulary.words), size)
        words = ({"words": vocabulary.words[start : start + size]} for start in starts)
        # As a single row, the vectors stop a runner from cutting the batch in two.
        vectors = np.concatenate(self.runner.run(words, part="words"))[None]
        costs = [reading.cost for reading in readings]
        groups = list(group_by_length(costs, tokens=max(size, LEAST_BATCH_STEPS)))
        batches = (
            {
                "vectors": vectors,
                **vocabulary.collate([readings[at] for at in group], features[group]),
            }
            for group in groups
        )
        logits = np.concatenate(self.runner.run(batches, part="edits"))
        logits = logits[np.argsort(np.concatenate(groups))]
        return softmax(logits / self.config.temperature)

    @override
    def try_out(self) -> None:
        edit = EditRow(before="Two died.", after="Nine died.").edit()
        if not np.isfinite(self.probabilities([edit])).all():
            raise ModelError(f"The model {self.name} gives scores that are no numbers.")

    @override
    def predict(self, rows: Sequence[EditRow]) -> list[dict[str, JsonValue]]:
        return [
            {"category": next(iter(scores)), "scores": {str(c): p for c, p in scores.items()}}
            for scores in self.classify([row.edit() for row in rows])
        ]

    @override
    def evaluate(self, rows: Sequence[EditRow]) -> Evaluation:
        return evaluate_scores(rows, self.classify)


def softmax(logits: NDArray[np.floating]) -> NDArray[np.float64]:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float64)
    probabilities: NDArray[np.float64] = weights / weights.sum(axis=1, keepdims=True)
    return probabilities
