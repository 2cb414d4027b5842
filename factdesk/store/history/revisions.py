"""Brings stored revisions into line with what the wiki says now, purging what it has hidden."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from factdesk.review.items import purge_revisions
from factdesk.store.history.tables import (
    AFTER_ALL,
    BEFORE_ALL,
    Classification,
    StoredBlocks,
    StoredPage,
    StoredRevision,
    StoredText,
)
from factdesk.store.history.texts import next_text, write_texts
from factdesk.store.model_tasks import forget_comparisons
from factdesk.store.timeline.tables import StoredTimeline
from factdesk.wiki.excerpt import MARGIN
from factdesk.wiki.reverts import mark_reverts
from factdesk.wiki.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Report:
    """What is known of a revision. Its text may be left out; a withheld one has no digest."""

    snapshot: Snapshot
    digest: str | None
    creates: bool = False


@dataclass
class _Changes:
    texts: dict[int, str | None] = field(default_factory=dict)
    # Positions at which the run of readable texts has changed.
    shifted: set[int] = field(default_factory=set)
    purged: set[int] = field(default_factory=set)
    touched: set[int] = field(default_factory=set)


def reconcile(
    session: Session,
    page: StoredPage,
    reports: Mapping[int, Report],
    *,
    first: int,
    last: int,
    add: bool = True,
) -> None:
    """Make the locked page's revisions from `first` to `last` exactly those reported, by position.

    Without `add`, revisions that are not stored yet stay that way.
    """
    query = select(StoredRevision).where(StoredRevision.between(page.id, first, last))
    rows = {row.position: row for row in session.scalars(query)}
    with_text = select(StoredText.position).where(StoredText.between(page.id, first, last))
    has_text = set(session.scalars(with_text))
    gone = rows.keys() - reports.keys()
    changes = _Changes(dict.fromkeys(gone & has_text), shifted=set(gone), purged=set(gone))
    for position, report in reports.items():
        if add and position not in rows:
            rows[position] = StoredRevision(page_id=page.id, position=position)
            session.add(rows[position])
        if position in rows:
            _update(rows[position], report, changes, has_text=position in has_text)
    touched = changes.touched | gone
    if not touched:
        return
    for position in touched:
        rows[position].serial = page.serial
    if changes.texts:
        write_texts(session, page.id, changes.texts)
    if changes.purged:
        _purge(session, page, changes)
    for position in gone:
        session.delete(rows.pop(position))
    _outdate_successors(session, page, rows, changes.shifted, last=last)
    _mark_reverts(session, page, min(touched), max(touched))


def forget_revisions(session: Session, page: StoredPage) -> None:
    """Purge the whole of a locked page, which the wiki has deleted."""
    _purge_review_items(session, page, StoredRevision.page_id == page.id)
    session.execute(delete(StoredRevision).where(StoredRevision.page_id == page.id))
    _finish_purge(session, page)


def _update(row: StoredRevision, report: Report, changes: _Changes, *, has_text: bool) -> None:
    snapshot, position = report.snapshot, row.position
    values = {
        "id": snapshot.id,
        "timestamp": snapshot.timestamp,
        "user": snapshot.user,
        "anonymous": snapshot.anonymous,
        "comment": snapshot.comment,
        "joined_tags": "\n".join(sorted(snapshot.tags)),
        "digest": report.digest,
        "creates": report.creates,
    }
    outdated = has_text and row.digest != report.digest
    if outdated or (snapshot.text is not None and not has_text):
        changes.texts[position] = snapshot.text
        changes.shifted.add(position)
        changes.touched.add(position)
    for name, value in values.items():
        if getattr(row, name) != value:
            changes.touched.add(position)
            if value is None:
                changes.purged.add(position)
            if name == "digest":
                changes.shifted.add(position)
            setattr(row, name, value)


def _purge(session: Session, page: StoredPage, changes: _Changes) -> None:
    """Empty every model's blocks that could quote what is now hidden."""
    erased = (position for position, text in changes.texts.items() if text is None)
    # The next revision's blocks show what it removed from the erased text.
    successors = {next_text(session, page.id, position) for position in erased}
    positions = (changes.purged | successors) - {None}
    purged = (StoredRevision.page_id == page.id) & StoredRevision.position.in_(positions)
    _purge_review_items(session, page, purged)
    session.execute(
        update(Classification)
        .where(Classification.page_id == page.id, Classification.position.in_(positions))
        .values(category=None, confidence=None, sections="", serial=0)
    )
    session.execute(
        update(StoredBlocks)
        .where(StoredBlocks.page_id == page.id, StoredBlocks.position.in_(positions))
        .values(words="", blocks=[])
    )
    _finish_purge(session, page)


def _purge_review_items(session: Session, page: StoredPage, rows: ColumnElement[bool]) -> None:
    revision_ids = session.scalars(select(StoredRevision.id).where(rows)).all()
    purge_revisions(session, page.lang, revision_ids)


def _finish_purge(session: Session, page: StoredPage) -> None:
    """Note the purge, and drop whatever was built from the page's revisions."""
    page.purges += 1
    session.execute(delete(StoredTimeline).filter_by(page_id=page.id))
    forget_comparisons(session, page.id)


def _outdate_successors(
    session: Session,
    page: StoredPage,
    rows: Mapping[int, StoredRevision],
    shifted: set[int],
    *,
    last: int,
) -> None:
    """The next readable revision after a shift is now compared with another text."""
    after_shift = False
    for position in sorted(rows.keys() | shifted):
        row = rows.get(position)
        if row and row.digest and after_shift:
            row.serial, after_shift = page.serial, False
        after_shift |= position in shifted
    if after_shift and last < AFTER_ALL:
        later = StoredRevision.between(page.id, last + 1, AFTER_ALL)
        query = select(StoredRevision).where(later, StoredRevision.digest.is_not(None))
        if row := session.scalar(query.order_by(StoredRevision.position).limit(1)):
            row.serial = page.serial


def _mark_reverts(session: Session, page: StoredPage, first: int, last: int) -> None:
    def rows(
        start: int, end: int, *, limit: int | None, backwards: bool = False
    ) -> list[StoredRevision]:
        order = StoredRevision.position.desc() if backwards else StoredRevision.position.asc()
        query = select(StoredRevision).where(StoredRevision.between(page.id, start, end))
        return list(session.scalars(query.order_by(order).limit(limit)))

    older = rows(BEFORE_ALL, first - 1, limit=2 * MARGIN, backwards=True)
    newer = rows(last + 1, AFTER_ALL, limit=2 * MARGIN)
    # The outer margins are only there to get the inner ones right.
    context = {row.position for row in older[MARGIN:] + newer[MARGIN:]}
    for row, mark in mark_reverts(older[::-1] + rows(first, last, limit=None) + newer):
        marked = mark.reverts, mark.reverted, mark.reverted_by
        if row.position not in context and (row.reverts, row.reverted, row.reverted_by) != marked:
            row.reverts, row.reverted, row.reverted_by = marked
            row.serial = page.serial
