"""Scores a comparison on stories whose sentences have known statuses."""

from pydantic import BaseModel

from factdesk.news.story import MatchStatus


class CaseSentence(BaseModel):
    """`key` is found in the passage that settles the sentence, which may be an infobox `field`."""

    text: str
    status: MatchStatus | None
    field: str | None = None
    key: str | None = None


class Case(BaseModel):
    """A story about the `page` in the export `file`."""

    file: str
    page: str
    lang: str
    sentences: list[CaseSentence]
