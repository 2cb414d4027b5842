"""Leases: which worker has a job, and what happens when that worker dies."""

import datetime as dt
from collections.abc import Collection

from sqlalchemy import ColumnElement, exists, func, select, update
from sqlalchemy.orm import Session, aliased

from factdesk.errors import FactdeskError
from factdesk.store.base import now
from factdesk.store.jobs import Job, Queue, Status, new_id

LEASE = dt.timedelta(seconds=15)
# A worker's death counts against all the jobs it held. Suspects then run one at a time, so that
# only the job to blame reaches the limit.
DEATHS_TO_SUSPECT = 2
DEATHS_TO_GIVE_UP = 4


class DeadlyJobError(FactdeskError):
    code = "worker_died"

    def __init__(self) -> None:
        super().__init__(f"A worker died {DEATHS_TO_GIVE_UP} times on this, so it was given up.")


def _is_ready() -> ColumnElement[bool]:
    other = aliased(Job)
    suspect_runs = exists().where(other.lease_ends_at >= now(), other.deaths >= DEATHS_TO_SUSPECT)
    may_run = (Job.deaths < DEATHS_TO_SUSPECT) | ~suspect_runs
    return Job.lease.is_(None) & (Job.ready_at <= now()) & may_run


def count_ready(session: Session, queue: Queue) -> int:
    return session.execute(select(func.count()).where(Job.queue == queue, _is_ready())).scalar_one()


def claim(session: Session, queue: Queue) -> Job | None:
    """Lease the job that is next in `queue`."""
    query = select(Job).where(Job.queue == queue, _is_ready()).order_by(Job.priority, Job.ready_at)
    job = session.scalar(query.limit(1).with_for_update(skip_locked=True))
    if job:
        job.status = Status.RUNNING
        job.lease, job.lease_ends_at = new_id(), now() + LEASE
    return job


def leased_job(session: Session, lease: str) -> Job | None:
    """The job that `lease` still holds, locked until the transaction ends."""
    return session.scalar(select(Job).where(Job.lease == lease).with_for_update())


def renew(session: Session, leases: Collection[str]) -> None:
    session.execute(update(Job).where(Job.lease.in_(leases)).values(lease_ends_at=now() + LEASE))


def release(session: Session, leases: Collection[str]) -> None:
    """Hand jobs back unfinished, through no fault of theirs."""
    values = {Job.lease: None, Job.lease_ends_at: None, Job.status: Status.QUEUED}
    session.execute(update(Job).where(Job.lease.in_(leases)).values(values))


def reclaim_expired(session: Session) -> None:
    """Take back the jobs of workers that stopped renewing their leases."""
    expired = select(Job).where(Job.lease_ends_at < now())
    for job in session.scalars(expired.with_for_update(skip_locked=True)):
        job.deaths += 1
        job.status, job.lease, job.lease_ends_at = Status.QUEUED, None, None
        if job.deaths >= DEATHS_TO_GIVE_UP:
            job.end(DeadlyJobError())
