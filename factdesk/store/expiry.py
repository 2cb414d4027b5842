"""Deletes old results, and the stored pages that nothing uses. Labels hold copies, and stay."""

import datetime as dt
import logging
import time

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from factdesk.store.base import now
from factdesk.store.database import Database
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import StoredPage, StoredRevision
from factdesk.store.jobs import Job
from factdesk.store.model_tasks import JOB_KIND

# `factdesk history` keeps a wiki's page without a result, so that asking again is quick.
UNUSED_PAGE_DAYS = 30
JOBS_AT_ONCE = 20
REVISIONS_AT_ONCE = 1_000
# SQLite does not queue its writers, so others only get a turn if we pause.
PAUSE_SECONDS = 0.1

log = logging.getLogger(__name__)


def expire(database: Database, *, keep_days: int | None) -> None:
    """Works in short transactions. Several workers may do this at once, or stop halfway."""
    if keep_days and (count := _delete_results(database, _days_ago(keep_days))):
        log.info("%d results expired", count)
    with database.write() as session:
        _disown_unused_pages(
            session, _days_ago(min(keep_days or UNUSED_PAGE_DAYS, UNUSED_PAGE_DAYS))
        )
        disowned = session.scalars(select(StoredPage.id).filter_by(api=None, job_id=None)).all()
    for page_id in disowned:
        _delete_page(database, page_id)


def _days_ago(days: int) -> dt.datetime:
    return now() - dt.timedelta(days=days)


def _delete_results(database: Database, before: dt.datetime) -> int:
    # An admin's tasks are the record of how each model came about.
    old = select(Job.id).where(Job.ended_at < before, Job.kind != JOB_KIND).limit(JOBS_AT_ONCE)
    count = 0
    while True:
        with database.write() as session:
            ids = session.scalars(old.with_for_update(skip_locked=True)).all()
            # An uploaded page would go with its job, all in this one transaction.
            session.execute(
                update(StoredPage).where(StoredPage.job_id.in_(ids)).values(job_id=None)
            )
            session.execute(delete(Job).where(Job.id.in_(ids)))
        count += len(ids)
        if len(ids) < JOBS_AT_ONCE:
            return count
        time.sleep(PAUSE_SECONDS)


def _disown_unused_pages(session: Session, before: dt.datetime) -> None:
    """Without its wiki's name a page cannot be found, so no one meets it half deleted."""
    used = exists().where(HistoryRecord.page_id == StoredPage.id)
    unused = update(StoredPage).where(StoredPage.visited_at < before, ~used)
    session.execute(unused.where(StoredPage.api.is_not(None)).values(api=None, wiki_id=None))


def _delete_page(database: Database, page_id: int) -> None:
    some = select(StoredRevision.position).filter_by(page_id=page_id).limit(REVISIONS_AT_ONCE)
    while True:
        with database.write() as session:
            positions = session.scalars(some).all()
            revisions = delete(StoredRevision).filter_by(page_id=page_id)
            session.execute(revisions.where(StoredRevision.position.in_(positions)))
            if len(positions) < REVISIONS_AT_ONCE:
                session.execute(delete(StoredPage).filter_by(id=page_id))
                return
        time.sleep(PAUSE_SECONDS)
