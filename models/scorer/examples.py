"""Stories as tokens and targets, and the variations of them that training sees."""

import dataclasses
import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from models.scorer.config import GRADES, Config
from models.scorer.model import encode_sentences
from models.scorer.rows import StoryRow
from models.weights import Array

MAX_SENTENCES = 64
HEADLINE_SHARE = 0.2
EXCERPT_SHARE = 0.15
LONGEST_EXCERPT = 6


@dataclass(frozen=True, slots=True)
class Example:
    """`targets` has each sentence's chance of each grade, times how much the sentence counts.

    `cited` says whether Wikipedia cites a sentence, and is NaN where that is unknown. With
    `headline`, the first sentence is the story's title.
    """

    ids: Sequence[Sequence[int]]
    targets: Array
    cited: Array
    graded: bool
    headline: bool

    def cut(self, start: int, stop: int) -> Self:
        return dataclasses.replace(
            self,
            ids=self.ids[start:stop],
            targets=self.targets[start:stop],
            cited=self.cited[start:stop],
            headline=self.headline and start == 0,
        )

    def body(self) -> Self:
        return self.cut(int(self.headline), len(self.ids))


def make_example(row: StoryRow, config: Config) -> Example:
    title = [row.title] if row.title and row.title not in row.sentences[:1] else []
    unknown = [None] * len(row.sentences)
    grades = np.array([None] * len(title) + [*(row.grades or unknown)], dtype=np.float32)
    return Example(
        ids=encode_sentences([*title, *row.sentences], config),
        targets=(grades[:, None] == GRADES).astype(np.float32),
        cited=np.array([None] * len(title) + [*(row.labels or unknown)], dtype=np.float32),
        graded=row.grades is not None,
        headline=bool(title),
    )


def vary(example: Example, rng: random.Random) -> Example:
    """A story as a user might bring it: mostly whole, or under its headline, or a few sentences."""
    if rng.random() >= HEADLINE_SHARE:
        example = example.body()
    if rng.random() < EXCERPT_SHARE:
        start = rng.choice([0, rng.randrange(len(example.ids))])
        return example.cut(start, start + rng.randint(1, LONGEST_EXCERPT))
    return example.cut(0, MAX_SENTENCES)


def make_batches(examples: Sequence[Example], size: int, rng: random.Random) -> list[list[Example]]:
    """One epoch."""
    varied = [vary(example, rng) for example in rng.sample(examples, len(examples))]
    return [list(batch) for batch in itertools.batched(varied, size, strict=False)]
