"""Failed jobs as an admin may see them, and trying them again."""

import datetime as dt

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from factdesk.errors import FactdeskError
from factdesk.logs import REFERENCE_LENGTH
from factdesk.review.content import Kind
from factdesk.review.results import reviewable_jobs
from factdesk.store import log
from factdesk.store.jobs import CancelledError, Job, Status
from factdesk.store.model_tasks import JOB_KIND
from factdesk.store.users import User
from workers.services import Services
from workers.steps import STEPS
from workers.submit import restart
from workers.worker import register_steps

FAILURES_LISTED = 100

_FAILED = (Job.status == Status.FAILED) & (Job.error_code != CancelledError.code)


class UnknownFailureError(FactdeskError):
    code = "unknown_failure"


class Failure(BaseModel):
    """`title` and `error` can quote a job's text, so they are null unless its sender shared it."""

    reference: str
    kind: str
    failed_at: dt.datetime
    code: str
    title: str | None
    error: str | None


def latest_failures(session: Session) -> list[Failure]:
    query = select(Job, _is_shared()).where(_FAILED).order_by(Job.ended_at.desc())
    return [
        Failure(
            reference=job.id[:REFERENCE_LENGTH],
            kind=job.kind,
            failed_at=job.ended_at,
            code=job.error_code,
            title=job.title if shared else None,
            error=job.error if shared else None,
        )
        for job, shared in session.execute(query.limit(FAILURES_LISTED))
    ]


def retry(services: Services, reference: str, *, by: User | None) -> None:
    """Queue a failed job again, at the step that failed."""
    named = func.substr(Job.id, 1, REFERENCE_LENGTH, type_=Job.id.type) == reference
    with services.database.write() as session:
        job = session.scalar(select(Job).where(_FAILED, named))
        if job is None:
            raise UnknownFailureError(f"No failed job has the reference {reference}.")
        log.record(session, by, "retried", f"{job.kind} {reference}")
    register_steps()
    restart(services, job.id, STEPS[job.step])


def _is_shared() -> ColumnElement[bool]:
    shared = (reviewable_jobs(kind).with_only_columns(Job.id).correlate(None) for kind in Kind)
    return or_(Job.kind == JOB_KIND, *map(Job.id.in_, shared))
