"""Reads one version of a page after another, doing only the work that the changes need."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import NamedTuple

from factdesk.wiki.readable.inline import Rendered, plain_text, render
from factdesk.wiki.readable.parts import Kind, Part, split_blocks, split_parts
from factdesk.wiki.readable.prose import sentence_spans
from factdesk.wiki.readable.sections import SectionSplitter, Written

REMEMBERED_CHARACTERS = 4_000_000
# A longer value, item or row is cut short.
LONGEST_VALUE = 3_000


class Passage(NamedTuple):
    """A statement with its footnotes still as wikitext, and so free of the rest of the page."""

    kind: Kind
    text: str
    field: str | None
    footnotes: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """The lead has level 0 and no title. A section that an edit spared stays the same object."""

    title: str
    level: int
    passages: list[Passage]


class PageReader:
    """Remembers the sections of the last version that it read, and the parts of a few more."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._splitter = SectionSplitter()
        self._sections: dict[Written, Section] = {}
        self._blocks: dict[str, list[Passage]] = {}
        self._parts: dict[Part, list[Passage]] = {}
        self._remembered = 0

    def read(self, wikitext: str) -> list[Section]:
        """The sections in the order that edit links count them from 0."""
        written = self._splitter.split(wikitext)
        self._sections = {
            key: self._sections.get(key) or self._read_section(*key) for key in written
        }
        return [self._sections[key] for key in written]

    def _read_section(self, heading: str, body: str) -> Section:
        if self._remembered > REMEMBERED_CHARACTERS:
            self._blocks, self._parts, self._remembered = {}, {}, 0
        return Section(
            title=plain_text(heading.strip("= "), self._lang),
            level=len(heading) - len(heading.lstrip("=")),
            passages=list(chain.from_iterable(map(self._read_block, split_blocks(body)))),
        )

    def _read_block(self, block: str) -> list[Passage]:
        if block not in self._blocks:
            self._remembered += len(block)
            self._blocks[block] = list(
                chain.from_iterable(map(self._read_part, split_parts(block)))
            )
        return self._blocks[block]

    def _read_part(self, part: Part) -> list[Passage]:
        if part not in self._parts:
            self._parts[part] = list(_passages(part, self._lang))
        return self._parts[part]


def _passages(part: Part, lang: str) -> Iterator[Passage]:
    cells = [render(cell, lang) for cell in part.cells]
    if part.kind is Kind.SENTENCE:
        passages = _sentences(cells[0], lang)
    else:
        values = (cell.text.replace(":\n", ": ").replace("\n", ", ") for cell in cells)
        headers = (plain_text(header, lang).rstrip(": ") for header in part.headers)
        text = "; ".join(
            f"{header}: {value}" if header else value
            for header, value in zip_longest(headers, values)
            if value
        )
        footnotes = tuple(footnote for cell in cells for _, footnote in cell.footnotes)
        passages = [Passage(part.kind, text[:LONGEST_VALUE].rstrip(), part.field, footnotes)]
    return (passage for passage in passages if any(map(str.isalnum, passage.text)))


def _sentences(paragraph: Rendered, lang: str) -> list[Passage]:
    """A footnote belongs to the sentence that it stands in or follows."""
    text = paragraph.text.replace("\n", " ")
    spans = sentence_spans(text, lang, footnotes=[offset for offset, _ in paragraph.footnotes])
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
