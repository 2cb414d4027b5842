"""Lessons as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from models.classifier.features import describe
from models.classifier.lessons import SOURCES, Lesson
from models.classifier.model import CATEGORIES

type Probabilities = NDArray[np.floating]
"""A row for each lesson, in the order of `CATEGORIES`."""


@dataclass(frozen=True)
class Course:
    lessons: Sequence[Lesson]

    @cached_property
    def features(self) -> NDArray[np.float32]:
        return describe([lesson.edit for lesson in self.lessons])

    @cached_property
    def allowed(self) -> NDArray[np.float32]:
        rows = [[lesson.allowed.get(c, 0) for c in CATEGORIES] for lesson in self.lessons]
        return np.array(rows, dtype=np.float32)

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        return np.array([lesson.weight for lesson in self.lessons], dtype=np.float32)

    @cached_property
    def skews(self) -> NDArray[np.int64]:
        """The number of each lesson's source if its mix of categories is skewed, else 0."""
        skewed = [name for name, source in SOURCES.items() if source.skewed]
        numbers = {name: number for number, name in enumerate(skewed, start=1)}
        return np.array([numbers.get(lesson.source, 0) for lesson in self.lessons])

    @cached_property
    def labelled(self) -> list[int]:
        return [number for number, lesson in enumerate(self.lessons) if lesson.labelled]
