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
    section: str | None = None
    lang: str
    text: str


class Match(BaseModel):
    """What a Wikipedia page says about a sentence's fact.

    `page_text` is the passage that states or contradicts it, or the value of the infobox `field`.
    A new fact has none, and its `section` is a suggestion. The lead is section number 0, with an
    empty title. In a conflict, the spans mark the differing values in the sentence and in
    `page_text`, in code points. `source_date` is that of the passage's latest source, as far as it
    is given: `2019`, `2019-11` or `2019-11-13`. `newer` compares it with the story's date.
    `closest` is the best passage whatever the status, worded as the judge reads it.
    """

    status: MatchStatus
    page_text: str | None = None
    section: str | None = None
    field: str | None = None
    section_number: int | None = None
    sentence_spans: list[tuple[int, int]] = []
    page_spans: list[tuple[int, int]] = []
    sourcing: Literal["cited", "uncited", "tagged"] | None = None
    source_date: str | None = None
    newer: Literal["story", "page"] | None = None
    confidence: float | None = None
    closest: str | None = None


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


class ComparedPage(BaseModel):
    """`protection` is the group that may edit the page, if not everyone may."""

    title: str
    lang: str
    revision: int
    protection: str | None
    cites_story: bool
    model: str


class Story(BaseModel):
    source: str
    article: Article
    sentences: list[Sentence]
    page: ComparedPage | None = None
    citation: str | None = None
    warnings: list[str] = []
    model: str
