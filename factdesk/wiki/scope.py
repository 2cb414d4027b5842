"""Which part of a history is wanted."""

import datetime as dt
import re
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from factdesk.errors import InvalidInputError

CALENDAR_SPAN = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")
COMPACT_DAY = re.compile(r"(\d{4})(\d\d)(\d\d)")
SECOND = dt.timedelta(seconds=1)
# No wiki is older or younger than this, and dates within it are safe to calculate with.
YEARS = range(1000, 3000)


def in_utc(moment: dt.datetime) -> dt.datetime:
    """A time without a zone is in UTC, as all of a wiki's are."""
    if moment.year not in YEARS:
        raise ValueError(f"The year {moment.year} is out of range")
    return moment.astimezone(dt.UTC) if moment.tzinfo else moment.replace(tzinfo=dt.UTC)


def _span(text: str) -> tuple[dt.datetime, dt.datetime]:
    """The first and last second of the year, month, day or moment that `text` names."""
    try:
        if not (match := CALENDAR_SPAN.fullmatch(text) or COMPACT_DAY.fullmatch(text)):
            moment = in_utc(dt.datetime.fromisoformat(text))
            return moment, moment
        year, month, day = match.groups()
        start = in_utc(dt.datetime(int(year), int(month or 1), int(day or 1), tzinfo=dt.UTC))
    except ValueError as error:
        message = f"“{text[:40]}” is not a date. Write it year first, as in 2026-05-03."
        raise InvalidInputError(message) from error
    later = start + dt.timedelta(days=1 if day else 31 if month else 366)
    return start, (later if day else later.replace(day=1)) - SECOND


def _first_second(value: object) -> object:
    return (_span(value.strip())[0] if value.strip() else None) if isinstance(value, str) else value


def _last_second(value: object) -> object:
    return (_span(value.strip())[1] if value.strip() else None) if isinstance(value, str) else value


type Utc = Annotated[dt.datetime, AfterValidator(in_utc)]


class Period(BaseModel):
    """Both ends count. A year, a month or a day stands for the whole of it, in UTC."""

    model_config = ConfigDict(frozen=True)

    since: Annotated[Utc | None, BeforeValidator(_first_second)] = None
    until: Annotated[Utc | None, BeforeValidator(_last_second)] = None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise InvalidInputError("The period ends before it starts.")
        return self

    def covers(self, moment: dt.datetime) -> bool:
        return (self.since or moment) <= moment <= (self.until or moment)


class Scope(Period):
    count: int | None = Field(None, ge=1, lt=2**31, description="Only this many of the newest.")
