"""Lays out the step chart of a number. Lengths are percentages of the chart's own."""

import datetime as dt
from dataclasses import dataclass
from itertools import pairwise

from factdesk.timeline.series import Figure, Series

# The last value is drawn as lasting this share of the time before it.
TAIL = 0.1
HEADROOM = 12
# Labels that would be closer than this, across and up, are left out.
LABEL_WIDTH, LABEL_HEIGHT = 11, 10


@dataclass(frozen=True, slots=True)
class Tread:
    """A value for as long as it stood. `previous` is the height from which the line comes."""

    timestamp: dt.datetime
    figure: Figure
    left: float
    right: float
    top: float
    previous: float | None
    labelled: bool


def draw_steps(series: Series) -> list[Tread]:
    first = series.points[0].timestamp
    seconds = [(point.timestamp - first).total_seconds() for point in series.points]
    width = max(*seconds, 1) * (1 + TAIL)
    values = [figure.value for figure in series.figures]
    low, high = min(0, *values), max(0, *values)
    treads: list[Tread] = []
    previous, labelled = None, None
    edges = pairwise(100 * second / width for second in [*seconds, width])
    for point, (left, right) in zip(series.points, edges, strict=True):
        top = None
        if point.figure:
            top = 100 - (100 - HEADROOM) * (point.figure.value - low) / (high - low)
            has_room = not labelled or (
                left - labelled.left >= LABEL_WIDTH or abs(top - labelled.top) >= LABEL_HEIGHT
            )
            treads.append(
                Tread(point.timestamp, point.figure, left, right, top, previous, has_room)
            )
            labelled = treads[-1] if has_room else labelled
        previous = top
    return treads
