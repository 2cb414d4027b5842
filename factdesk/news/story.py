"""A news story, as the API and the command line give it."""

import datetime as dt
from typing import Literal

from pydantic import BaseModel

type MatchStatus = Literal["new", "stated", "conflict"]


class Article(BaseModel):
    """A story's text and what a citation needs. A newline ends each paragraph of `text`."""

    url: str | None = None
    title: str | None = None
    authors: list[str] = []
    date: dt.date | None = None
    publisher: str | None = None
    lang: str
    text: str


class Match(BaseModel):
    """What a Wikipedia page says about a sentence's fact."""

    status: MatchStatus
    page_text: str | None = None
    section: str | None = None
    field: str | None = None


class Sentence(BaseModel):
    """`start` and `end` index the article's text in code points."""

    text: str
    start: int
    end: int
    score: float
    highlighted: bool
    grade: Literal[0, 1, 2]
    hedged: bool
    match: Match | None = None


class Story(BaseModel):
    source: str
    article: Article
    sentences: list[Sentence]
    citation: str | None = None
    warnings: list[str] = []
    model: str
