"""Histories, from request to result."""

from sqlalchemy import ForeignKey, LargeBinary, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from factdesk.settings import Settings
from factdesk.store.base import Base, Packed
from factdesk.store.history.fetching import Fetch
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import Classification, StoredPage, lock_page
from factdesk.store.jobs import Job
from factdesk.wiki.address import Address
from factdesk.wiki.history import Page
from factdesk.wiki.origin import Origin
from factdesk.wiki.scope import Scope
from factdesk.wiki.site import Site


class Upload(Base):
    """An export on its way to a worker, which shares no disk with the web server."""

    __tablename__ = "uploads"

    id: Mapped[str] = mapped_column(
        ForeignKey("histories.id", ondelete="CASCADE"), primary_key=True
    )
    title: Mapped[str | None]
    content: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)


class HistoryRecord(Base):
    """The revisions in `span` of a stored page, as `model` classified them."""

    __tablename__ = "histories"

    id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True)
    # What was typed, or the uploaded file's name.
    name: Mapped[str]
    # Null for an upload.
    address: Mapped[Address | None] = mapped_column(Packed(Address))
    scope: Mapped[Scope] = mapped_column(Packed(Scope))
    invented: Mapped[bool] = mapped_column(default=False)
    # Whether annotators may see it: always for a wiki's page, else only if its sender said so.
    reviewable: Mapped[bool] = mapped_column(default=True)
    upload: Mapped[Upload | None] = relationship(cascade="all, delete-orphan")

    fetch: Mapped[Fetch | None] = mapped_column(Packed(Fetch))
    # The pages that may have been meant, where the address led to none.
    choices: Mapped[list[Page] | None] = mapped_column(Packed(list[Page]))

    page_id: Mapped[int | None] = mapped_column(
        ForeignKey(StoredPage.id, ondelete="CASCADE"), index=True
    )
    span: Mapped[Span | None] = mapped_column(Packed(Span))
    model: Mapped[str | None]


def page_origin(page: StoredPage, settings: Settings, *, invented: bool = False) -> Origin:
    site = Site(page.api) if page.api else Site.of(settings.wiki_api, page.lang)
    return Origin(
        page=Page(title=page.title, lang=page.lang),
        site=site if page.linked else None,
        invented=invented,
    )


def drop_unused_classifications(session: Session, page_id: int) -> None:
    """Delete what models that no history of the page names any more made of it."""
    lock_page(session, page_id)
    named = (
        select(HistoryRecord.model)
        .filter_by(page_id=page_id)
        .where(HistoryRecord.model.is_not(None))
    )
    session.execute(
        delete(Classification).filter_by(page_id=page_id).where(Classification.model.not_in(named))
    )
