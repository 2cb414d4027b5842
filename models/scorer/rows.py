"""A story as the data sets and the annotators' exports give it."""

from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from factdesk import limits
from models.scorer.config import Grade


class StoryRow(BaseModel):
    """`grades` has null for a sentence that has none. `labels` marks those that Wikipedia cites."""

    sentences: list[str] = Field(max_length=limits.STORY_SENTENCES)
    lang: str | None = None
    title: str | None = None
    grades: list[Grade | None] | None = None
    labels: list[Literal[0, 1]] | None = None

    @model_validator(mode="after")
    def _one_for_each_sentence(self) -> Self:
        for name, values in (("grades", self.grades), ("labels", self.labels)):
            if values is not None and len(values) != len(self.sentences):
                raise ValueError(f"{len(values)} {name} for {len(self.sentences)} sentences")
        return self
