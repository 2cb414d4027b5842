"""What the comparison needs of a model."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from factdesk.compare.wording import Wording

type Vectors = NDArray[np.float32]


class Verdict(NamedTuple):
    """The probabilities that a piece of evidence does each of these to a claim."""

    supports: float
    refutes: float
    neutral: float


class PairJudge(Protocol):
    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text, near those of the texts on the same matter."""

    def judge(self, pairs: Sequence[tuple[Wording, Wording]]) -> list[Verdict]:
        """The verdict on each pair of a claim and its evidence."""
