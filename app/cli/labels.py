"""`factdesk labels`."""

import sys
from pathlib import Path

import click

from app.cli.kinds import ROWS_FILE
from app.cli.site import open_database

KINDS = {"sentences": "sentence", "edits": "edit", "matches": "match"}


@click.group()
def labels() -> None:
    """Export and import the annotators' labels."""


@labels.command()
@click.argument("what", type=click.Choice(list(KINDS), case_sensitive=False))
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option("--answers", is_flag=True, help="Each annotator's answers, not the settled labels.")
def export(what: str, *, as_csv: bool, answers: bool) -> None:
    """Print labels as JSON Lines, in the format that `factdesk train` reads."""
    from app.labels.writing import write_labels
    from factdesk.review.content import Kind

    with open_database() as database, database.read() as session:
        lines = write_labels(
            session, Kind(KINDS[what]), "csv" if as_csv else "jsonl", answers=answers
        )
    sys.stdout.buffer.writelines(line.encode() for line in lines)


@labels.command("import")
@click.argument("files", type=ROWS_FILE, nargs=-1, required=True)
def import_(files: tuple[Path, ...]) -> None:
    """Import FILES of JSON Lines or CSV. If a row is bad, nothing is imported."""
    from app.labels.reading import read_labels
    from factdesk.review.transfer import import_labels

    rows = []
    for path in files:
        with click.open_file(path, "rb") as file:
            rows += read_labels(file.read(), source=str(path))
    with open_database() as database, database.write() as session:
        done = import_labels(session, rows, by=None)
    click.echo(f"{done.added} new, {done.changed} changed, {done.unchanged} as they were.")
