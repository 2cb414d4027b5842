"""Labels as CSV: a row for each item, and for each sentence of a story."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from factdesk import limits
from factdesk.errors import InvalidInputError
from factdesk.review.content import (
    LABELS,
    PAIR_LABELS,
    EditContent,
    Kind,
    MatchContent,
    StoryText,
    Subject,
    sentences_of,
)
from factdesk.review.training import by_position, grouped
from factdesk.review.transfer import Labelled
from factdesk.spreadsheet import FORMULA, Cell, csv_lines
from models.rows import first_problem

# Without this mark, Excel reads the file in a legacy encoding.
BYTE_ORDER_MARK = "\ufeff"
SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 30
CONTENT: dict[Kind, type[EditContent | MatchContent]] = {
    Kind.EDIT: EditContent,
    Kind.MATCH: MatchContent,
}
COLUMNS = {Kind.SENTENCE: ["text", "story", "position", "title", "lang", "url"]} | {
    kind: [name for name in content.model_fields if name != "kind"]
    for kind, content in CONTENT.items()
}
REQUIRED = {
    Kind.EDIT: {"label", "before", "after"},
    Kind.MATCH: {"label", "claim", "evidence"},
    Kind.SENTENCE: {"label", "text"},
}
OTHER_HEADINGS = {"sentence": "text", "language": "lang"} | dict.fromkeys(
    ["labels", "grade", "category", "categories", "status"], "label"
)
OTHER_LABELS = {label: status for status, label in PAIR_LABELS.items()} | {
    "nothing": "0",
    "background": "1",
    "news": "2",
}
VERBATIM = {"text", "before", "after", "claim", "evidence", "comment"}
NUMERIC = {"label", "position", "revision", "blocks", "anonymous", "reverts", "reverted", "moved"}
FORMATTED_NUMBER = re.compile(r"[0-9]+([.,]0+|([.,][0-9]+)?[eE][+-]?[0-9]{1,2})")


@dataclass(frozen=True, slots=True)
class Row:
    """`cells` leaves out the empty ones."""

    place: str
    cells: dict[str, str]


def write_sheet(kind: Kind, labels: Iterable[Labelled]) -> Iterator[str]:
    """A story's unlabelled sentences get rows too, since its labelled ones need that context."""
    columns = ["label", *COLUMNS[kind], "annotator", "note", "id"]
    rows = (row for number, group in enumerate(grouped(labels), 1) for row in _rows(number, group))
    yield BYTE_ORDER_MARK
    yield from csv_lines([columns])
    yield from csv_lines([row.get(name) for name in columns] for row in rows)


def read_sheet(text: str, *, source: str) -> list[Labelled]:
    kind, rows = _read_rows(text, source)
    if kind is not Kind.SENTENCE:
        return [_labelled(_subject(kind, row), row) for row in rows if "label" in row.cells]
    stories: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        names = (row.cells[name] for name in ("story", "url", "title") if name in row.cells)
        stories[next(names, row.place)].append(row)
    return [labelled for story in stories.values() for labelled in _read_story(story)]


def _rows(number: int, group: list[Labelled]) -> Iterator[dict[str, Cell]]:
    first = group[0]
    if (story := first.subject.story) is None:
        # The words for true and false depend on the spreadsheet's language.
        fields = first.subject.content.model_dump().items()
        yield {k: int(v) if isinstance(v, bool) else v for k, v in fields} | _said(first)
        return
    found = by_position(group)
    about: dict[str, Cell] = story.model_dump(exclude={"sentences"}) | {
        "story": number,
        "annotator": first.annotator,
    }
    for position, text in enumerate(story.sentences):
        said = _said(found[position]) if position in found else {}
        yield {**about, "text": text, "position": position + 1, **said}


def _said(labelled: Labelled) -> dict[str, Cell]:
    return {
        "label": " or ".join(labelled.labels),
        "annotator": labelled.annotator,
        "note": labelled.note,
        "id": labelled.subject.content.key,
    }


