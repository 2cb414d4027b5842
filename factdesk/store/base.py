"""What every table builds on."""

import datetime as dt
import enum
import zlib
from typing import ClassVar, override

from pydantic import TypeAdapter
from sqlalchemy import DateTime, Dialect, Enum, LargeBinary, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase


def now() -> dt.datetime:
    return dt.datetime.now(dt.UTC)


class Moment(TypeDecorator[dt.datetime]):
    """A time in UTC. SQLite keeps no time zone, so neither database is given one."""

    impl = DateTime
    cache_ok = True

    @override
    def process_bind_param(self, value: dt.datetime | None, dialect: Dialect) -> dt.datetime | None:
        return value and value.astimezone(dt.UTC).replace(tzinfo=None)

    @override
    def process_result_value(
        self, value: dt.datetime | None, dialect: Dialect
    ) -> dt.datetime | None:
        return value and value.replace(tzinfo=dt.UTC)


class PlainText(TypeDecorator[str]):
    """Text without the NUL character, which PostgreSQL refuses even in a query."""

    impl = Text
    cache_ok = True

    @override
    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\N{REPLACEMENT CHARACTER}")


class Packed[T](TypeDecorator[T]):
    """A typed value that is never queried, kept as compressed JSON. Assign it anew to change it."""

    impl = LargeBinary
    cache_ok = True

    def __init__(self, shape: type[T]) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter(shape)

    @override
    def process_bind_param(self, value: T | None, dialect: Dialect) -> bytes | None:
        return None if value is None else zlib.compress(self._adapter.dump_json(value), level=1)

    @override
    def process_result_value(self, value: bytes | None, dialect: Dialect) -> T | None:
        return None if value is None else self._adapter.validate_json(zlib.decompress(value))


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        dt.datetime: Moment,
        str: PlainText,
        # Stored as text, so that a new member needs no migration.
        enum.StrEnum: Enum(enum.StrEnum, native_enum=False, length=32),
    }
