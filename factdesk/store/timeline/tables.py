"""A history's timeline, and its events."""

from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from factdesk.store.base import Base, Packed
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Job
from factdesk.timeline.building import State
from factdesk.timeline.events import Event, EventKind, Fold


class StoredTimeline(Base):
    """`state` has taken in the revisions from position `first` to `through`.

    It gave the first `settled` events, which are final. The later ones, there once the timeline is
    `complete`, are worked out anew when it grows. A purge of the page deletes all of this.
    """

    __tablename__ = "timelines"

    id: Mapped[int] = mapped_column(primary_key=True)
    job_id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), unique=True)
    page_id: Mapped[int] = mapped_column(ForeignKey(StoredPage.id, ondelete="CASCADE"), index=True)
    # The classifier and the release of Factdesk that made it.
    maker: Mapped[str]
    # The page's serial when its revisions were last read.
    serial: Mapped[int]
    first: Mapped[int] = mapped_column(BigInteger)
    through: Mapped[int | None] = mapped_column(BigInteger)
    settled: Mapped[int] = mapped_column(default=0)
    complete: Mapped[bool] = mapped_column(default=False)
    state: Mapped[State | None] = mapped_column(Packed(State), deferred=True)


class StoredEvent(Base):
    """`number` orders a timeline's events. `words` is what a search looks through.

    `stamp` is the time as text, which is read several times as fast as a `Moment`.
    """

    __tablename__ = "timeline_events"
    __table_args__: Any = (
        # This holds all that an overview needs, so that it reads none of the bulky rows.
        Index(
            "ix_timeline_events_overview",
            *("timeline_id", "folded", "stamp", "number", "kind", "importance", "fact", "strand"),
        ),
        Index(None, "timeline_id", "fact", "number"),
    )

    timeline_id: Mapped[int] = mapped_column(
        ForeignKey(StoredTimeline.id, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    stamp: Mapped[str]
    kind: Mapped[EventKind]
    fact: Mapped[str]
    strand: Mapped[str]
    importance: Mapped[float]
    folded: Mapped[Fold | None]
    words: Mapped[str]
    event: Mapped[Event] = mapped_column(Packed(Event))
