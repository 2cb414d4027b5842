"""Fills the queue from finished results.

It is done when an annotator asks for items, so analysis never waits for it, and a site without
annotators copies no text.
"""

from contextlib import suppress

from sqlalchemy import exists, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from factdesk.review import results
from factdesk.review.content import Kind
from factdesk.review.items import offer, purge_revisions, trim
from factdesk.store.database import Database
from factdesk.store.jobs import Job, Status
from factdesk.store.review import Harvest, Sample

ITEMS_AT_ONCE = 100
RESULTS_AT_ONCE = 50


def harvest(database: Database, kind: Kind) -> None:
    """Pick items from a few of the newest results, each in a short transaction of its own."""
    with database.read() as session:
        done = exists().where(
            Harvest.job_id == Job.id, Harvest.kind == kind, Harvest.ended_at == Job.ended_at
        )
        query = results.reviewable_jobs(kind).where(Job.status == Status.DONE, ~done)
        jobs = session.scalars(query.order_by(Job.created_at.desc()).limit(RESULTS_AT_ONCE)).all()
    taken = 0
    for job in jobs:
        # Another annotator's request may be storing the same items. It will finish the work.
        with suppress(IntegrityError), database.write() as session:
            taken += _take(session, job.id, kind)
        if taken >= ITEMS_AT_ONCE:
            return


def _take(session: Session, job_id: str, kind: Kind) -> int:
    job = session.get(Job, job_id, with_for_update={"key_share": True})
    earlier = session.get(Harvest, (job_id, kind))
    if job is None or job.ended_at is None or (earlier and earlier.ended_at == job.ended_at):
        return 0
    session.merge(Harvest(job_id=job_id, kind=kind, ended_at=job.ended_at))
    if kind is Kind.EDIT:
        _purge_hidden(session, job_id)
    picks = results.pick(session, job_id, kind)
    items = offer(session, [*picks.at_random, *picks.unsure])
    known = select(Sample.item_key, Sample.model).where(Sample.item_key.in_(i.key for i in items))
    sampled = {(key, model) for key, model in session.execute(known)}
    for item, candidate in zip(items, picks.at_random, strict=False):
        # A result that is asked for again must not count twice.
        if (item.key, candidate.model) not in sampled:
            sampled.add((item.key, candidate.model))
            session.add(
                Sample(
                    item=item,
                    model=candidate.model,
                    suggestion=candidate.suggestion,
                    weight=picks.weight,
                    analysed_at=job.ended_at,
                )
            )
    if items:
        trim(session, kind)
    return len(items)


def _purge_hidden(session: Session, job_id: str) -> None:
    """A stored page purges its items itself. This is for one that expired and was fetched anew."""
    lang, visible = results.withheld_edits(session, job_id)
    purge_revisions(session, lang, visible, keep=set().union(*visible.values()))
