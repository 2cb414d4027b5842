"""Years, months, days and hours, each named by the beginning of an ISO 8601 time."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from factdesk.wiki.scope import SECOND, Period

MOST_BUCKETS = 36


class Grain(StrEnum):
    """From fine to coarse."""

    HOUR = auto()
    DAY = auto()
    MONTH = auto()
    YEAR = auto()

    @property
    def width(self) -> int:
        """How many characters of a time name its bucket."""
        return _WIDTHS[self]

    @classmethod
    def suiting(cls, first: dt.datetime, last: dt.datetime) -> Grain:
        """The finest that divides the period into few enough buckets to skim."""
        fitting = (grain for grain in cls if last - first <= MOST_BUCKETS * _LONGEST[grain])
        return next(fitting, cls.YEAR)


_WIDTHS = {Grain.HOUR: 13, Grain.DAY: 10, Grain.MONTH: 7, Grain.YEAR: 4}
_LONGEST = {
    Grain.HOUR: dt.timedelta(hours=1),
    Grain.DAY: dt.timedelta(days=1),
    Grain.MONTH: dt.timedelta(days=31),
    Grain.YEAR: dt.timedelta(days=366),
}
_BEGINNING = "0000-01-01T00:00:00+00:00"


def stamp_of(moment: dt.datetime) -> str:
    """A time in UTC as text."""
    return f"{moment:%Y-%m-%dT%H:%M:%S}"


@dataclass(frozen=True, slots=True)
class Bucket:
    """Such as `2026-05` for a month, or `2026-05-03T14` for an hour."""

    name: str
    grain: Grain

    @classmethod
    def around(cls, moment: dt.datetime, grain: Grain) -> Self:
        return cls(stamp_of(moment)[: grain.width], grain)

    @property
    def start(self) -> dt.datetime:
        return dt.datetime.fromisoformat(self.name + _BEGINNING[len(self.name) :])

    @property
    def end(self) -> dt.datetime:
        """The start of the next bucket."""
        return Bucket.around(self.start + _LONGEST[self.grain], self.grain).start

    def within(self, period: Period) -> Period:
        """The part of this bucket that lies in a period which it overlaps."""
        last = self.end - SECOND
        return Period(
            since=max(self.start, period.since or self.start), until=min(last, period.until or last)
        )
