"""Revision texts, kept as hunks with a whole text now and then."""

import heapq
from collections.abc import Iterator, Mapping

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from factdesk.store.history.tables import AFTER_ALL, BEFORE_ALL, StoredRevision, StoredText
from factdesk.wiki.diff.lines import apply_hunks, diff_lines, split_lines
from factdesk.wiki.snapshot import Snapshot

# Going by position alone, checkpoints fall the same whichever end of a history is filled first.
CHECKPOINT_EVERY = 127
ROWS_AT_ONCE = 64


def replay(
    session: Session, page_id: int, first: int, last: int
) -> Iterator[tuple[StoredRevision, Snapshot]]:
    """The revisions from `first` to `last`, oldest first. A text that is not stored is None."""
    checkpoint = (
        select(StoredText.position)
        .where(StoredText.between(page_id, BEFORE_ALL, first), StoredText.checkpoint)
        .order_by(StoredText.position.desc())
        .limit(1)
        .correlate(None)
        .scalar_subquery()
    )
    # This is one statement, so that it sees one state of the hunks while others rewrite them.
    query = (
        select(StoredRevision, StoredText.checkpoint, StoredText.hunks)
        .outerjoin(StoredText)
        .where(StoredRevision.page_id == page_id)
        .where(StoredRevision.position.between(func.coalesce(checkpoint, first), last))
        .order_by(StoredRevision.position)
    )
    lines: list[str] = []
    with session.execute(query.execution_options(yield_per=ROWS_AT_ONCE)) as rows:
        for row, is_checkpoint, hunks in rows:
            if hunks is not None:
                lines = apply_hunks([] if is_checkpoint else lines, hunks)
            if row.position >= first:
                yield row, _snapshot(row, None if hunks is None else "\n".join(lines))


def write_texts(session: Session, page_id: int, texts: Mapping[int, str | None]) -> None:
    """Store texts by position, or with None erase them, and mend the hunks around them."""
    first, last = min(texts), max(texts)
    before = session.scalar(
        select(func.max(StoredText.position)).where(
            StoredText.between(page_id, BEFORE_ALL, first - 1)
        )
    )
    if (after := next_text(session, page_id, last)) is not None:
        last = after
    kept = (
        (row.position, snapshot.text)
        for row, snapshot in replay(session, page_id, first if before is None else before, last)
        if snapshot.text is not None and row.position not in texts
    )
    added = sorted((position, text) for position, text in texts.items() if text is not None)
    rows = []
    old: list[str] | None = None
    for position, text in heapq.merge(kept, added):
        new = split_lines(text)
        if position != before:
            base = None if position % CHECKPOINT_EVERY == 0 else old
            hunks = diff_lines(base or [], new)
            rows.append({"position": position, "checkpoint": base is None, "hunks": hunks})
        old = new
    session.execute(delete(StoredText).where(StoredText.between(page_id, first, last)))
    if rows:
        session.execute(insert(StoredText).values(page_id=page_id), rows)


def next_text(session: Session, page_id: int, position: int) -> int | None:
    """The position of the first stored text after `position`."""
    later = StoredText.between(page_id, position + 1, AFTER_ALL)
    return session.scalar(select(func.min(StoredText.position)).where(later))


def _snapshot(row: StoredRevision, text: str | None) -> Snapshot:
    return Snapshot(
        id=row.id,
        timestamp=row.timestamp,
        user=row.user,
        anonymous=row.anonymous,
        comment=row.comment,
        text=text,
        tags=row.tags,
    )
