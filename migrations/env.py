"""Runs migrations at start, or for the `alembic` command on the configured database."""

from typing import Literal

from alembic import context
from sqlalchemy import Connection, Enum, TypeDecorator

from factdesk.settings import load_settings
from factdesk.store.database import Database
from factdesk.store.schema import all_tables


def render_stored_type(kind: str, item: object, _context: object) -> str | Literal[False]:
    """Write a column's type as the database sees it, so that no migration imports our code."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl!r}"
    if kind == "type" and isinstance(item, Enum):
        return f"sa.String({item.length})"
    return False


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=all_tables(),
        render_as_batch=True,
        render_item=render_stored_type,
    )
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with Database(load_settings()).writer.begin() as opened:
        run(opened)
