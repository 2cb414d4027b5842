"""Lays out a retraining's losses as a line in a box of 100 by 100."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from statistics import fmean

# One batch's loss is mostly noise, so each point is the mean of several steps.
MOST_POINTS = 40
BOX = 100


@dataclass(frozen=True, slots=True)
class Curve:
    """The box runs from a loss of 0 to `highest`."""

    points: str
    first: float
    last: float
    highest: float


def draw_curve(losses: Sequence[float], *, total: int) -> Curve:
    """`total` is the number of steps that the whole width stands for."""
    steps = max(total, len(losses))
    size = math.ceil(steps / MOST_POINTS)
    means = [fmean(batch) for batch in batched(losses, size, strict=False)]
    highest = max(means) or 1
    stride = BOX / max(1, math.ceil(steps / size) - 1)
    points = (
        f"{at * stride:.1f},{BOX * (1 - mean / highest):.1f}" for at, mean in enumerate(means)
    )
    return Curve(" ".join(points), means[0], means[-1], highest)
