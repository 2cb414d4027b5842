"""Extends a stored timeline with the revisions that it has not taken in."""

from dataclasses import dataclass, replace
from importlib.metadata import version

from sqlalchemy import delete, exists, insert, select
from sqlalchemy.orm import Session

from factdesk.store.history.classifying import replay_classified
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import (
    Classification,
    StoredPage,
    StoredRevision,
    lock_page,
)
from factdesk.store.timeline.tables import StoredEvent, StoredTimeline
from factdesk.timeline.building import Builder, State
from factdesk.timeline.events import Event
from factdesk.timeline.periods import stamp_of
from factdesk.timeline.search import searchable
from factdesk.wiki.excerpt import MARGIN

BATCH_REVISIONS = 1_500


@dataclass(frozen=True, kw_only=True)
class Growth:
    """Events to store after the first `timeline.settled`, and the timeline as it is with them."""

    timeline: StoredTimeline
    kept: int
    events: list[Event]
    purges: int


def grow(session: Session, job_id: str, span: Span, model: str) -> Growth:
    """Work through one batch. The newest revisions, which may yet be reverted, come last."""
    page = session.get_one(StoredPage, span.page_id)
    stored = _usable(session, job_id, span, model)
    state = (stored and stored.state) or State()
    through, kept = (stored.through, stored.settled) if stored else (None, 0)
    rest = span if through is None else replace(span, first=through + 1)
    batch = _lasting_part(session, rest)
    builder = Builder(state, page.lang)
    history = replay_classified(session, batch or rest, model)
    events = list(builder.add((snapshot, revision) for _, snapshot, revision in history))
    timeline = StoredTimeline(
        job_id=job_id, page_id=page.id, maker=_maker(model), serial=page.serial, first=span.first
    )
    timeline.complete = batch is None
    if batch:
        timeline.state, timeline.through = state, batch.last
        timeline.settled = kept + len(events)
    else:
        events += builder.finish()
        timeline.through, timeline.settled = through, kept
    return Growth(timeline=timeline, kept=kept, events=events, purges=page.purges)


def save(session: Session, growth: Growth) -> bool:
    """Whether the timeline is now complete. What was read before a purge is thrown away."""
    timeline = growth.timeline
    if lock_page(session, timeline.page_id).purges != growth.purges:
        return False
    if stored := find_timeline(session, timeline.job_id):
        timeline.id = stored.id
    timeline = session.merge(timeline)
    session.flush()
    outdated = delete(StoredEvent).where(StoredEvent.number >= growth.kept)
    session.execute(outdated.filter_by(timeline_id=timeline.id))
    if growth.events:
        session.execute(
            insert(StoredEvent).execution_options(render_nulls=True),
            [_row(timeline, *numbered) for numbered in enumerate(growth.events, growth.kept)],
        )
    return timeline.complete


def find_timeline(session: Session, job_id: str) -> StoredTimeline | None:
    return session.scalar(select(StoredTimeline).filter_by(job_id=job_id))


def _maker(model: str) -> str:
    return f"{model} {version('factdesk')}"


def _usable(session: Session, job_id: str, span: Span, model: str) -> StoredTimeline | None:
    """The stored timeline, unless something that its state rests on has changed."""
    stored = find_timeline(session, job_id)
    if stored is None or stored.through is None or stored.through > span.last:
        return None
    if (stored.maker, stored.first) != (_maker(model), span.first):
        return None
    reclassified = exists().where(
        Classification.between(span.page_id, stored.first, stored.through),
        Classification.model == model,
        Classification.serial > stored.serial,
    )
    return None if session.scalar(select(reclassified)) else stored


def _lasting_part(session: Session, span: Span) -> Span | None:
    """A batch from the span's start, of revisions that are too old to be reverted any more."""
    query = select(StoredRevision.position).where(span.rows).order_by(StoredRevision.position)
    positions = session.scalars(query.limit(BATCH_REVISIONS + MARGIN)).all()[:-MARGIN]
    return replace(span, last=positions[-1]) if positions else None


def _row(timeline: StoredTimeline, number: int, event: Event) -> dict[str, object]:
    return {
        "timeline_id": timeline.id,
        "number": number,
        "stamp": stamp_of(event.timestamp),
        "kind": event.kind,
        "fact": event.fact,
        "strand": event.strand,
        "importance": event.importance,
        "folded": event.folded,
        "words": searchable(event.field, event.after),
        "event": event,
    }
