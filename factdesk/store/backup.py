"""A site's records as one stream, which either database can write and read.

A backup is gzipped JSON Lines: a `Contents`, and then each table's rows as arrays. Tables are
reflected and not taken from the code, so this works alike on every version of the schema.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any, Literal

from alembic.migration import MigrationContext
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from sqlalchemy import JSON, Column, Connection, MetaData, Table, exists, func, select

from factdesk.errors import FactdeskError
from factdesk.store.database import Database
from factdesk.store.schema import changing_schema, reporting_faults, upgrade

VERSION_TABLE = "alembic_version"
# A site fills these by itself as soon as it starts, before anyone has used it.
FILLED_AT_START = {VERSION_TABLE, "credentials", "worker_reports"}
# A row can hold a whole upload.
ROWS_READ_AT_ONCE = 32
BYTES_INSERTED_AT_ONCE = 1_000_000
ROW_FORMAT = ConfigDict(
    ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants"
)


class BackupError(FactdeskError):
    code = "bad_backup"


class DatabaseInUseError(FactdeskError):
    code = "database_in_use"


class TableContents(BaseModel):
    name: str
    columns: list[str]
    rows: int


class Contents(BaseModel):
    """`revision` names the last migration. A table comes after those that it refers to."""

    factdesk_backup: Literal[1]
    revision: str
    tables: list[TableContents]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)


def write_backup(database: Database, out: IO[bytes]) -> Contents:
    """Everything as it was at one moment. The site can go on working meanwhile."""
    with reporting_faults(), database.engine.connect() as connection:
        if connection.dialect.name == "postgresql":
            connection.execution_options(isolation_level="REPEATABLE READ")
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision is None:
            raise BackupError("The database holds no Factdesk site, so there is nothing to save.")
        tables = [t for t in _reflect(connection).sorted_tables if t.name != VERSION_TABLE]
        listed = [_describe(connection, table) for table in tables]
        contents = Contents(factdesk_backup=1, revision=revision, tables=listed)
        with gzip.GzipFile("", "wb", compresslevel=1, fileobj=out) as packed:
            packed.write(contents.model_dump_json().encode() + b"\n")
            for table in tables:
                packed.writelines(_lines(connection, table))
    return contents


def restore_backup(database: Database, source: IO[bytes], *, replace: bool = False) -> Contents:
    """Load a backup and bring it up to date, all in one transaction."""
    try:
        with gzip.GzipFile(fileobj=source, mode="rb") as lines:
            contents = Contents.model_validate_json(lines.readline(BYTES_INSERTED_AT_ONCE))
            with changing_schema(database) as connection:
                _clear(connection, replace=replace)
                upgrade(connection, contents.revision)
                _load(connection, contents, lines)
                upgrade(connection)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValidationError) as error:
        message = "That is no Factdesk backup, or it is cut off or damaged. Nothing was changed."
        raise BackupError(message) from error
    return contents


def _reflect(connection: Connection) -> MetaData:
    schema = MetaData()
    schema.reflect(connection)
    return schema


def _describe(connection: Connection, table: Table) -> TableContents:
    rows = connection.execute(select(func.count()).select_from(table)).scalar_one()
    return TableContents(name=table.name, columns=table.columns.keys(), rows=rows)


def _row_adapter(columns: Iterable[Column[Any]]) -> TypeAdapter[tuple[Any, ...]]:
    types = [Any if isinstance(c.type, JSON) else c.type.python_type | None for c in columns]
    return TypeAdapter(tuple[*types], config=ROW_FORMAT)  # type: ignore[valid-type]


def _lines(connection: Connection, table: Table) -> Iterator[bytes]:
    adapter = _row_adapter(table.columns)
    with connection.execute(select(table).execution_options(yield_per=ROWS_READ_AT_ONCE)) as rows:
        for row in rows:
            yield adapter.dump_json(tuple(row)) + b"\n"


def _clear(connection: Connection, *, replace: bool) -> None:
    schema = _reflect(connection)
    used = [
        name
        for name, table in schema.tables.items()
        if name not in FILLED_AT_START and connection.scalar(select(exists().select_from(table)))
    ]
    if used and not replace:
        raise DatabaseInUseError(
            f"The database holds records already, in {', '.join(used)}. "
            "To delete them all and restore in their place, add --replace."
        )
    schema.drop_all(connection)


def _load(connection: Connection, contents: Contents, lines: gzip.GzipFile) -> None:
    tables = _reflect(connection).tables
    for listed in contents.tables:
        table = tables.get(listed.name)
        if table is None or set(listed.columns) != set(table.columns.keys()):
            raise BackupError(f"The backup's table {listed.name} is not one that Factdesk made.")
        # A migration may have put rows here, which the backup has too.
        connection.execute(table.delete())
        if _insert(connection, table, listed.columns, islice(lines, listed.rows)) < listed.rows:
            raise EOFError
        _reset_sequence(connection, table)
    # The checksum comes last, and is only checked by reading on.
    if lines.read(1):
        raise BackupError("The backup holds more than it lists. Nothing was changed.")


def _insert(
    connection: Connection, table: Table, names: Sequence[str], lines: Iterable[bytes]
) -> int:
    adapter, count = _row_adapter(table.columns[name] for name in names), 0
    for batch in _batches(lines):
        rows = [dict(zip(names, adapter.validate_json(line), strict=True)) for line in batch]
        connection.execute(table.insert(), rows)
        count += len(rows)
    return count


def _batches(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        size += len(line)
        if size >= BYTES_INSERTED_AT_ONCE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _reset_sequence(connection: Connection, table: Table) -> None:
    """SQLite counts on from the highest id by itself."""
    if connection.dialect.name == "postgresql" and (key := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        connection.execute(select(func.setval(sequence, func.max(key))))
