"""Stories, from request to result."""

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from factdesk.compare.roundup import Roundup
from factdesk.compare.target import Target
from factdesk.news.source import StorySource
from factdesk.news.story import Article, Story
from factdesk.store.base import Base, Packed
from factdesk.store.jobs import Job
from factdesk.wiki.client import PageText


class StoryRecord(Base):
    __tablename__ = "stories"

    id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True)
    # What the result calls its source: the link, the file's name, or the kind of text.
    name: Mapped[str]
    url: Mapped[str | None]
    # Whether annotators may see it: always for a link, else only if its sender said so.
    reviewable: Mapped[bool]
    # Dropped once the article has been read from it.
    source: Mapped[StorySource | None] = mapped_column(Packed(StorySource), deferred=True)
    article: Mapped[Article | None] = mapped_column(Packed(Article))
    story: Mapped[Story | None] = mapped_column(Packed(Story))
    # The page to compare with, as it was asked for and as it was then read.
    target: Mapped[Target | None] = mapped_column(Packed(Target))
    page: Mapped[PageText | None] = mapped_column(Packed(PageText), deferred=True)


class RoundupRecord(Base):
    """Several stories against one page."""

    __tablename__ = "roundups"

    id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True)
    story_ids: Mapped[list[str]] = mapped_column(JSON)
    target: Mapped[Target] = mapped_column(Packed(Target))
    page: Mapped[PageText | None] = mapped_column(Packed(PageText), deferred=True)
    roundup: Mapped[Roundup | None] = mapped_column(Packed(Roundup))
