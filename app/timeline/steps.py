"""Lays out the step chart of a number. Lengths are percentages of the chart's own."""

import datetime as dt
from dataclasses import dataclass
from itertools import pairwise

from factdesk.timeline.series import Figure, Series

# The last value is drawn as lasting this share of the time before it.
TAIL = 0.1
HEADROOM = 12
# Labels that would be closer than this, across and up, are left out.
LABEL_WIDTH, LABEL_HEIGHT = 8, 9


@dataclass(frozen=True, slots=True)
class Tread:
    """A value for as long as it stood. `previous` is the height from which the line comes."""

    timestamp: dt.datetime
    figure: Figure
    left: float
    right: float
    top: float
    previous: float | None


def draw_steps(series: Series) -> list[Tread]:
    first = series.points[0].timestamp
    seconds = [(point.timestamp - first).total_seconds() for point in series.points]
    width = max(*seconds, 1) * (1 + TAIL)
    values = [figure.value for figure in series.figures]
    low, high = min(0, *values), max(0, *values)
    treads: list[Tread] = []
    previous = None
    edges = pairwise(100 * second / width for second in [*seconds, width])
    for point, (left, right) in zip(series.points, edges, strict=True):
        top = None
        if point.figure:
            top = 100 - (100 - HEADROOM) * (point.figure.value - low) / (high - low)
            treads.append(Tread(point.timestamp, point.figure, left, right, top, previous))
        previous = top
    return treads


def with_room_for_labels(treads: list[Tread]) -> list[Tread]:
    """The last value is labelled first, and then those that stood longest."""
    labelled = treads[-1:]
    for tread in sorted(treads, key=lambda tread: tread.left - tread.right):
        if all(
            abs(tread.left - other.left) >= LABEL_WIDTH
            or abs(tread.top - other.top) >= LABEL_HEIGHT
            for other in labelled
        ):
            labelled.append(tread)
    return labelled
