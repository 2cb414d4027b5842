"""Finds the revisions of a history that a reader's filters select."""

import datetime as dt
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import batched
from typing import Annotated, NamedTuple

from cachetools import LRUCache, cached
from pydantic import BeforeValidator, Field
from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import Session

from factdesk import limits
from factdesk.store.history.classifying import by_model, read_classified
from factdesk.store.history.spans import Span, within
from factdesk.store.history.tables import (
    LEAD,
    Classification,
    StoredBlocks,
    StoredPage,
    StoredRevision,
)
from factdesk.wiki.history import Category, Revision
from factdesk.wiki.scope import Period

POSITIONS_PER_QUERY = 500
FILTER_CHARACTERS = 300
REMEMBERED_ROWS = 2 * limits.HISTORY_REVISIONS
# A short answer still takes room, for its key.
LEAST_ROWS = 100


def _split_on_commas(value: str | list[str]) -> list[str]:
    joined = value if isinstance(value, str) else ",".join(value)
    return joined.lower().replace(",", " ").split()


class Filters(Period):
    category: Annotated[list[Category], BeforeValidator(_split_on_commas)] = Field(
        default_factory=list, description="Any of these."
    )
    user: str = Field("", max_length=FILTER_CHARACTERS, description="The editor's name.")
    section: str = Field("", max_length=FILTER_CHARACTERS, description=f"A heading, or `{LEAD}`.")
    text: str = Field("", max_length=FILTER_CHARACTERS, description="In the change or summary.")
    hide_reverts: bool = Field(False, description="Leave out reverts, and what they undid.")


class Hit(NamedTuple):
    position: int
    timestamp: dt.datetime
    category: Category | None


def _question(session: Session, span: Span, *arguments: object, **options: object) -> Hashable:
    page = session.get_one(StoredPage, span.page_id)
    # SQLite can give a deleted page's id to another, which `visited_at` tells apart.
    return page.visited_at, page.serial, repr((span, arguments, options))


def _until_page_changes[**P, T](query: Callable[P, list[T]]) -> Callable[P, list[T]]:
    """Share among readers the answer to a query that reads a whole history. Do not change it."""
    answers: LRUCache[Hashable, list[T]] = LRUCache(
        REMEMBERED_ROWS, getsizeof=lambda rows: len(rows) + LEAST_ROWS
    )
    return cached(answers, key=_question, condition=threading.Condition())(query)


@_until_page_changes
def find_hits(session: Session, span: Span, model: str, filters: Filters) -> list[Hit]:
    """The matching revisions, oldest first."""
    query = (
        select(StoredRevision.position, StoredRevision.timestamp, Classification.category)
        .join(Classification, by_model(model))
        .where(span.rows, *_conditions(filters))
        .order_by(StoredRevision.position)
    )
    return list(map(Hit._make, session.connection().execute(query).all()))


def read_hits(
    session: Session, page_id: int, model: str, hits: Sequence[Hit]
) -> Iterator[Revision]:
    for some in batched((hit.position for hit in hits), POSITIONS_PER_QUERY, strict=False):
        chosen = StoredRevision.page_id == page_id, StoredRevision.position.in_(some)
        yield from (revision for _, revision in read_classified(session, model, *chosen))


def read_revision(session: Session, span: Span, model: str, revision_id: int) -> Revision | None:
    found = list(read_classified(session, model, span.rows, StoredRevision.id == revision_id))
    return found[0][1] if found else None


@_until_page_changes
def busiest_users(session: Session, span: Span, *, limit: int) -> list[str]:
    query = select(StoredRevision.user).where(span.rows).group_by(StoredRevision.user)
    return list(filter(None, session.scalars(query.order_by(func.count().desc()).limit(limit))))


@_until_page_changes
def busiest_sections(session: Session, span: Span, model: str, *, limit: int) -> list[str]:
    inside = Classification.between(span.page_id, span.first, span.last)
    lists = select(Classification.sections).where(inside, Classification.model == model)
    commonest = lists.group_by(Classification.sections).order_by(func.count().desc()).limit(limit)
    return list(filter(None, dict.fromkeys("".join(session.scalars(commonest)).split("\n"))))


def _conditions(filters: Filters) -> Iterator[ColumnElement[bool]]:
    yield from within(filters)
    if filters.category:
        yield Classification.category.in_(filters.category)
    if user := " ".join(filters.user.replace("_", " ").split()):
        # A wiki starts every name with a capital, whatever was typed.
        yield StoredRevision.user.in_({filters.user, user, user[0].upper() + user[1:]})
    if section := filters.section.strip():
        yield Classification.sections.icontains(f"\n{section}\n", autoescape=True)
    if text := filters.text.strip():
        yield exists().where(
            StoredBlocks.page_id == Classification.page_id,
            StoredBlocks.position == Classification.position,
            StoredBlocks.model == Classification.model,
            StoredBlocks.words.contains(text.casefold(), autoescape=True),
        )
    if filters.hide_reverts:
        yield ~StoredRevision.reverts & ~StoredRevision.reverted
