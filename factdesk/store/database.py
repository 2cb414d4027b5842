"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
from contextlib import AbstractContextManager

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session, sessionmaker

from factdesk.errors import FactdeskError, SetbackError
from factdesk.settings import Settings

SQLITE_WAIT_SECONDS = 30
RETRY_SECONDS = 5
# Without these, a server that vanishes without closing its connections is waited for for minutes.
POSTGRESQL_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 30_000, "keepalives_idle": 10}
SIGNS_OF_A_FULL_DISK = ("disk is full", "No space left")


class UnusableDatabaseError(FactdeskError):
    code = "unusable_database"


class DatabaseTroubleError(SetbackError):
    """A driver's message can name the database's host, so this tells only the kind of fault."""

    code = "unavailable"

    def __init__(self, error: OperationalError) -> None:
        full = any(sign in str(error.orig) for sign in SIGNS_OF_A_FULL_DISK)
        message = "The server's disk is full." if full else "The database cannot be used just now."
        super().__init__(message, seconds=RETRY_SECONDS)


class Database:
    """Objects stay readable after their session ends. Keep a write short: SQLite has one writer."""

    def __init__(self, settings: Settings) -> None:
        try:
            self.engine = _create_engine(settings)
        except (ArgumentError, ValueError) as error:
            message = "FACTDESK_DATABASE_URL must read like postgresql://user:password@host/name."
            raise UnusableDatabaseError(message) from error
        except ModuleNotFoundError as error:
            message = f"FACTDESK_DATABASE_URL needs {error.name}: install the servers extra."
            raise UnusableDatabaseError(message) from error
        self.writer = self.engine.execution_options(writes=True)
        self._reads = sessionmaker(self.engine, autoflush=False)
        self._writes = sessionmaker(self.writer, expire_on_commit=False)

    def read(self) -> Session:
        """A session that waits for no writer, to use in a `with` block."""
        return self._reads()

    def write(self) -> AbstractContextManager[Session]:
        """A transaction, committed when the block ends without an exception."""
        return self._writes.begin()

    def close(self) -> None:
        self.engine.dispose()


def _create_engine(settings: Settings) -> Engine:
    url = (
        make_url(settings.database_url)
        if settings.database_url
        else URL.create("sqlite", database=str(settings.make_home() / "factdesk.sqlite"))
    )
    # Parameters hold pasted text, which must stay out of logged errors.
    options = {"hide_parameters": True, "max_overflow": 30}
    if url.get_backend_name() != "sqlite":
        return create_engine(url, pool_pre_ping=True, connect_args=POSTGRESQL_TIMEOUTS, **options)
    engine = create_engine(url, connect_args={"timeout": SQLITE_WAIT_SECONDS}, **options)
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads and then writes fails at once if another wrote in between, so a
    # writer takes the lock first, and waits its turn for it.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
