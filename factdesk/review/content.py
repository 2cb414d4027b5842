"""What is labelled. It is known by its content, so a label outlives the result it came from."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, NonNegativeInt, StringConstraints

from factdesk.news.links import link_key
from factdesk.wiki.history import Category

# The models read far less than this, and a spreadsheet's cell holds little more.
LONGEST_TEXT = 10_000
KEY_DIGITS = 24


class Kind(StrEnum):
    SENTENCE = auto()
    EDIT = auto()
    MATCH = auto()


LABELS: dict[Kind, tuple[str, ...]] = {
    Kind.SENTENCE: ("0", "1", "2"),
    Kind.EDIT: tuple(category.value for category in Category),
    Kind.MATCH: ("stated", "conflict", "new"),
}
PAIR_LABELS = {"stated": "supports", "conflict": "refutes", "new": "neutral"}

Text = Annotated[str, AfterValidator(lambda text: text[:LONGEST_TEXT])]
Lang = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=35)]


def key_of(name: str, *parts: str | None) -> str:
    """Spacing is left out, since spreadsheets and editors change it."""
    words = json.dumps([(part or "").split() for part in parts])
    return f"{name}-{hashlib.sha256(words.encode()).hexdigest()[:KEY_DIGITS]}"


class StoryText(BaseModel):
    """One version of a story, which its sentences share as their context."""

    title: Text | None = None
    lang: Lang | None = None
    url: Text | None = None
    sentences: list[Text]

    @cached_property
    def key(self) -> str:
        return key_of("version", self.identity, *self.sentences)

    @cached_property
    def identity(self) -> str:
        """What stays the same when a story is updated."""
        name = link_key(self.url) if self.url else self.title
        return key_of("story", name or "".join(self.sentences[:1]))


class SentenceContent(BaseModel):
    """`repeat` counts earlier copies in the story: a headline is often said again below."""

    kind: Literal[Kind.SENTENCE] = Kind.SENTENCE
    text: Text
    story: str
    position: int
    repeat: int

    @property
    def key(self) -> str:
        return key_of(self.kind, self.story, self.text, str(self.repeat))


class EditContent(BaseModel):
    """A changed block in its context, with the fields of an `edits` row."""

    kind: Literal[Kind.EDIT] = Kind.EDIT
    before: Text
    after: Text
    comment: Text | None = None
    lang: Lang | None = None
    page: Text | None = None
    section: Text | None = None
    revision: NonNegativeInt | None = None
    anonymous: bool | None = None
    reverts: bool | None = None
    reverted: bool | None = None
    moved: bool = False
    blocks: NonNegativeInt | None = None

    @property
    def key(self) -> str:
        return key_of(self.kind, self.before, self.after, self.comment)


class MatchContent(BaseModel):
    """A story's sentence and a page's passage, with the fields of a `pairs` row."""

    kind: Literal[Kind.MATCH] = Kind.MATCH
    claim: Text
    evidence: Text
    lang: Lang | None = None
    evidence_lang: Lang | None = None
    title: Text | None = None
    # The sentences before the claim, which say who "he" or "the club" is.
    context: Text | None = None
    page: Text | None = None
    section: Text | None = None
    revision: NonNegativeInt | None = None

    @property
    def key(self) -> str:
        # Where no passage was found, the question is about the page as a whole.
        return key_of(self.kind, self.claim, self.evidence or self.page)


type Content = SentenceContent | EditContent | MatchContent


@dataclass(frozen=True, slots=True)
class Subject:
    """Content with all that is needed to show it."""

    content: Content
    story: StoryText | None = None


def sentences_of(story: StoryText) -> list[Subject]:
    seen: Counter[str] = Counter()
    subjects = []
    for position, text in enumerate(story.sentences):
        words = " ".join(text.split())
        content = SentenceContent(
            text=text, story=story.identity, position=position, repeat=seen[words]
        )
        subjects.append(Subject(content, story))
        seen[words] += 1
    return subjects
