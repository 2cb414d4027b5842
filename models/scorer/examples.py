"""Stories as tokens and targets, and the variations of them that training sees."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.scorer.config import GRADES, Config
from models.scorer.model import encode_sentences
from models.scorer.rows import StoryRow
from models.weights import Array

MAX_SENTENCES = 64
HEADLINE_SHARE = 0.2
DELAYED_LEAD_SHARE = 0.2
LONGEST_DELAY = 3
SURELY_NO_FACT = 0.7
EXCERPT_SHARE = 0.1
LONGEST_EXCERPT = 6


@dataclass(frozen=True, slots=True)
class Example:
    """`targets` has each sentence's chance of each grade, times how much the sentence counts.

    `hints` has a teacher's summary of each sentence. With `headline`, the first is the title.
    """

    ids: Sequence[Sequence[int]]
    targets: Array
    hints: Array
    headline: bool = False

    def take(self, order: list[int]) -> Example:
        return Example([self.ids[index] for index in order], self.targets[order], self.hints[order])

    def cut(self, start: int, stop: int) -> Example:
        return Example(self.ids[start:stop], self.targets[start:stop], self.hints[start:stop])

    def body(self) -> Example:
        return self.cut(int(self.headline), len(self.ids))


def make_example(row: StoryRow, config: Config) -> Example:
    title = [row.title] if row.title and row.title not in row.sentences[:1] else []
    ids = encode_sentences([*title, *row.sentences], config)
    grades = [None] * len(title) + [*(row.grades or [None] * len(row.sentences))]
    targets = np.array(grades, dtype=float)[:, None] == GRADES
    return Example(ids, targets.astype(np.float32), np.empty((len(ids), 0)), headline=bool(title))


def vary(example: Example, rng: random.Random) -> Example:
    """A story as a user might bring it, so that being first is not enough to be a fact."""
    if rng.random() >= HEADLINE_SHARE:
        example = example.body()
        if rng.random() < DELAYED_LEAD_SHARE:
            example = _delay_lead(example, rng)
    if rng.random() < EXCERPT_SHARE:
        start = rng.choice([0, rng.randrange(len(example.ids))])
        return example.cut(start, start + rng.randint(1, LONGEST_EXCERPT))
    return example.cut(0, MAX_SENTENCES)


def make_batches(examples: Sequence[Example], size: int, rng: random.Random) -> list[list[Example]]:
    """One epoch."""
    varied = [vary(example, rng) for example in rng.sample(examples, len(examples))]
    return [list(batch) for batch in itertools.batched(varied, size, strict=False)]


def _delay_lead(example: Example, rng: random.Random) -> Example:
    """Open with some of the story's colour, as features do."""
    colour = np.flatnonzero(example.targets[:, 0] > SURELY_NO_FACT).tolist()
    opening = rng.sample(colour, min(len(colour), rng.randint(1, LONGEST_DELAY)))
    return example.take(list(dict.fromkeys([*opening, *range(len(example.ids))])))
