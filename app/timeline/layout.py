"""Arranges a period's events for reading: by hour, day, month or year, the main ones first."""

import datetime as dt
import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from factdesk.store.timeline.reading import TimelineReader
from factdesk.timeline.events import Event
from factdesk.timeline.periods import Bucket, Grain
from factdesk.wiki.diff.words import Op, Segment, diff_words
from factdesk.wiki.scope import SECOND, Period

EVENTS_PER_PAGE = 60
CHAPTERS_PER_PAGE = 24
FEWEST_HIGHLIGHTS = 3
# Zooming out adds this many of the period's own lengths on either side.
ZOOM = 2
SHORTEST_MARGIN = dt.timedelta(hours=1)
LONGEST_ZOOMED = dt.timedelta(days=366)


@dataclass(frozen=True, slots=True)
class Chapter:
    """`events` are some or all of the `total` in a bucket."""

    bucket: Bucket
    events: list[Event]
    total: int


@dataclass(frozen=True, slots=True)
class Leaf:
    """One of several pages."""

    chapters: list[Chapter]
    pages: int


def highlights(
    reader: TimelineReader, period: Period, times: Sequence[dt.datetime], grain: Grain, *, page: int
) -> Leaf:
    """A few events of each bucket, the most important first. `times` are those of all events."""
    totals = _count_by_bucket(times, grain)
    shown = list(totals)[(page - 1) * CHAPTERS_PER_PAGE : page * CHAPTERS_PER_PAGE]
    limit = max(FEWEST_HIGHLIGHTS, EVENTS_PER_PAGE // 2 // len(totals))
    chapters = [
        Chapter(bucket, reader.highlights(bucket.within(period), limit=limit), totals[bucket])
        for bucket in shown
    ]
    return Leaf(chapters, math.ceil(len(totals) / CHAPTERS_PER_PAGE))


def everything(
    reader: TimelineReader, period: Period, total: int, grain: Grain, *, page: int
) -> Leaf:
    """Every event, oldest first."""
    events = reader.events(period, offset=(page - 1) * EVENTS_PER_PAGE, limit=EVENTS_PER_PAGE)
    chapters = []
    for bucket, run in groupby(events, lambda event: Bucket.around(event.timestamp, grain)):
        inside = list(run)
        chapters.append(Chapter(bucket, inside, len(inside)))
    return Leaf(chapters, math.ceil(total / EVENTS_PER_PAGE))


def fold_runs(thread: Sequence[Event]) -> list[list[Event]]:
    """The events in runs that are all listed, all rewordings or all reverts."""
    return [list(run) for _, run in groupby(thread, lambda event: event.folded)]


def whole_diff(before: str, after: str) -> list[Segment]:
    """The word diff of a statement, with none of its unchanged ends left out."""
    segments = list(diff_words(before, after))
    first, last = segments[0], segments[-1]
    if first.op is Op.KEPT:
        segments[0] = Segment(Op.KEPT, after[: after.index(first.text) + len(first.text)])
    if last.op is Op.KEPT:
        segments[-1] = Segment(Op.KEPT, after[after.rindex(last.text) :])
    return segments


def without_opening_bulk[Mark](marks: list[Mark], times: Sequence[dt.datetime]) -> list[Mark]:
    """A history that opens with a whole page would dwarf all its later changes in the chart."""
    opening = bisect_right(times, times[0])
    return marks[opening:] if EVENTS_PER_PAGE < opening < len(marks) else marks


def _count_by_bucket(times: Sequence[dt.datetime], grain: Grain) -> dict[Bucket, int]:
    totals = {}
    start = 0
    while start < len(times):
        bucket = Bucket.around(times[start], grain)
        end = bisect_left(times, bucket.end, lo=start)
        totals[bucket], start = end - start, end
    return totals


def zoomed_out(period: Period) -> Period:
    """A longer period around this one, or all time if it has an open end."""
    if not period.since or not period.until or period.until - period.since > LONGEST_ZOOMED:
        return Period()
    margin = ZOOM * max(period.until - period.since + SECOND, SHORTEST_MARGIN)
    return Period(since=period.since - margin, until=period.until + margin)
