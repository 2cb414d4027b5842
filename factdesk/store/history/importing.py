"""Stores an uploaded export as a page of its own, apart from every wiki's pages."""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from factdesk.store.history.fetching import refuse_overlong
from factdesk.store.history.revisions import Report, reconcile
from factdesk.store.history.tables import StoredPage, lock_page
from factdesk.wiki.export import Export
from factdesk.wiki.reverts import text_digest

# A batch is written in one transaction, during which nobody else can write to SQLite.
BATCH_REVISIONS = 200
BATCH_CHARACTERS = 10_000_000


def uploaded_page(session: Session, job_id: str, export: Export) -> StoredPage:
    page = session.scalar(select(StoredPage).filter_by(job_id=job_id))
    if page is None:
        page = StoredPage(job_id=job_id, linked=export.from_wikipedia, **dict(export.page))
        session.add(page)
        session.flush()
    return page


def import_batches(export: Export, *, start: int) -> Iterator[dict[int, Report]]:
    """The export's revisions by position, which is their place in the file, from `start` on."""
    batch: dict[int, Report] = {}
    size = 0
    for position, snapshot in enumerate(export.snapshots):
        refuse_overlong(position + 1)
        if position < start:
            continue
        creates = position == 0 and export.from_creation
        batch[position] = Report(snapshot, text_digest(snapshot.text), creates=creates)
        size += len(snapshot.text or "")
        if len(batch) == BATCH_REVISIONS or size > BATCH_CHARACTERS:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def store_batch(session: Session, page_id: int, batch: dict[int, Report]) -> None:
    reconcile(session, lock_page(session, page_id), batch, first=min(batch), last=max(batch))
