"""The whole schema, and the migrations that lead to it."""

import pkgutil
from importlib import import_module

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import MetaData, func, select
from sqlalchemy.exc import OperationalError

import factdesk.store
from factdesk.errors import FactdeskError
from factdesk.paths import MIGRATIONS
from factdesk.store.base import Base
from factdesk.store.database import Database

MIGRATION_LOCK = 0xFAC7


class UnusableDatabaseError(FactdeskError):
    code = "unusable_database"


def all_tables() -> MetaData:
    for module in pkgutil.walk_packages(factdesk.store.__path__, "factdesk.store."):
        import_module(module.name)
    return Base.metadata


def migrate(database: Database) -> None:
    """Bring the database up to date. Processes that start together take turns."""
    try:
        with database.writer.begin() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except OperationalError as error:
        raise UnusableDatabaseError(f"The database cannot be opened: {error.orig}") from error
    except CommandError as error:
        message = f"The database was written by a later version of Factdesk. {error}"
        raise UnusableDatabaseError(message) from error
