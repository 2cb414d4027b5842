"""Several stories against one page, as one list of facts."""

from pydantic import BaseModel

from factdesk.news.story import Sentence, Story


class Support(BaseModel):
    """A sentence of one of the roundup's stories, by their indexes."""

    story: int
    sentence: int


class Fact(BaseModel):
    sentence: Sentence
    supports: list[Support]


class Failure(BaseModel):
    source: str
    error: str


class Roundup(BaseModel):
    """Conflicts come first among the `facts`."""

    facts: list[Fact]
    stories: list[Story]
    failures: list[Failure]
