"""A page's classified history, as the API and the command line give it."""

import datetime as dt
from enum import StrEnum, auto

from pydantic import BaseModel

from factdesk.wiki.diff.words import Segment


class Category(StrEnum):
    """The intention of an edit, after Eijsvogel and Schraagen (2019)."""

    FACT_UPDATE = auto()
    ELABORATION = auto()
    CLARIFICATION = auto()
    REPHRASE = auto()
    GRAMMAR = auto()
    SIMPLIFYING = auto()
    VERIFICATION = auto()
    REFERENCE = auto()
    WIKIFICATION = auto()
    VANDALISM = auto()
    RECOVERY = auto()


FACTUAL = frozenset({Category.FACT_UPDATE, Category.ELABORATION, Category.VERIFICATION})


class Page(BaseModel):
    title: str
    lang: str


class Block(BaseModel):
    """One change within a revision.

    `before` and `after` are the changed words, and `segments` show them in their context. `scores`
    gives every category's probability, the likeliest first.
    """

    before: str
    after: str
    section: str
    moved: bool
    category: Category
    scores: dict[Category, float]
    segments: tuple[Segment, ...] = ()


class Revision(BaseModel):
    """A field that the wiki hides is null, and so is the category of a revision with no blocks."""

    id: int
    timestamp: dt.datetime
    user: str | None
    comment: str | None
    category: Category | None
    confidence: float | None = None
    reverts: bool
    reverted: bool
    reverted_by: int | None = None
    blocks: list[Block]


class History(BaseModel):
    page: Page
    model: str
    revisions: list[Revision]
