"""Classifies stored revisions, newest first, and reads the results back."""

from collections.abc import Container, Iterator
from itertools import batched

from sqlalchemy import ColumnElement, delete, func, insert, select
from sqlalchemy.orm import Session

from factdesk.store.database import Database
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import (
    LEAD,
    Classification,
    StoredBlocks,
    StoredPage,
    StoredRevision,
    lock_page,
)
from factdesk.store.history.texts import ROWS_AT_ONCE, replay
from factdesk.wiki.edits import Classify
from factdesk.wiki.history import Revision
from factdesk.wiki.reverts import RevertMark
from factdesk.wiki.revisions import Marked, classify_revisions, diff_snapshots
from factdesk.wiki.snapshot import Snapshot

# A batch holds one of a worker's few model slots, which stories wait for.
BATCH_REVISIONS = 200
BATCH_BLOCKS = 2_000
# Blanking a page and restoring it would otherwise match every search, and slow each one down.
SEARCHED_IN_REVERTS = 4_000


def classify_more(database: Database, ready: Span, model: str, classify: Classify) -> bool:
    """Classify a batch of what `ready` lacks, or of what is out of date. False if there is none."""
    with database.read() as session:
        serial = session.get_one(StoredPage, ready.page_id).serial
        pending = _pending(session, ready, model)
        if not pending:
            return False
        batch = _batch(session, ready.page_id, pending)
    revisions = dict(zip(batch, classify_revisions(list(batch.values()), classify), strict=True))
    with database.write() as session:
        _save(session, lock_page(session, ready.page_id), model, revisions, read_at=serial)
    return True


def classify_span(
    session: Session, span: Span, classify: Classify
) -> Iterator[tuple[Snapshot, Revision | None]]:
    """Like `replay_classified`, but classifying on the way and storing nothing."""
    replayed = _diffed(session, span, only=range(span.first, span.last + 1))
    for batch in batched(replayed, ROWS_AT_ONCE, strict=False):
        revisions = iter(classify_revisions([marked for *_, marked in batch if marked], classify))
        for _, snapshot, marked in batch:
            yield snapshot, next(revisions) if marked else None


def by_model(model: str) -> ColumnElement[bool]:
    """Joins revisions to their classifications."""
    return (
        (Classification.page_id == StoredRevision.page_id)
        & (Classification.position == StoredRevision.position)
        & (Classification.model == model)
    )


def count_classified(session: Session, span: Span, model: str) -> int:
    inside = Classification.between(span.page_id, span.first, span.last)
    return session.scalar(select(func.count()).where(inside, Classification.model == model)) or 0


def read_classified(
    session: Session, model: str, *conditions: ColumnElement[bool]
) -> Iterator[tuple[int, Revision]]:
    """Classified revisions with their positions, oldest first."""
    query = (
        select(
            StoredRevision, Classification.category, Classification.confidence, StoredBlocks.blocks
        )
        .join(Classification, by_model(model))
        .join(StoredBlocks)
        .where(*conditions)
        .order_by(StoredRevision.position)
    )
    with session.execute(query.execution_options(yield_per=ROWS_AT_ONCE)) as rows:
        for row, category, confidence, blocks in rows:
            yield (
                row.position,
                Revision(
                    id=row.id,
                    timestamp=row.timestamp,
                    user=row.user,
                    comment=row.comment,
                    category=category,
                    confidence=confidence,
                    reverts=row.reverts,
                    reverted=row.reverted,
                    reverted_by=row.reverted_by,
                    blocks=blocks,
                ),
            )


def replay_classified(
    session: Session, span: Span, model: str
) -> Iterator[tuple[int, Snapshot, Revision | None]]:
    """Positions, texts and classifications, oldest first, from the text before the span.

    That text has no `Revision`, and nor has one that is not classified yet.
    """
    classified = read_classified(session, model, span.rows)
    upcoming = next(classified, None)
    for row, snapshot in replay(session, span.page_id, span.with_base(session).first, span.last):
        while upcoming and upcoming[0] < row.position:
            upcoming = next(classified, None)
        yield (
            row.position,
            snapshot,
            upcoming[1] if upcoming and upcoming[0] == row.position else None,
        )


def _pending(session: Session, ready: Span, model: str) -> list[int]:
    """Positions, newest first, that lie close enough together to be replayed in one go."""
    positions = select(StoredRevision.position).outerjoin(Classification, by_model(model))
    newest_first = positions.order_by(StoredRevision.position.desc())
    is_pending = (Classification.serial < StoredRevision.serial) | (
        ready.rows & Classification.serial.is_(None)
    )
    on_page = StoredRevision.page_id == ready.page_id
    newest = session.scalar(newest_first.where(on_page, is_pending).limit(1))
    if newest is None:
        return []
    near = newest_first.add_columns(is_pending).where(on_page, StoredRevision.position <= newest)
    return [position for position, due in session.execute(near.limit(BATCH_REVISIONS)) if due]


def _diffed(
    session: Session, span: Span, *, only: Container[int]
) -> Iterator[tuple[int, Snapshot, Marked | None]]:
    base = None
    for row, snapshot in replay(session, span.page_id, span.with_base(session).first, span.last):
        marked = None
        if row.position in only:
            [diffed] = diff_snapshots([snapshot], base="" if row.creates else base)
            mark = RevertMark(
                reverts=row.reverts, reverted=row.reverted, reverted_by=row.reverted_by
            )
            marked = diffed, mark
        yield row.position, snapshot, marked
        base = (base or None) if snapshot.text is None else snapshot.text


def _batch(session: Session, page_id: int, pending: list[int]) -> dict[int, Marked]:
    batch, blocks = {}, 0
    span = Span(page_id, min(pending), max(pending))
    for position, _, marked in _diffed(session, span, only=set(pending)):
        if marked:
            batch[position] = marked
            blocks += len(marked[0].diff.changes)
        if blocks > BATCH_BLOCKS:
            break
    return batch


def _save(
    session: Session, page: StoredPage, model: str, revisions: dict[int, Revision], *, read_at: int
) -> None:
    """A revision that changed meanwhile, perhaps by a purge, is left for the next batch."""
    unchanged = select(StoredRevision.position).where(
        StoredRevision.page_id == page.id,
        StoredRevision.position.in_(revisions),
        StoredRevision.serial <= read_at,
    )
    positions = session.scalars(unchanged).all()
    if not positions:
        return
    key = {"page_id": page.id, "model": model}
    outdated = delete(Classification).filter_by(**key).where(Classification.position.in_(positions))
    session.execute(outdated)
    session.execute(
        insert(Classification)
        .values(**key, serial=page.serial)
        .execution_options(render_nulls=True),
        [{"position": position} | _summary(revisions[position]) for position in positions],
    )
    session.execute(
        insert(StoredBlocks).values(**key),
        [{"position": position} | _details(revisions[position]) for position in positions],
    )


def _summary(revision: Revision) -> dict[str, object]:
    sections = dict.fromkeys(block.section or LEAD for block in revision.blocks)
    return {
        "category": revision.category,
        "confidence": revision.confidence,
        "sections": "".join(f"\n{section}\n" for section in sections),
    }


def _details(revision: Revision) -> dict[str, object]:
    changed = [words for block in revision.blocks for words in (block.before, block.after)]
    words = "\n".join(dict.fromkeys([revision.comment or "", *changed]))
    if revision.reverts or revision.reverted:
        words = words[:SEARCHED_IN_REVERTS]
    return {"words": words.casefold(), "blocks": revision.blocks}
