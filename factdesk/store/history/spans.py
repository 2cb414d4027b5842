"""Runs of a page's stored revisions."""

from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from factdesk.store.history.tables import AFTER_ALL, BEFORE_ALL, StoredRevision
from factdesk.wiki.scope import Period, Scope


@dataclass(frozen=True, slots=True)
class Span:
    """The revisions from position `first` to `last`. By default there are none."""

    page_id: int
    first: int = 1
    last: int = 0

    @classmethod
    def whole(cls, page_id: int) -> Span:
        return cls(page_id, BEFORE_ALL, AFTER_ALL)

    @property
    def rows(self) -> ColumnElement[bool]:
        return StoredRevision.between(self.page_id, self.first, self.last)

    @property
    def empty(self) -> bool:
        return self.first > self.last

    def size(self, session: Session) -> int:
        return session.scalar(select(func.count()).where(self.rows)) or 0

    def narrowed(self, session: Session, scope: Scope) -> Span:
        """The part of this span that `scope` asks for."""
        wanted = select(StoredRevision.position).where(self.rows, *within(scope))
        newest = wanted.order_by(StoredRevision.position.desc()).limit(scope.count).subquery()
        ends = select(func.min(newest.c.position), func.max(newest.c.position))
        first, last = session.execute(ends).one()
        return Span(self.page_id) if first is None else Span(self.page_id, first, last)

    def readable_end(
        self, session: Session, *conditions: ColumnElement[bool], newest: bool
    ) -> int | None:
        """The position of the newest or oldest revision whose text is not withheld."""
        order = StoredRevision.position.desc() if newest else StoredRevision.position.asc()
        query = select(StoredRevision.position).where(self.rows, StoredRevision.digest.is_not(None))
        return session.scalar(query.where(*conditions).order_by(order).limit(1))

    def with_base(self, session: Session, *, floor: int = BEFORE_ALL) -> Span:
        """This span and back to the text that its first revision is compared with."""
        base = Span(self.page_id, floor, self.first - 1).readable_end(session, newest=True)
        return self if base is None or self.empty else replace(self, first=base)


def within(period: Period) -> list[ColumnElement[bool]]:
    since = [StoredRevision.timestamp >= period.since] if period.since else []
    return since + ([StoredRevision.timestamp <= period.until] if period.until else [])
