"""The log of who did what."""

import datetime as dt

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.store.base import Base, now
from factdesk.store.users import User


class LogEntry(Base):
    """Reads as a sentence: `user_name`, `action`, `subject`."""

    __tablename__ = "log"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[dt.datetime] = mapped_column(default=now)
    # Null for the command line.
    user_name: Mapped[str | None]
    action: Mapped[str]
    subject: Mapped[str]


def record(session: Session, user: User | None, action: str, subject: str = "") -> None:
    """Log a deed in the transaction that does it."""
    session.add(LogEntry(user_name=user.name if user else None, action=action, subject=subject))


def latest_entries(session: Session, *, limit: int, before: int | None = None) -> list[LogEntry]:
    """The newest first. `before` is the id of the last entry on the previous page."""
    query = select(LogEntry).order_by(LogEntry.id.desc()).limit(limit)
    return list(session.scalars(query if before is None else query.where(LogEntry.id < before)))
