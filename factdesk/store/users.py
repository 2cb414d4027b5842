"""The people who sign in, and the secrets that prove who they are."""

import datetime as dt
import hashlib
import secrets
from enum import StrEnum, auto
from typing import Literal

from sqlalchemy import ForeignKey, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from factdesk.store.base import Base, now


class Role(StrEnum):
    ANNOTATOR = auto()
    ADMIN = auto()


class User(Base):
    """Users are deactivated and never deleted, so that their labels keep their author."""

    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    # Names that differ only in letter case are the same name.
    folded_name: Mapped[str] = mapped_column(unique=True)
    role: Mapped[Role]
    # Null until the invitation is taken up.
    password_hash: Mapped[str | None]
    active: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[dt.datetime] = mapped_column(default=now)

    @property
    def state(self) -> Literal["invited", "active", "deactivated"]:
        if not self.active:
            return "deactivated"
        return "active" if self.password_hash else "invited"

    def may(self, role: Role) -> bool:
        """An admin may do all that an annotator may."""
        return self.role in {role, Role.ADMIN}


class Purpose(StrEnum):
    SIGN_IN = auto()
    TOKEN = auto()
    INVITATION = auto()


LIFETIMES = {Purpose.SIGN_IN: dt.timedelta(days=30), Purpose.INVITATION: dt.timedelta(days=7)}


class Credential(Base):
    """A random secret that was handed out. Only its hash is kept, and deleting it revokes it."""

    __tablename__ = "credentials"

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(unique=True)
    purpose: Mapped[Purpose]
    # Null in the invitation for the first admin.
    user_id: Mapped[int | None] = mapped_column(ForeignKey(User.id), index=True)
    # What its owner calls a token.
    name: Mapped[str]
    created_at: Mapped[dt.datetime] = mapped_column(default=now)
    expires_at: Mapped[dt.datetime | None]

    user: Mapped[User | None] = relationship()


def issue(session: Session, purpose: Purpose, user: User | None, *, name: str = "") -> str:
    """A new secret, which cannot be looked up again."""
    session.execute(delete(Credential).where(Credential.expires_at < now()))
    secret = secrets.token_hex(32)
    session.add(
        Credential(
            digest=_digest(secret),
            purpose=purpose,
            user_id=user.id if user else None,
            name=name,
            expires_at=now() + LIFETIMES[purpose] if purpose in LIFETIMES else None,
        )
    )
    return secret


def find_credential(session: Session, purpose: Purpose, secret: str) -> Credential | None:
    found = session.scalar(select(Credential).filter_by(digest=_digest(secret), purpose=purpose))
    return None if found and found.expires_at and found.expires_at < now() else found


def find_holder(session: Session, purpose: Purpose, secret: str) -> User | None:
    credential = find_credential(session, purpose, secret)
    user = credential.user if credential else None
    return user if user and user.active else None


def revoke_secret(session: Session, secret: str) -> bool:
    """Whether it was still there. Of two requests that race for a secret, only one gets it."""
    query = delete(Credential).filter_by(digest=_digest(secret)).returning(Credential.id)
    return session.scalar(query) is not None


def revoke_all(session: Session, user: User | None, *purposes: Purpose) -> None:
    query = delete(Credential).filter_by(user_id=user.id if user else None)
    session.execute(query.where(Credential.purpose.in_(purposes)))


def tokens_of(session: Session, user: User) -> list[Credential]:
    query = select(Credential).filter_by(user_id=user.id, purpose=Purpose.TOKEN)
    return list(session.scalars(query.order_by(Credential.id)))


def _digest(secret: str) -> str:
    # A random secret cannot be guessed, so unlike a password it needs no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
