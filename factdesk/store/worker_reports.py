"""What each worker says about itself."""

import datetime as dt

from pydantic import BaseModel
from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.store.base import Base, Packed, now
from factdesk.store.jobs import Queue

REPORT_EVERY = dt.timedelta(seconds=10)
GONE_AFTER = 3 * REPORT_EVERY


class LoadedModel(BaseModel):
    """`problem` says why the worker could not load the active version, and serves `name`."""

    name: str
    device: str
    problem: str | None = None


class WorkerState(BaseModel):
    """`device` is the setting. Each loaded model, listed by its kind, has the device in use."""

    name: str
    queues: list[Queue]
    device: str
    megabytes: int
    models: dict[str, LoadedModel]


class WorkerReport(Base):
    __tablename__ = "worker_reports"

    id: Mapped[str] = mapped_column(primary_key=True)
    seen_at: Mapped[dt.datetime]
    state: Mapped[WorkerState] = mapped_column(Packed(WorkerState))


def save_report(session: Session, worker_id: str, state: WorkerState) -> None:
    session.execute(delete(WorkerReport).where(WorkerReport.seen_at < now() - GONE_AFTER))
    session.merge(WorkerReport(id=worker_id, seen_at=now(), state=state))


def drop_report(session: Session, worker_id: str) -> None:
    session.execute(delete(WorkerReport).filter_by(id=worker_id))


def running_workers(session: Session) -> list[WorkerState]:
    query = select(WorkerReport.state).where(WorkerReport.seen_at >= now() - GONE_AFTER)
    return sorted(session.scalars(query), key=lambda worker: worker.name)


def is_served(session: Session, queue: Queue) -> bool:
    return any(queue in worker.queues for worker in running_workers(session))
