"""Pages and their revisions, which every history of a page shares.

A revision's `position` orders it within its page and never changes, so that older revisions can be
filled in later.
"""

import datetime as dt
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    UniqueConstraint,
)
from sqlalchemy.orm import Mapped, Session, mapped_column

from factdesk.store.base import Base, Packed, now
from factdesk.store.jobs import Job
from factdesk.wiki.diff.lines import Hunk
from factdesk.wiki.history import Block, Category

# Every position lies between these two.
BEFORE_ALL, AFTER_ALL = -(2**63), 2**63 - 1
# Stands for the lead, which has no heading, among the names of sections.
LEAD = "(lead)"
# Keeps a page's rows together and in order, which makes a scan of them several times as fast.
CLUSTERED = {"sqlite_with_rowid": False}


class StoredPage(Base):
    """A wiki's page has `api` and `wiki_id`. An uploaded one belongs to its job and has neither."""

    __tablename__ = "pages"
    __table_args__ = (UniqueConstraint("api", "lang", "wiki_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    api: Mapped[str | None]
    wiki_id: Mapped[int | None] = mapped_column(BigInteger)
    job_id: Mapped[str | None] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), unique=True)
    title: Mapped[str]
    lang: Mapped[str]
    # Whether its revisions can be seen on the wiki.
    linked: Mapped[bool]
    visited_at: Mapped[dt.datetime] = mapped_column(default=now)
    # Counts the transactions that changed the page. Rows say in which of them they were written.
    serial: Mapped[int] = mapped_column(default=0)
    purges: Mapped[int] = mapped_column(default=0)


class AtPosition:
    page_id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    position: Mapped[int] = mapped_column(BigInteger, primary_key=True, sort_order=-1)

    @classmethod
    def between(cls, page_id: int, first: int, last: int) -> ColumnElement[bool]:
        return (cls.page_id == page_id) & cls.position.between(first, last)


def _belongs_to(table: str, *columns: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(columns, [f"{table}.{c}" for c in columns], ondelete="CASCADE")


class StoredRevision(AtPosition, Base):
    __tablename__ = "revisions"
    __table_args__: Any = (
        ForeignKeyConstraint(["page_id"], [StoredPage.id], ondelete="CASCADE"),
        Index(None, "page_id", "id"),
        CLUSTERED,
    )

    id: Mapped[int] = mapped_column(BigInteger)
    timestamp: Mapped[dt.datetime]
    user: Mapped[str | None]
    anonymous: Mapped[bool]
    comment: Mapped[str | None]
    joined_tags: Mapped[str]
    # Null where the wiki withholds the text.
    digest: Mapped[str | None]
    creates: Mapped[bool]
    reverts: Mapped[bool] = mapped_column(default=False)
    reverted: Mapped[bool] = mapped_column(default=False)
    reverted_by: Mapped[int | None] = mapped_column(BigInteger)
    # The page's serial when anything that its classification rests on last changed.
    serial: Mapped[int]

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(self.joined_tags.splitlines())


class StoredText(AtPosition, Base):
    """`hunks` lead from the stored text before this one or, at a checkpoint, from no text."""

    __tablename__ = "revision_texts"
    __table_args__: Any = (_belongs_to("revisions", "page_id", "position"),)

    checkpoint: Mapped[bool]
    hunks: Mapped[tuple[Hunk, ...]] = mapped_column(Packed(tuple[Hunk, ...]))


class Classification(AtPosition, Base):
    """One model's view of a revision. It is out of date if its serial is below the revision's."""

    __tablename__ = "classifications"
    __table_args__: Any = (_belongs_to("revisions", "page_id", "position"), CLUSTERED)

    model: Mapped[str] = mapped_column(primary_key=True)
    serial: Mapped[int]
    category: Mapped[Category | None]
    confidence: Mapped[float | None]
    # Each section's name between two newlines, so that a filter can match whole names.
    sections: Mapped[str]


class StoredBlocks(AtPosition, Base):
    """The bulky part of a classification. `words` is what a search looks through, case folded."""

    __tablename__ = "classified_blocks"
    __table_args__: Any = (_belongs_to("classifications", "page_id", "position", "model"),)

    model: Mapped[str] = mapped_column(primary_key=True)
    words: Mapped[str]
    blocks: Mapped[list[Block]] = mapped_column(Packed(list[Block]))


def lock_page(session: Session, page_id: int) -> StoredPage:
    """Take the page for the rest of the transaction. Whatever changes its rows does this first."""
    page = session.get_one(StoredPage, page_id, with_for_update={"key_share": True})
    page.serial += 1
    return page
