"""Labels as JSON Lines, in the formats that the models are trained on."""

import io
import json
from collections.abc import Iterable, Iterator
from typing import Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import from_json

from factdesk import limits
from factdesk.errors import InvalidInputError
from factdesk.review.content import (
    PAIR_LABELS,
    EditContent,
    MatchContent,
    StoryText,
    Subject,
    sentences_of,
)
from factdesk.review.training import as_rows
from factdesk.review.transfer import Labelled
from factdesk.wiki.history import Category
from models.rows import first_problem

STATUSES = {label: status for status, label in PAIR_LABELS.items()}


class Said(BaseModel):
    """Who gave the row's labels. Without a name they are settled labels."""

    annotator: str | None = None
    note: str | None = None


class StoryAnswers(Said):
    sentences: list[str] = Field(max_length=limits.STORY_SENTENCES)
    grades: list[Literal[0, 1, 2] | None]
    notes: list[str] = []

    @model_validator(mode="after")
    def _one_for_each_sentence(self) -> Self:
        for name, values in (("grades", self.grades), ("notes", self.notes or self.grades)):
            if len(values) != len(self.sentences):
                raise ValueError(f"{len(values)} {name} for {len(self.sentences)} sentences")
        return self


class EditAnswer(Said):
    categories: list[Category] = Field(min_length=1)


class PairAnswer(Said):
    label: Literal["supports", "refutes", "neutral"]


def write_lines(labels: Iterable[Labelled]) -> Iterator[str]:
    return (json.dumps(row.row, ensure_ascii=False) + "\n" for row in as_rows(labels))


def read_lines(text: str, *, source: str) -> list[Labelled]:
    labels: list[Labelled] = []
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        place = f"{source}, line {number}"
        try:
            labels += [] if line.isspace() else _read_row(from_json(line), place)
        except ValidationError as error:
            raise InvalidInputError(f"{place}: {first_problem(error)}.") from error
        except ValueError as error:
            raise InvalidInputError(f"{place}: each line must be one JSON object.") from error
    return labels


def _read_row(row: object, place: str) -> list[Labelled]:
    match row:
        case {"sentences": _}:
            return _read_story(row, place)
        case {"before": _} | {"after": _}:
            edit = EditAnswer.model_validate(row)
            labels = tuple(dict.fromkeys(category.value for category in edit.categories))
            return [_labelled(Subject(EditContent.model_validate(row)), labels, edit, place)]
        case {"claim": _}:
            pair = PairAnswer.model_validate(row)
            subject = Subject(MatchContent.model_validate(row))
            return [_labelled(subject, (STATUSES[pair.label],), pair, place)]
    raise InvalidInputError(f"{place}: a row needs sentences, before and after, or a claim.")


def _labelled(subject: Subject, labels: tuple[str, ...], said: Said, place: str) -> Labelled:
    return Labelled(subject, labels, said.annotator or None, said.note or "", place=place)


def _read_story(row: object, place: str) -> list[Labelled]:
    said = StoryAnswers.model_validate(row)
    subjects = sentences_of(StoryText.model_validate(row))
    notes = said.notes or [""] * len(subjects)
    return [
        Labelled(subject, (str(grade),), said.annotator or None, note, place=place)
        for subject, grade, note in zip(subjects, said.grades, notes, strict=True)
        if grade is not None
    ]
