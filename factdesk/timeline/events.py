"""A page's timeline, as the API and the command line give it."""

import datetime as dt
from collections.abc import Iterable
from enum import StrEnum, auto

from pydantic import BaseModel

from factdesk.wiki.readable.sources import Source


class EventKind(StrEnum):
    ADDED = auto()
    CHANGED = auto()
    REMOVED = auto()


class Fold(StrEnum):
    """Why a change shows only in its fact's own thread."""

    REWORDING = auto()
    EDIT_WAR = auto()
    # It was written before the period that was read.
    EARLIER = auto()


class Event(BaseModel):
    """A fact was added, changed or removed.

    `before` and `after` are whole sentences or values, and empty where there is none. When a
    sentence is split, each half is a `strand` of its `fact`. `sources` were cited for it after
    the edit, or before a removal. The page had said `before` since `stood_since`. `initial` marks
    what stood in the oldest revision that was read, which may not be where it was first written.
    """

    timestamp: dt.datetime
    revision: int
    user: str | None
    kind: EventKind
    fact: str
    strand: str
    section: str
    field: str | None
    before: str
    after: str
    sources: list[Source]
    stood_since: dt.datetime | None = None
    citation_needed: bool = False
    comment: str | None = None
    importance: float = 0.0
    initial: bool = False
    disputed: bool = False
    folded: Fold | None = None

    @property
    def text(self) -> str:
        return self.after or self.before


def unfolded(events: Iterable[Event]) -> list[Event]:
    """The events that a timeline lists. Those of a fact that saw an edit war say so."""
    listed = []
    disputed = set()
    for event in events:
        if event.folded is None:
            listed.append(event)
        elif event.folded is Fold.EDIT_WAR:
            disputed.add(event.fact)
    return [event.model_copy(update={"disputed": event.fact in disputed}) for event in listed]
