"""Lays out a chart of stacked bars over time. Lengths are percentages of the chart's own."""

import datetime as dt
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter

from factdesk.wiki.scope import SECOND

MOST_BARS = 100
MOST_TICKS = 4
MONDAY = dt.datetime(2001, 1, 1, tzinfo=dt.UTC)
MONTH = dt.timedelta(days=30.44)


@dataclass(frozen=True)
class Unit:
    """A bar's width. `address` writes its ends in a filter, and `pattern` names it to readers."""

    length: dt.timedelta
    address: str
    pattern: str

    def starts(self, first: dt.datetime, last: dt.datetime) -> list[dt.datetime]:
        """The start of each bar from `first` to `last`, and of one more."""
        return [self._start(n) for n in range(self._number(first), self._number(last) + 2)]

    def _number(self, moment: dt.datetime) -> int:
        if months := self.length // MONTH:
            return (moment.year * 12 + moment.month - 1) // months
        return (moment - MONDAY) // self.length

    def _start(self, number: int) -> dt.datetime:
        if months := self.length // MONTH:
            year, month = divmod(number * months, 12)
            return dt.datetime(year, month + 1, 1, tzinfo=dt.UTC)
        return MONDAY + number * self.length


UNITS = [
    *(
        Unit(dt.timedelta(minutes=n), "%Y-%m-%dT%H:%M:%S", "d MMM y, HH:mm")
        for n in (1, 10, 60, 180, 360)
    ),
    *(Unit(dt.timedelta(days=n), "%Y-%m-%d", "d MMM y") for n in (1, 7)),
    *(Unit(n * MONTH, "%Y-%m", "MMM y") for n in (1, 3, 6)),
    *(Unit(n * 12 * MONTH, "%Y", "y") for n in (1, 25)),
]


@dataclass(frozen=True)
class Slice:
    kind: str | None
    count: int
    top: float
    height: float


@dataclass(frozen=True)
class Bar:
    first: dt.datetime
    last: dt.datetime
    left: float
    count: int
    slices: list[Slice]


@dataclass(frozen=True)
class Chart:
    unit: Unit
    bars: list[Bar]
    # The count at the top of the chart.
    ceiling: int

    @property
    def bar_width(self) -> float:
        return 100 / len(self.bars)

    @property
    def ticks(self) -> list[Bar]:
        """The bars to label, leaving room for the last label."""
        step = math.ceil(len(self.bars) / MOST_TICKS)
        return [bar for bar in self.bars[::step] if bar.left <= 100 - 80 / MOST_TICKS]


def draw_chart(
    marks: Sequence[tuple[dt.datetime, str | None]], stacking: Sequence[str | None]
) -> Chart:
    """Count marks by time and kind. `stacking` orders the kinds from the axis up."""
    times, kinds = zip(*sorted(marks, key=itemgetter(0)), strict=True)
    unit = next(unit for unit in UNITS if (times[-1] - times[0]) / unit.length < MOST_BARS)
    starts = unit.starts(times[0], times[-1])
    groups = [kinds[a:b] for a, b in pairwise(bisect_left(times, start) for start in starts)]
    ceiling = _round_up(max(map(len, groups)))
    bars = [
        Bar(
            first,
            after - SECOND,
            100 * n / len(groups),
            len(group),
            _stack(group, stacking, ceiling),
        )
        for n, ((first, after), group) in enumerate(zip(pairwise(starts), groups, strict=True))
    ]
    return Chart(unit, bars, ceiling)


def _round_up(count: int) -> int:
    """A round and even number, so that the line halfway up is at a whole one."""
    step: int = 2 * 10 ** max(0, len(str(count // 4)) - 1)
    return math.ceil(count / step) * step


def _stack(
    kinds: Sequence[str | None], stacking: Sequence[str | None], ceiling: int
) -> list[Slice]:
    counts, top, slices = Counter(kinds), 100.0, []
    for kind in stacking:
        if count := counts[kind]:
            top -= (height := 100 * count / ceiling)
            slices.append(Slice(kind, count, top, height))
    return slices
