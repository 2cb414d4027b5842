"""Stories, from request to result."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from factdesk.news.source import StorySource
from factdesk.news.story import Article, Story
from factdesk.store.base import Base, Packed
from factdesk.store.jobs import Job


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
