"""Rows of JSON Lines, to learn from or to predict."""

import gzip
import io
import json
import sys
import zlib
from pathlib import Path

from pydantic import BaseModel, ValidationError

from factdesk.errors import InvalidInputError

STANDARD_INPUT = Path("-")


def read_rows[Row: BaseModel](path: Path, row_type: type[Row]) -> list[Row]:
    """The rows of a plain or gzipped file, or of standard input."""
    try:
        content = sys.stdin.buffer.read() if path == STANDARD_INPUT else path.read_bytes()
        if path.suffix.lower() == ".gz":
            content = gzip.decompress(content)
        text = content.decode(json.detect_encoding(content))
    except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise InvalidInputError(f"{path} cannot be read: {error}.") from error
    return parse_rows(text, row_type, source=str(path))


def parse_rows[Row: BaseModel](text: str, row_type: type[Row], *, source: str) -> list[Row]:
    """Empty lines are skipped. A bad row is named by its line in `source`."""
    rows = []
    # Unlike `splitlines`, this leaves alone the separators that JSON allows inside a string.
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.isspace():
            continue
        try:
            rows.append(row_type.model_validate_json(line))
        except ValidationError as error:
            raise InvalidInputError(f"{source}, line {number}: {first_problem(error)}.") from error
    return rows


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"]))
    message = problem["msg"].removeprefix("Value error, ")
    return f"{field}: {message}" if field else message
