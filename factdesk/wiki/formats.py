"""A history as JSON or CSV, written a revision at a time."""

import json
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from factdesk.spreadsheet import Cell, csv_lines
from factdesk.wiki.history import Revision
from factdesk.wiki.origin import Origin

CSV_COLUMNS = (
    *("revision", "timestamp", "user", "comment", "category", "confidence", "reverts", "reverted"),
    *("block", "section", "moved", "block_category", "before", "after"),
    *("diff", "model", "credit"),
)


def history_json(origin: Origin, model: str, revisions: Iterable[Revision]) -> Iterator[str]:
    return json_pieces(origin, model, "revisions", revisions)


def json_pieces(origin: Origin, model: str, name: str, items: Iterable[BaseModel]) -> Iterator[str]:
    """An object with the page, the model, the credit, and `items` as its list `name`."""
    head = {"page": origin.page.model_dump(), "model": model, "credit": origin.credit.model_dump()}
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + f', "{name}": ['
    for number, item in enumerate(items):
        yield ("," if number else "") + item.model_dump_json()
    yield "]}\n"


def history_csv(origin: Origin, model: str, revisions: Iterable[Revision]) -> Iterator[str]:
    """A row for each block, and one for each revision that has none."""
    yield from csv_lines([CSV_COLUMNS])
    credit = credit_line(origin)
    yield from csv_lines(
        [*row, origin.diff_url(revision.id), model, credit]
        for revision in revisions
        for row in _rows(revision)
    )


def credit_line(origin: Origin) -> str:
    """CSV has this in every row, so that it survives sorting and cutting."""
    credit = origin.credit
    return " ".join(
        filter(None, [credit.notice, credit.source, credit.licence, credit.licence_url])
    )


def _rows(revision: Revision) -> list[list[Cell]]:
    about: list[Cell] = [
        revision.id,
        f"{revision.timestamp:%Y-%m-%dT%H:%M:%SZ}",
        revision.user,
        revision.comment,
        revision.category,
        revision.confidence,
        revision.reverts,
        revision.reverted,
    ]
    blocks: list[list[Cell]] = [
        [number, block.section, block.moved, block.category, block.before, block.after]
        for number, block in enumerate(revision.blocks, 1)
    ]
    return [about + block for block in blocks or [[None] * 6]]
