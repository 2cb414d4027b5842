"""What an admin asked a worker to do with a model."""

from enum import StrEnum, auto

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from factdesk.store.base import Base, Packed
from factdesk.store.jobs import Job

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
    actor: Mapped[str]
    # The version that the task is about. A retraining has none until it has made one.
    version: Mapped[str | None]
    # The version that it is compared with.
    baseline: Mapped[str | None]
    # The story or history to show side by side.
    result_id: Mapped[str | None]
    # An upload, until it joins the registry.
    archive: Mapped[bytes | None] = mapped_column(deferred=True)
    # The loss at each step of a retraining.
    losses: Mapped[list[float]] = mapped_column(Packed(list[float]), default=list)
    comparison: Mapped[str | None]
