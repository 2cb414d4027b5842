"""The versions of the models that admins added, and which version of each kind is active."""

import datetime as dt
from enum import StrEnum, auto

from sqlalchemy import Index, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.store.base import Base, Packed, now


class Origin(StrEnum):
    SHIPPED = auto()
    UPLOADED = auto()
    RETRAINED = auto()


class StoredVersion(Base):
    """Its files are here too, since workers on other machines share no disk."""

    __tablename__ = "model_versions"

    name: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    origin: Mapped[Origin]
    # Null for the command line.
    added_by: Mapped[str | None]
    added_at: Mapped[dt.datetime] = mapped_column(default=now)
    manifest: Mapped[str]
    archive: Mapped[bytes] = mapped_column(deferred=True)


class Activation(Base):
    """A kind's latest activation holds. A worker loads the kind anew when it sees another `id`."""

    __tablename__ = "model_activations"
    __table_args__ = (Index(None, "kind", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    # None is the shipped version, whichever release is installed.
    version: Mapped[str | None]
    # The versions to roll back to, the latest last.
    earlier: Mapped[list[str | None]] = mapped_column(Packed(list[str | None]))


def latest_activation(session: Session, kind: str) -> Activation:
    """A site that never activated this kind gets an activation of the shipped version."""
    query = select(Activation).filter_by(kind=kind).order_by(Activation.id.desc()).limit(1)
    return session.scalar(query) or Activation(id=0, kind=kind, version=None, earlier=[])
