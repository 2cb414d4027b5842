"""`factdesk evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.comparison import evaluate_additions, evaluate_comparisons
from app.cli.kinds import KIND_FOR_ROWS, ROWS_FILE, load_model, model_option
from app.cli.revisions import evaluate_revisions
from app.cli.timeline import evaluate_timeline

if TYPE_CHECKING:
    from models.versions import Kind


def _command(kind: Kind) -> click.Command:
    @click.command(kind, help=f"Score the {kind} on each JSON Lines file of labelled rows.")
    @click.argument("files", nargs=-1, required=True, type=ROWS_FILE)
    @model_option
    @click.option("--lang", help="Count only the rows in this language.")
    @click.option("--json", "as_json", is_flag=True, help="Print JSON, with a confusion matrix.")
    def command(
        files: tuple[Path, ...], folder: Path | None, lang: str | None, as_json: bool
    ) -> None:
        from factdesk.errors import InvalidInputError
        from models.rows import read_rows

        model = load_model(kind, folder)
        for file in files:
            rows = read_rows(file, model.row_type)
            rows = [row for row in rows if lang is None or getattr(row, "lang", None) == lang]
            if not rows:
                raise InvalidInputError(f"{file} has no rows to score.")
            result = model.evaluate(rows)
            if as_json:
                click.echo(json.dumps({"file": str(file), "model": model.name, **dict(result)}))
                continue
            click.echo(f"{file.name}: {result.rows} rows, {model.name}")
            for name, score in result.scores.items():
                click.echo(f"  {score:.3f}  {name}")

    return command


@click.group(
    commands=[
        *map(_command, KIND_FOR_ROWS.values()),
        evaluate_revisions,
        evaluate_timeline,
        evaluate_comparisons,
        evaluate_additions,
    ]
)
def evaluate() -> None:
    """Measure a model on labelled data."""
