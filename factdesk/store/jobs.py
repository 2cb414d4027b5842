"""Jobs: the truth about every piece of work that was accepted."""

import datetime as dt
import secrets
from enum import IntEnum, StrEnum, auto

from sqlalchemy import ForeignKey, Index, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.errors import FactdeskError
from factdesk.store.base import Base, now


class Status(StrEnum):
    QUEUED = auto()
    RUNNING = auto()
    DONE = auto()
    FAILED = auto()


class Queue(StrEnum):
    FETCH = auto()
    MODEL = auto()
    TRAIN = auto()


class Priority(IntEnum):
    """Lower goes first."""

    AWAITED = 0
    BACKGROUND = 1


class CancelledError(FactdeskError):
    code = "cancelled"

    def __init__(self) -> None:
        super().__init__("This was cancelled.")


def new_id() -> str:
    """An id that cannot be guessed, since having it is enough to read the result."""
    return secrets.token_hex(16)


class Job(Base):
    """A job takes one step at a time. What a kind of job is about has a table of its own."""

    __tablename__ = "jobs"
    __table_args__ = (Index(None, "queue", "priority", "ready_at"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    title: Mapped[str]
    status: Mapped[Status] = mapped_column(default=Status.QUEUED)
    created_at: Mapped[dt.datetime] = mapped_column(default=now, index=True)
    ended_at: Mapped[dt.datetime | None] = mapped_column(index=True)
    error: Mapped[str | None]
    error_code: Mapped[str | None]
    # Identical requests share the job while it is unfinished.
    fingerprint: Mapped[str | None] = mapped_column(unique=True)

    step: Mapped[str]
    # Null once the job has ended.
    queue: Mapped[Queue | None]
    priority: Mapped[int] = mapped_column(default=Priority.AWAITED)
    ready_at: Mapped[dt.datetime] = mapped_column(default=now)
    progress: Mapped[int] = mapped_column(default=0)
    total: Mapped[int | None]

    lease: Mapped[str | None] = mapped_column(index=True)
    lease_ends_at: Mapped[dt.datetime | None] = mapped_column(index=True)
    # How often a worker died during the present step.
    deaths: Mapped[int] = mapped_column(default=0)
    # How often in a row the present step has met a `SetbackError`.
    setbacks: Mapped[int] = mapped_column(default=0)

    @property
    def ended(self) -> bool:
        return self.status in {Status.DONE, Status.FAILED}

    def wait_for(self, step: str, queue: Queue, *, seconds: float = 0) -> None:
        """Give up the lease, and join the back of `queue`."""
        self.step, self.queue = step, queue
        self.ready_at = now() + dt.timedelta(seconds=seconds)
        self.lease = self.lease_ends_at = None

    def restart(self, step: str, queue: Queue) -> None:
        """Take up an ended job again."""
        self.status = Status.QUEUED
        self.ended_at = self.error = self.error_code = None
        self.deaths = self.setbacks = 0
        self.wait_for(step, queue)

    def end(self, error: FactdeskError | None = None) -> None:
        self.status = Status.FAILED if error else Status.DONE
        self.error, self.error_code = (str(error), error.code) if error else (None, None)
        self.ended_at = now()
        self.queue = self.lease = self.lease_ends_at = self.fingerprint = None


class Submission(Base):
    """Puts a job on one visitor's list."""

    __tablename__ = "submissions"

    visitor: Mapped[str] = mapped_column(primary_key=True)
    job_id: Mapped[str] = mapped_column(
        ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True, index=True
    )
    created_at: Mapped[dt.datetime] = mapped_column(default=now)


def recent_jobs(session: Session, visitor: str, *, limit: int) -> list[Job]:
    query = select(Job).join(Submission).where(Submission.visitor == visitor)
    return list(session.scalars(query.order_by(Submission.created_at.desc()).limit(limit)))


def queue_lengths(session: Session) -> dict[Queue, int]:
    """How many unfinished jobs each queue holds."""
    query = select(Job.queue, func.count()).where(Job.queue.in_(Queue)).group_by(Job.queue)
    counts = dict(session.execute(query).all())
    return {queue: counts.get(queue, 0) for queue in Queue}


def withdraw(session: Session, job_id: str, visitor: str) -> None:
    """Cancel a job that is on the visitor's list, unless others who asked for it still wait."""
    job = session.get_one(Job, job_id, with_for_update=True)
    submission = session.get(Submission, (visitor, job_id))
    if job.ended or not submission:
        return
    if session.scalar(select(func.count()).where(Submission.job_id == job_id)) == 1:
        job.end(CancelledError())
    else:
        session.delete(submission)
