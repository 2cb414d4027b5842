"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

type Cell = str | int | float | None

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# Excel spills a longer cell into the rows below it. It counts some characters twice.
CELL_UNITS = 32_000


def csv_lines(rows: Iterable[Iterable[Cell]]) -> Iterator[str]:
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_STRINGS)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _as_text(cell: str) -> str:
    if len(units := cell.encode("utf-16-le")) > 2 * CELL_UNITS:
        cell = units[: 2 * CELL_UNITS].decode("utf-16-le", "ignore") + "…"
    return f"'{cell}" if FORMULA.match(cell) else cell
