"""Divides a page into sections, and a section into the parts that can be read on their own."""

import re
from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from factdesk.wiki.readable.syntax import (
    COMMENT,
    Template,
    split_outside_brackets,
    templates_in,
)

MAX_INFOBOX_NESTING = 3
MAX_SPAN = 50

_HEADING = re.compile(r"\n(=[^\n]*=)[ \t]*+(?=\n|$)")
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
_SPAN = re.compile(r"(row|col)span\s*=\s*[\"']?([0-9]{1,4})", re.IGNORECASE)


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


def split_sections(wikitext: str) -> list[tuple[str, str]]:
    """Each section's heading and body, in the order that edit links count them from 0."""
    pieces = ["", *_HEADING.split("\n" + COMMENT.sub("", wikitext))]
    return list(zip(pieces[::2], pieces[1::2], strict=True))


def split_parts(body: str) -> Iterator[Part]:
    paragraph: list[str] = []
    for line in [*split_outside_brackets(_UNREADABLE.sub("", "\n" + body), "\n"), ""]:
        if _INFOBOX.search(line) or _COLUMNS.match(line):
            line = yield from _template_parts(line, depth=0)
        is_table = _TABLE.match(line)
        if line.strip() and line[0] not in "*#:;|!" and not is_table and not _is_block(line):
            paragraph.append(line)
            continue
        if paragraph:
            yield Part(Kind.SENTENCE, (" ".join(paragraph),))
            paragraph = []
        if is_table:
            yield from _rows(line[is_table.end() :])
        elif line.startswith(("*", "#")):
            yield from _item(line)
        elif line.strip() and line[0] not in ";|!":
            yield Part(Kind.SENTENCE, (line.lstrip(":*# "),))


def _is_block(line: str) -> bool:
    """A line of only templates or images stands apart from the text around it."""
    return line.startswith(("{{", "[[", "<", "----")) and line.rstrip().endswith(
        ("}}", "]]", ">", "----")
    )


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
    for value in [*columns.positional, *columns.named.values()]:
        for line in split_outside_brackets(value, "\n"):
            if line.startswith(("*", "#")):
                yield from _item(line)


def _item(line: str) -> Iterator[Part]:
    """An item that is a link to another site states nothing."""
    item = line.lstrip("*#:; ")
    if not item.lstrip("'").startswith(("[http", "http")):
        yield Part(Kind.ITEM, (item,))


class _Cell(NamedTuple):
    wikitext: str
    is_header: bool
    rows: int
    columns: int


def _rows(table: str) -> Iterator[Part]:
    headers: tuple[str, ...] = ()
    hanging: dict[int, _Cell] = {}
    for cells in _written_rows(table):
        row = _spread(cells, hanging)
        if not all(cell.is_header for cell in cells):
            yield Part(Kind.ROW, tuple(cell.wikitext for cell in row), headers[: len(row)])
        elif len(cells) > 1:
            headers = tuple(cell.wikitext for cell in row)


def _spread(cells: list[_Cell], hanging: dict[int, _Cell]) -> list[_Cell]:
    """One cell for each column. `hanging` holds the cells that reach down from earlier rows."""
    row: list[_Cell] = []

    def place(cell: _Cell) -> None:
        if cell.rows > 1 and len(row) < MAX_SPAN:
            hanging[len(row)] = cell._replace(rows=cell.rows - 1)
        row.append(cell)

    for cell in [*cells, None]:
        while len(row) in hanging:
            place(hanging.pop(len(row)))
        if cell:
            place(cell)
            for _ in range(cell.columns - 1):
                place(cell if cell.is_header else cell._replace(wikitext=""))
    return row


def _written_rows(table: str) -> Iterator[list[_Cell]]:
    cells: list[_Cell] = []
    for line in [*split_outside_brackets(table, "\n")[1:], "|-"]:
        line = line.strip()
        if line.startswith(("|-", "|}", "|+")):
            if cells:
                yield cells
            cells = []
        elif line.startswith(("|", "!")):
            is_header = line[0] == "!"
            written = line[1:].replace("!!", "||") if is_header else line[1:]
            cells += [
                _cell(cell, is_header=is_header) for cell in split_outside_brackets(written, "||")
            ]
        elif cells and line:
            cells[-1] = cells[-1]._replace(wikitext=f"{cells[-1].wikitext}\n{line}")


def _cell(written: str, *, is_header: bool) -> _Cell:
    *attributes, wikitext = split_outside_brackets(written, "|")
    spans = {axis.lower(): int(count) for axis, count in _SPAN.findall(" ".join(attributes))}
    columns = min(spans.get("col", 1), MAX_SPAN)
    return _Cell(wikitext.strip(), is_header, spans.get("row", 1), columns)