def _read_rows(text: str, source: str) -> tuple[Kind, list[Row]]:
    lines = io.StringIO(text, newline="").readlines()
    kind, separator, start, header = _find_header(lines, source)
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    while True:
        place = f"{source}, line {start + reader.line_num + 1}"
        try:
            cells = next(reader, None)
        except csv.Error as error:
            raise InvalidInputError(f"{place}: the row is not valid CSV: {error}.") from error
        if cells is None:
            return kind, rows
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InvalidInputError(f"{place}: the row has more cells than the header.")
        named = {name: _value(name, cell) for name, cell in zip(header, cells, strict=False)}
        filled = {name: value for name, value in named.items() if value}
        if any(map(str.strip, filled.values())) and _headings(cells) != header:
            rows.append(Row(place, filled))


def _find_header(lines: list[str], source: str) -> tuple[Kind, str, int, list[str]]:
    """The known headings show which line is the header, and which separator the file uses."""
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES], start=1):
        for separator in SEPARATORS:
            header = _headings(line.split(separator))
            for kind, required in REQUIRED.items():
                if required <= set(header):
                    _refuse_repeats(header, [*required], f"{source}, line {number}")
                    return kind, separator, number, header
    raise InvalidInputError(
        f"{source} has no header row. It needs the column label, and also text, "
        "or before and after, or claim and evidence."
    )


def _refuse_repeats(header: list[str], names: list[str], place: str) -> None:
    if repeated := next((name for name in names if header.count(name) > 1), None):
        raise InvalidInputError(f"{place}: two columns could be the {repeated}. Keep one.")


def _headings(cells: Iterable[str]) -> list[str]:
    names = (_as_name(cell.strip().strip('"')) for cell in cells)
    return [OTHER_HEADINGS.get(name, name) for name in names]


def _as_name(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def _value(name: str, cell: str) -> str:
    """Takes off the apostrophe that kept the cell from being read as a formula."""
    if cell.startswith("'") and FORMULA.match(cell, 1):
        cell = cell[1:]
    if name in VERBATIM:
        return cell.replace("\r\n", "\n")
    return _plain_number(cell.strip()) if name in NUMERIC else cell.strip()


def _plain_number(cell: str) -> str:
    """A spreadsheet may show 2 as 2,0 or 2.0E+00."""
    return f"{float(cell.replace(',', '.')):.15g}" if FORMATTED_NUMBER.fullmatch(cell) else cell


def _subject(kind: Kind, row: Row) -> Subject:
    given = {name: row.cells[name] for name in COLUMNS[kind] if name in row.cells}
    if not given.keys() & REQUIRED[kind]:
        raise InvalidInputError(f"{row.place}: the row has a label but no text.")
    try:
        return Subject(CONTENT[kind].model_validate(dict.fromkeys(REQUIRED[kind], "") | given))
    except ValidationError as error:
        raise InvalidInputError(f"{row.place}: {first_problem(error)}.") from error


def _read_story(rows: list[Row]) -> list[Labelled]:
    if len(rows) > limits.STORY_SENTENCES:
        raise InvalidInputError(
            f"{rows[0].place}: a story can have at most {limits.STORY_SENTENCES} sentences."
        )
    # The sheet may have been sorted by another column.
    rows = sorted(rows, key=_position)
    about = {
        name: row.cells[name]
        for row in rows
        for name in row.cells.keys() & {"title", "lang", "url"}
    }
    story = StoryText(sentences=[row.cells.get("text", "") for row in rows], **about)
    labelled = [
        pair for pair in zip(sentences_of(story), rows, strict=True) if "label" in pair[1].cells
    ]
    if empty := next((row for _, row in labelled if "text" not in row.cells), None):
        raise InvalidInputError(f"{empty.place}: the row has a label but no text.")
    return [_labelled(subject, row) for subject, row in labelled]


def _position(row: Row) -> int:
    position = row.cells.get("position", "0")
    if not re.fullmatch(r"[0-9]{1,9}", position):
        raise InvalidInputError(f"{row.place}: the position must be a whole number.")
    return int(position)


def _labelled(subject: Subject, row: Row) -> Labelled:
    allowed = LABELS[subject.content.kind]
    names = _as_name(row.cells["label"]).split("_or_")
    labels = tuple(dict.fromkeys(OTHER_LABELS.get(name, name) for name in names))
    if not set(labels) <= set(allowed):
        raise InvalidInputError(
            f"{row.place}: {row.cells['label']!r} is not a label. Use {', '.join(allowed)}."
        )
    cells = row.cells
    key = cells["id"].lower() if "id" in cells else None
    return Labelled(subject, labels, cells.get("annotator"), cells.get("note", ""), key, row.place)
