"""Several stories against one page, as one list of facts."""

from pydantic import BaseModel

from factdesk.compare.grouping import Fact
from factdesk.news.story import Story


class Failure(BaseModel):
    source: str
    error: str


class Roundup(BaseModel):
    """Conflicts come first among the `facts`."""

    facts: list[Fact]
    stories: list[Story]
    failures: list[Failure]
