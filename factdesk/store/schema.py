"""The whole schema, and the migrations that lead to it."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, MetaData, func, select
from sqlalchemy.exc import DatabaseError

import factdesk.store
from factdesk.paths import MIGRATIONS
from factdesk.store.base import Base
from factdesk.store.database import Database, UnusableDatabaseError

MIGRATION_LOCK = 0xFAC7


def all_tables() -> MetaData:
    for module in pkgutil.walk_packages(factdesk.store.__path__, "factdesk.store."):
        import_module(module.name)
    return Base.metadata


def migrate(database: Database) -> None:
    """Bring the database up to date."""
    with changing_schema(database) as connection:
        upgrade(connection)


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        message = f"The data was written by a later version of Factdesk. {error}"
        raise UnusableDatabaseError(message) from error


@contextmanager
def changing_schema(database: Database) -> Iterator[Connection]:
    """One transaction, for which processes that start together take turns."""
    with reporting_faults(), database.writer.connect() as connection:
        if connection.dialect.name == "sqlite":
            # SQLite alters a table by copying and dropping it, which would delete the rows that
            # refer to it. Detached, this connection is closed and not used again.
            connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
            connection.detach()
        with connection.begin():
            if connection.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection


@contextmanager
def reporting_faults() -> Iterator[None]:
    """Give the operator the driver's own words."""
    try:
        yield
    except DatabaseError as error:
        raise UnusableDatabaseError(f"The database cannot be used: {error.orig}") from error
