"""Reads one version of a page after another, doing only the work that the changes need."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from factdesk.news.sentences import split_sentences
from factdesk.wiki.readable.inline import Rendered, plain_text, render
from factdesk.wiki.readable.parts import Kind, Part, split_parts, split_sections


class Passage(NamedTuple):
    """A statement with its footnotes still as wikitext, and so free of the rest of the page."""

    kind: Kind
    text: str
    field: str | None
    footnotes: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """The lead's title is empty. A section that an edit left alone remains the same object."""

    title: str
    passages: list[Passage]
    by_part: dict[Part, list[Passage]]


class PageReader:
    """Remembers the last version that it read, and nothing older."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._sections: dict[tuple[str, str], Section] = {}

    def read(self, wikitext: str) -> list[Section]:
        """The sections in the order that edit links count them from 0."""
        written = split_sections(wikitext)
        previous = self._sections
        self._sections = {key: previous.pop(key) for key in written if key in previous}
        known = {part: read for old in previous.values() for part, read in old.by_part.items()}
        for key in written:
            if key not in self._sections:
                self._sections[key] = self._read_section(*key, known)
        return [self._sections[key] for key in written]

    def _read_section(self, heading: str, body: str, known: dict[Part, list[Passage]]) -> Section:
        parts = list(split_parts(body))
        by_part = {
            part: known[part] if part in known else list(_passages(part, self._lang))
            for part in parts
        }
        title = plain_text(heading.strip("= "), self._lang)
        return Section(title, [passage for part in parts for passage in by_part[part]], by_part)


def _passages(part: Part, lang: str) -> Iterator[Passage]:
    cells = [render(cell, lang) for cell in part.cells]
    if part.kind is Kind.SENTENCE:
        passages = _sentences(cells[0], lang)
    else:
        values = (cell.text.replace(":\n", ": ").replace("\n", ", ") for cell in cells)
        headers = (plain_text(header, lang) for header in part.headers)
        text = "; ".join(
            f"{header}: {value}" if header else value
            for header, value in zip_longest(headers, values)
            if value
        )
        footnotes = tuple(footnote for cell in cells for _, footnote in cell.footnotes)
        passages = [Passage(part.kind, text, part.field, footnotes)]
    return (passage for passage in passages if any(map(str.isalnum, passage.text)))


def _sentences(paragraph: Rendered, lang: str) -> list[Passage]:
    """A footnote belongs to the sentence that it stands in or follows."""
    text = paragraph.text.replace("\n", " ")
    spans = split_sentences(text, lang)
    if not spans:
        return []
    starts = [start for start, _ in spans]
    footnotes: list[list[str]] = [[] for _ in spans]
    for offset, footnote in paragraph.footnotes:
        footnotes[max(bisect_left(starts, offset) - 1, 0)].append(footnote)
    return [
        Passage(Kind.SENTENCE, text[start:end], None, tuple(notes))
        for (start, end), notes in zip(spans, footnotes, strict=True)
    ]
