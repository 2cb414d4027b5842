"""What the pages, the API and the downloads ask of a stored timeline."""

import datetime as dt
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session

from factdesk.store.timeline.tables import StoredEvent
from factdesk.timeline.events import Event, EventKind, Fold
from factdesk.timeline.periods import stamp_of
from factdesk.timeline.search import Provenance, needles, trace
from factdesk.wiki.scope import Period

# An event's number is a 32-bit integer.
MOST_EVENTS = 2**31 - 1
ROWS_AT_ONCE = 500
# Highlights are picked among this many times as many events, to find enough different facts.
CANDIDATES = 4
ALWAYS = Period()


@dataclass(frozen=True, slots=True)
class Ranked:
    """A fact's latest event, and how often the fact did what it is ranked by."""

    latest: Event
    count: int


@dataclass(frozen=True, slots=True)
class NetChange:
    """What a period did to a statement: from the `before` of `first` to the `after` of `last`."""

    first: Event
    last: Event
    count: int


@dataclass(frozen=True)
class TimelineReader:
    """Only a fact's thread and a search see the folded events."""

    session: Session
    timeline_id: int

    def count(self, period: Period = ALWAYS) -> int:
        return self.session.scalar(select(func.count()).where(self._listed(period))) or 0

    def marks(self, period: Period) -> list[tuple[dt.datetime, EventKind]]:
        """The time and kind of every event, oldest first."""
        query = select(StoredEvent.stamp, StoredEvent.kind).where(self._listed(period))
        rows = self.session.execute(query.order_by(StoredEvent.stamp)).all()
        return [(dt.datetime.fromisoformat(f"{stamp}Z"), kind) for stamp, kind in rows]

    def events(
        self,
        period: Period = ALWAYS,
        *,
        offset: int = 0,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> Iterator[Event]:
        order = StoredEvent.number.desc() if newest_first else StoredEvent.number.asc()
        page = select(StoredEvent.number).where(self._listed(period)).order_by(order)
        wanted = StoredEvent.number.in_(page.offset(offset).limit(limit).correlate(None))
        query = select(StoredEvent.event).where(self._own, wanted).order_by(order)
        with self.session.scalars(query.execution_options(yield_per=ROWS_AT_ONCE)) as events:
            yield from map(self._marked, events)

    def thread(self, fact: str) -> list[Event]:
        query = select(StoredEvent.event).where(self._own, StoredEvent.fact == fact)
        return list(map(self._marked, self.session.scalars(query.order_by(StoredEvent.number))))

    def highlights(self, period: Period, *, limit: int) -> list[Event]:
        """The most important events of different facts, the most important first."""
        query = (
            select(StoredEvent.fact, StoredEvent.number)
            .where(self._listed(period))
            .order_by(StoredEvent.importance.desc(), StoredEvent.number)
        )
        best: dict[str, int] = {}
        for fact, number in self.session.execute(query.limit(limit * CANDIDATES)):
            best.setdefault(fact, number)
        return list(self._load(list(best.values())[:limit]).values())

    def most_changed(self, period: Period, *, limit: int) -> list[Ranked]:
        changes = self._listed(period) & (StoredEvent.kind == EventKind.CHANGED)
        return self._ranked(changes, limit=limit)

    def most_disputed(self, period: Period, *, limit: int) -> list[Ranked]:
        return self._ranked(self._listed(period, folded=Fold.EDIT_WAR), limit=limit)

    def net_changes(self, period: Period, *, offset: int, limit: int) -> list[NetChange]:
        """What lasted comes before what came and went, and otherwise the most important first."""
        first, last = func.min(StoredEvent.number), func.max(StoredEvent.number)
        came = func.min(case((StoredEvent.kind == EventKind.ADDED, StoredEvent.number)))
        went = func.max(case((StoredEvent.kind == EventKind.REMOVED, StoredEvent.number)))
        passed = case(((came == first) & (went == last), 1), else_=0)
        query = (
            select(first, last, func.count())
            .where(self._listed(period))
            .group_by(StoredEvent.strand)
            .order_by(passed, func.max(StoredEvent.importance).desc(), first)
        )
        rows = self.session.execute(query.offset(offset).limit(limit)).all()
        events = self._load([number for row in rows for number in row[:2]])
        return [NetChange(events[first], events[last], count) for first, last, count in rows]

    def search(self, query: str, *, limit: int) -> list[Provenance]:
        """The facts that ever held the words, in the order in which they got them."""
        for wanted in needles(query):
            holds = (StoredEvent.words.contains(needle, autoescape=True) for needle in wanted)
            facts = select(StoredEvent.fact).where(self._own, *holds).group_by(StoredEvent.fact)
            oldest_first = facts.order_by(func.min(StoredEvent.number)).limit(limit)
            if found := self.session.scalars(oldest_first).all():
                return [trace(self.thread(fact), wanted) for fact in found]
        return []

    @property
    def _own(self) -> ColumnElement[bool]:
        return StoredEvent.timeline_id == self.timeline_id

    def _listed(self, period: Period, *, folded: Fold | None = None) -> ColumnElement[bool]:
        since = stamp_of(period.since or dt.datetime(1000, 1, 1, tzinfo=dt.UTC))
        until = stamp_of(period.until or dt.datetime.max.replace(tzinfo=dt.UTC))
        return self._own & (StoredEvent.folded == folded) & StoredEvent.stamp.between(since, until)

    def _ranked(self, condition: ColumnElement[bool], *, limit: int) -> list[Ranked]:
        latest, count = func.max(StoredEvent.number), func.count()
        query = select(latest, count).where(condition).group_by(StoredEvent.fact).having(count > 1)
        rows = self.session.execute(query.order_by(count.desc(), latest).limit(limit)).all()
        events = self._load([number for number, _ in rows])
        return [Ranked(events[number], count) for number, count in rows]

    def _load(self, numbers: Collection[int]) -> dict[int, Event]:
        query = select(StoredEvent.number, StoredEvent.event)
        rows = self.session.execute(query.where(self._own, StoredEvent.number.in_(numbers)))
        events = dict(rows.all())
        return {number: self._marked(events[number]) for number in numbers}

    @cached_property
    def _disputed(self) -> frozenset[str]:
        wars = select(StoredEvent.fact).where(self._listed(ALWAYS, folded=Fold.EDIT_WAR))
        return frozenset(self.session.scalars(wars.distinct()))

    def _marked(self, event: Event) -> Event:
        event.disputed = event.fact in self._disputed
        return event
