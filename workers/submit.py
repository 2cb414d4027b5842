"""Accepting a job: a row, committed, and then a nudge."""

import hashlib
from collections.abc import Callable

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from factdesk import limits
from factdesk.errors import TryLaterError
from factdesk.store.base import Base
from factdesk.store.jobs import Job, Submission, new_id, queue_lengths
from workers.services import Services
from workers.steps import Step

FULL_QUEUE_SECONDS = 30
TITLE_LENGTH = 200


def submit(
    services: Services,
    first: Step,
    subject: Callable[[str], Base],
    *,
    kind: str,
    title: str,
    identity: bytes,
    visitor: str | None,
) -> Job:
    """Start a job, or join the unfinished one that has the same `kind` and `identity`.

    `subject` is given the new job's id, and makes the row that says what the job is about.
    """
    fingerprint = f"{kind}:{hashlib.sha256(identity).hexdigest()}"

    def add(session: Session) -> Job:
        if sum(queue_lengths(session).values()) >= limits.UNFINISHED_JOBS:
            raise TryLaterError("Too much work is waiting already.", seconds=FULL_QUEUE_SECONDS)
        job = Job(id=new_id(), kind=kind, title=title[:TITLE_LENGTH], fingerprint=fingerprint)
        job.wait_for(first.name, first.queue)
        session.add(job)
        session.flush()
        session.add(subject(job.id))
        return job

    def join_or_add() -> Job:
        with services.database.write() as session:
            job = session.scalar(select(Job).filter_by(fingerprint=fingerprint)) or add(session)
            if visitor:
                session.merge(Submission(visitor=visitor, job_id=job.id))
        return job

    try:
        job = join_or_add()
    except IntegrityError:
        # An identical request was committed first.
        job = join_or_add()
    services.celery.nudge(first.queue)
    return job


def restart(services: Services, job_id: str, first: Step) -> None:
    """Run an ended job again from the step `first`, at the same address."""
    with services.database.write() as session:
        job = session.get_one(Job, job_id, with_for_update=True)
        if job.ended:
            job.restart(first.name, first.queue)
    services.celery.nudge(first.queue)
