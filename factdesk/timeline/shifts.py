"""Changes to statements, before it is known which of them are facts, rewording or damage."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from factdesk.timeline.intent import Intent
from factdesk.wiki.readable.sources import Source


def fact_of(strand: str) -> str:
    return strand.partition(".")[0]


@dataclass(slots=True, kw_only=True)
class Shift:
    """`before` or `after` is empty where the statement was not on the page.

    A `strand` is one statement through time. When it is split, the halves are strands of one fact.
    """

    strand: str
    before: str
    after: str
    section: str
    field: str | None
    is_prose: bool
    sources: tuple[Source, ...]
    newly_cited: bool
    citation_needed: bool
    intent: Intent
    # The words that it gave to, or took from, other statements.
    carried: set[str]
    # Set once the shift is known to belong to a round in an edit war.
    in_war: bool = False


@dataclass(frozen=True, kw_only=True)
class Step:
    """A revision with its shifts.

    The `initial` one is the oldest that was read, and `is_base` if the page is known to be older.
    """

    revision: int
    timestamp: dt.datetime
    user: str | None
    anonymous: bool
    comment: str | None
    reverted: bool
    initial: bool
    is_base: bool
    shifts: list[Shift]

    @cached_property
    def removals(self) -> int:
        return sum(not shift.after for shift in self.shifts)
