"""`factdesk migrate`, `factdesk backup` and `factdesk restore`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import click

from app.cli.site import open_database


@click.command()
def migrate() -> None:
    """Bring the database up to date. The server and workers also do this when they start."""
    with open_database():
        click.echo("The database is up to date.", err=True)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
def backup(file: Path, *, replace: bool) -> None:
    """Save all of the site's records to FILE, or with - to standard output. It can keep running."""
    from factdesk.settings import load_settings
    from factdesk.store.backup import write_backup
    from factdesk.store.database import Database

    try:
        with closing(Database(load_settings())) as database, _writing(file, replace=replace) as out:
            contents = write_backup(database, out)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Saved {contents.rows:,} rows.", err=True)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Delete all that the database holds first.")
def restore(file: IO[bytes], *, replace: bool) -> None:
    """Load a backup from FILE, or with - from standard input. Stop the site first."""
    from factdesk.settings import load_settings
    from factdesk.store.backup import restore_backup
    from factdesk.store.database import Database

    with closing(Database(load_settings())) as database:
        contents = restore_backup(database, file, replace=replace)
    click.echo(f"Restored {contents.rows:,} rows.", err=True)


@contextmanager
def _writing(file: Path, *, replace: bool) -> Iterator[IO[bytes]]:
    """The file appears only when it is whole, and only its owner may read it."""
    if str(file) == "-":
        with click.open_file("-", "wb") as stdout:
            yield stdout
        return
    if file.exists() and not (replace and file.is_file()):
        raise click.ClickException(f"{file} exists. Choose another name, or add --replace.")
    with tempfile.TemporaryDirectory(prefix=".factdesk-", dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as out:
            yield out
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)
