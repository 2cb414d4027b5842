"""Items to label, with each annotator's answer and each editor's flag."""

import datetime as dt
import random

from pydantic import Field, RootModel
from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from factdesk.review.content import Content, Kind, StoryText, Subject
from factdesk.store.base import Base, Packed, now
from factdesk.store.jobs import Job


class StoredContent(RootModel[Content]):
    root: Content = Field(discriminator="kind")


class StoryCopy(Base):
    __tablename__ = "review_stories"

    key: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[StoryText] = mapped_column(Packed(StoryText))


class Item(Base):
    __tablename__ = "review_items"
    __table_args__ = (Index(None, "kind", "answer_count"),)

    key: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[Kind]
    stored: Mapped[StoredContent] = mapped_column(Packed(StoredContent))
    story_key: Mapped[str | None] = mapped_column(ForeignKey(StoryCopy.key), index=True)
    # The revision that the text is from, as `lang:id`, in case the wiki hides it.
    revision: Mapped[str | None] = mapped_column(index=True)
    created_at: Mapped[dt.datetime] = mapped_column(default=now)

    # An imported item has no suggestion.
    suggestion: Mapped[str | None]
    model: Mapped[str | None]
    confidence: Mapped[float] = mapped_column(default=1.0)
    # Whether an editor's flag still waits for an answer.
    flagged: Mapped[bool] = mapped_column(default=False)
    # The item goes to a second annotator if this is below the share that is set.
    draw: Mapped[float] = mapped_column(default=random.random)
    held_by: Mapped[str | None]
    held_until: Mapped[dt.datetime | None]

    # A label that was imported, or chosen to settle a disagreement.
    ruling: Mapped[str | None]
    ruled_at: Mapped[dt.datetime | None]
    ruled_by: Mapped[str | None]
    # The ruling before this one, for an undo.
    overruled: Mapped[str | None]
    # Further labels that an imported row counts as right, with spaces between them.
    alternatives: Mapped[str] = mapped_column(default="")

    # These three follow from the answers and the ruling; see `factdesk.review.answers`.
    answer_count: Mapped[int] = mapped_column(default=0)
    label: Mapped[str | None]
    disputed: Mapped[bool] = mapped_column(default=False)

    story: Mapped[StoryCopy | None] = relationship()
    answers: Mapped[list[Answer]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="Answer.at"
    )
    flags: Mapped[list[Flag]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="Flag.at"
    )

    @property
    def content(self) -> Content:
        return self.stored.root

    @property
    def subject(self) -> Subject:
        return Subject(self.content, self.story.text if self.story else None)


class Answer(Base):
    __tablename__ = "review_answers"

    item_key: Mapped[str] = mapped_column(
        ForeignKey(Item.key, ondelete="CASCADE"), primary_key=True
    )
    # A name and not a user, since imported answers can be by people who have no account here.
    annotator: Mapped[str] = mapped_column(primary_key=True, index=True)
    # Null if the annotator skipped the item.
    label: Mapped[str | None]
    note: Mapped[str]
    at: Mapped[dt.datetime]


class Flag(Base):
    """An editor's "this is wrong"."""

    __tablename__ = "review_flags"

    item_key: Mapped[str] = mapped_column(
        ForeignKey(Item.key, ondelete="CASCADE"), primary_key=True
    )
    visitor: Mapped[str] = mapped_column(primary_key=True)
    label: Mapped[str | None]
    note: Mapped[str]
    at: Mapped[dt.datetime]


class Sample(Base):
    """An item that chance alone picked from a model's results, with what that model said."""

    __tablename__ = "review_samples"

    id: Mapped[int] = mapped_column(primary_key=True)
    item_key: Mapped[str] = mapped_column(ForeignKey(Item.key, ondelete="CASCADE"), index=True)
    model: Mapped[str]
    suggestion: Mapped[str]
    # How many of the result's sentences, revisions or matches this one stands for.
    weight: Mapped[float]
    analysed_at: Mapped[dt.datetime]
    turn: Mapped[float] = mapped_column(default=random.random)
    # It counts only once its turn has come. Until then it may have been answered because it was
    # flagged or uncertain, which would bias the estimate.
    reached: Mapped[bool] = mapped_column(default=False)

    item: Mapped[Item] = relationship()


class Harvest(Base):
    """Says that items were picked from a job's result, as it stood at `ended_at`."""

    __tablename__ = "review_harvests"

    job_id: Mapped[str] = mapped_column(ForeignKey(Job.id, ondelete="CASCADE"), primary_key=True)
    kind: Mapped[Kind] = mapped_column(primary_key=True)
    ended_at: Mapped[dt.datetime]


class ReviewSettings(Base):
    """At most one row."""

    __tablename__ = "review_settings"

    id: Mapped[int] = mapped_column(primary_key=True)
    second_share: Mapped[float]
