"""`factdesk predict`."""

import itertools
import json
from pathlib import Path

import click

from app.cli.kinds import KIND_FOR_ROWS, ROWS_FILE, load_model, model_option

ROWS_AT_ONCE = 1000


@click.command()
@click.argument("what", type=click.Choice(list(KIND_FOR_ROWS), case_sensitive=False))
@click.argument("file", type=ROWS_FILE)
@model_option
def predict(what: str, file: Path, folder: Path | None) -> None:
    """Print a line of JSON for each row of a JSON Lines FILE, plain or gzipped."""
    from models.rows import read_rows

    model = load_model(KIND_FOR_ROWS[what], folder)
    for rows in itertools.batched(read_rows(file, model.row_type), ROWS_AT_ONCE, strict=False):
        click.echo("\n".join(map(json.dumps, model.predict(rows))))
