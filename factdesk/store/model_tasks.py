"""What an admin asked a worker to do with a model."""

from enum import StrEnum, auto

from pydantic import JsonValue
from sqlalchemy import ForeignKey, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from factdesk.store.base import Base, Packed
from factdesk.store.jobs import Job
from factdesk.store.users import User

JOB_KIND = "model"


class Action(StrEnum):
    UPLOAD = auto()
    RETRAIN = auto()
    COMPARE = auto()
    ACTIVATE = auto()
    RELOAD = auto()
    ROLL_BACK = auto()


class ModelTask(Base):
    __tablename__ = "model_tasks"

    id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True)
    action: Mapped[Action]
    kind: Mapped[str]
    # Null for the command line.
    user_id: Mapped[int | None] = mapped_column(ForeignKey(User.id))
    user: Mapped[User | None] = relationship(lazy="joined")
    # The version that the task is about. A retraining has none until it has made one.
    version: Mapped[str | None]
    # The version that it is compared with.
    baseline: Mapped[str | None]
    # The story or history to show side by side.
    result_id: Mapped[str | None]
    # That history's page, in case the wiki hides text that the comparison quotes.
    page_id: Mapped[int | None]
    # An upload, until it joins the registry.
    archive: Mapped[bytes | None] = mapped_column(deferred=True)
    # The loss at each step of a retraining.
    losses: Mapped[list[float]] = mapped_column(Packed(list[float]), default=list)
    comparison: Mapped[dict[str, JsonValue] | None] = mapped_column(
        Packed(dict[str, JsonValue]), deferred=True
    )


def latest_tasks(session: Session, *, limit: int) -> list[tuple[Job, ModelTask]]:
    """Unfinished tasks first, then the newest."""
    query = select(Job, ModelTask).join(ModelTask)
    query = query.order_by(Job.queue.is_(None), Job.created_at.desc()).limit(limit)
    return [(job, task) for job, task in session.execute(query)]


def forget_comparisons(session: Session, page_id: int) -> None:
    session.execute(update(ModelTask).filter_by(page_id=page_id).values(comparison=None))
