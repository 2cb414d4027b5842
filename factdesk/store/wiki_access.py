"""What all workers share when they read a wiki: the pace, and the operator's contact."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.errors import InvalidInputError
from factdesk.settings import Settings
from factdesk.store.base import Base, Packed
from factdesk.store.database import Database
from factdesk.wiki.api import Api
from factdesk.wiki.client import Wiki
from factdesk.wiki.pace import Traffic, Urgency

ONLY_ROW = 1
CONTACT_CHARACTERS = 200
CONTACT = re.compile(r"[^\s@]+@[^\s@.]+(\.[^\s@.]+)+|https?://[^\s/.]+\.\S+")


class WikiAccess(Base):
    __tablename__ = "wiki_access"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    contact: Mapped[str | None]
    traffic: Mapped[Traffic] = mapped_column(Packed(Traffic), default=Traffic())


@dataclass(frozen=True)
class SharedPace:
    database: Database

    def ask(self, urgency: Urgency, *, has_contact: bool) -> float:
        with _locked(self.database) as access:
            access.traffic, wait = access.traffic.ask(time.time(), urgency, has_contact=has_contact)
        return wait

    def finish(self, *, retry_after: float) -> None:
        with _locked(self.database) as access:
            access.traffic = access.traffic.finish(time.time(), retry_after=retry_after)


def open_wiki(settings: Settings, database: Database, urgency: Urgency = Urgency.AWAITED) -> Wiki:
    """A client that keeps the shared pace. Call it outside any transaction, as it makes its own."""
    with database.read() as session:
        contact = operator_contact(session, settings)
    pace = SharedPace(database)
    return Wiki(Api(template=settings.wiki_api, contact=contact, pace=pace, urgency=urgency))


def operator_contact(session: Session, settings: Settings) -> str | None:
    access = session.get(WikiAccess, ONLY_ROW)
    return settings.contact or (access.contact if access else None)


def save_contact(database: Database, text: str) -> None:
    contact = text.strip()
    if len(contact) > CONTACT_CHARACTERS or not CONTACT.fullmatch(contact):
        raise InvalidInputError("The contact must be an email address or a user page's address.")
    with _locked(database) as access:
        access.contact = contact


@contextmanager
def _locked(database: Database) -> Iterator[WikiAccess]:
    with database.write() as session:
        if session.get(WikiAccess, ONLY_ROW) is None:
            # Of two workers that both find no row, the second fails to add it and uses the first's.
            with suppress(IntegrityError), session.begin_nested():
                session.add(WikiAccess(id=ONLY_ROW))
        yield session.get_one(WikiAccess, ONLY_ROW, with_for_update=True, populate_existing=True)
