"""Divides a section into the parts that can be read on their own."""

import re
from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from factdesk.wiki.readable.syntax import (
    Template,
    balance,
    split_outside_brackets,
    templates_in,
)
from factdesk.wiki.readable.tables import read_rows

MAX_INFOBOX_NESTING = 3
MAX_LIST_DEPTH = 8
LONGEST_LABEL = 40

_UNREADABLE_TAGS = "gallery|math|timeline|imagemap|score|syntaxhighlight|source|graph|mapframe"
_UNREADABLE = re.compile(
    rf"<({_UNREADABLE_TAGS})\b[^<>]*+>[^<]*+(?:<(?!/?\1\b)[^<]*+)*+</\1\s*>", re.IGNORECASE
)
_INFOBOX = re.compile(
    r"\{\{\s*+(?:[^|{}\n]{0,40}(?:infobox|infoboks|faktaboks|infokader)|ficha\b|taxobox"
    r"|speciesbox|automatic taxobox|geobox|chembox|drugbox)",
    re.IGNORECASE,
)
_COLUMNS = re.compile(r"\{\{\s*+(?:columns-list|kolommen|colonnes|columnas)", re.IGNORECASE)
_TABLE = re.compile(r"[ :]*+\{\|")


class Kind(StrEnum):
    SENTENCE = auto()
    FIELD = auto()
    ITEM = auto()
    ROW = auto()


class Part(NamedTuple):
    """A paragraph, infobox value or list item (one cell), or a table's row (several)."""

    kind: Kind
    cells: tuple[str, ...]
    headers: tuple[str, ...] = ()
    field: str | None = None


def split_blocks(body: str) -> Iterator[str]:
    """A section's runs of lines, divided at the blank lines that no brackets enclose."""
    block = []
    depth = 0
    for lines in _UNREADABLE.sub("", body).split("\n\n"):
        block.append(lines)
        depth += balance("\n" + lines)
        if depth <= 0:
            yield "\n\n".join(block)
            block, depth = [], 0
    yield "\n\n".join(block)


def split_parts(block: str) -> Iterator[Part]:
    paragraph: list[str] = []
    lines = _Lines()
    for line in [*split_outside_brackets("\n" + block, "\n"), ""]:
        if "{{" in line and (_INFOBOX.search(line) or _COLUMNS.match(line)):
            line = yield from _template_parts(line, depth=0)
        if line.strip() and line[0] not in "*#:;|!" and not _is_block(line):
            paragraph.append(line)
            continue
        if paragraph and line.startswith(("*", "#")) and _is_label(paragraph[-1]):
            lines.labels[0] = paragraph.pop()
        if paragraph:
            yield Part(Kind.SENTENCE, (" ".join(paragraph),))
            paragraph = []
        yield from lines.parts(line)


class _Lines:
    """Reads the lines that are no paragraph. An item is headed by the label above it."""

    def __init__(self) -> None:
        self.labels: dict[int, str] = {}

    def parts(self, line: str) -> Iterator[Part]:
        if table := _TABLE.match(line):
            rows = read_rows(line[table.end() :])
            yield from (Part(Kind.ROW, cells, headers) for cells, headers in rows)
        elif line.startswith(";"):
            self.labels = {0: line[1:]} if _is_label(line) else {}
        elif line.startswith(("*", "#")):
            yield from self._item(line)
        elif line.strip() and line[0] not in "|!":
            yield Part(Kind.SENTENCE, (line.lstrip(":*# "),))

    def _item(self, line: str) -> Iterator[Part]:
        item = line.lstrip("*#:;")
        depth = min(len(line) - len(item), MAX_LIST_DEPTH)
        self.labels = {level: label for level, label in self.labels.items() if level < depth}
        # An item that is a link to another site states nothing.
        if not item.lstrip("' ").startswith(("[http", "http")):
            yield Part(Kind.ITEM, (item,), tuple(self.labels.values())[-1:])
        if _is_label(item):
            self.labels[depth] = item


def _is_label(line: str) -> bool:
    return len(line) <= LONGEST_LABEL and not line.rstrip().endswith(".")


def _is_block(line: str) -> bool:
    """A table, or a line of only templates or images, stands apart from the text around it."""
    opens = line.startswith(("{{", "[[", "<", "----"))
    closes = line.rstrip().endswith(("}}", "]]", ">", "----"))
    return (opens and closes) or bool(_TABLE.match(line))


def _template_parts(wikitext: str, *, depth: int) -> Generator[Part, None, str]:
    """Yield the parts of infoboxes and column lists, and return the text around them."""
    rest = []
    position = 0
    for start, end, template in templates_in(wikitext):
        if _INFOBOX.match(wikitext, start):
            yield from _fields(template, depth=depth)
        elif _COLUMNS.match(wikitext, start):
            yield from _items(template)
        else:
            continue
        rest.append(wikitext[position:start])
        position = end
    return "".join([*rest, wikitext[position:]])


def _fields(infobox: Template, *, depth: int) -> Iterator[Part]:
    for name, value in infobox.named.items():
        if depth < MAX_INFOBOX_NESTING and _INFOBOX.search(value):
            value = yield from _template_parts(value, depth=depth + 1)
        if value:
            yield Part(Kind.FIELD, (value,), field=name)


def _items(columns: Template) -> Iterator[Part]:
    lines = _Lines()
    for value in [*columns.positional, *columns.named.values()]:
        for line in split_outside_brackets(value, "\n"):
            if line.startswith(("*", "#", ";")):
                yield from lines.parts(line)
