"""Reads a table's rows, with the cells that span several of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from factdesk.wiki.readable.syntax import split_outside_brackets

MAX_SPAN = 50

_SPAN = re.compile(r"(row|col)span\s*=\s*[\"']?([0-9]{1,4})", re.IGNORECASE)


class _Cell(NamedTuple):
    wikitext: str
    is_header: bool
    rows: int
    columns: int


def read_rows(table: str) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """The cells of each row, and their headers, from what follows a table's `{|`."""
    headers: tuple[str, ...] = ()
    hanging: dict[int, _Cell] = {}
    for cells in _written_rows(table):
        row = _spread(cells, hanging)
        if not all(cell.is_header for cell in cells):
            yield tuple(cell.wikitext for cell in row), headers[: len(row)]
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
