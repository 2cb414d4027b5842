"""Fetches a wiki page's history into the store, newest first, one request at a time.

Revisions are listed without text, 500 to a request, and only the texts that the store lacks are
fetched. Listing again is also how a refresh learns what the wiki has hidden since.
"""

import datetime as dt
from dataclasses import dataclass, field, replace
from itertools import takewhile

from sqlalchemy import exists, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from factdesk import limits
from factdesk.errors import TooLargeError, TryLaterError
from factdesk.store.base import now
from factdesk.store.database import Database
from factdesk.store.history.revisions import Report, forget_revisions, reconcile
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import (
    AFTER_ALL,
    BEFORE_ALL,
    StoredPage,
    StoredRevision,
    StoredText,
    lock_page,
)
from factdesk.wiki.address import Address
from factdesk.wiki.api import WikiError
from factdesk.wiki.client import (
    MOST_WITH_TEXT,
    MOST_WITHOUT_TEXT,
    Batch,
    FoundPage,
    MissingPageError,
    Wiki,
    from_id,
    from_time,
)
from factdesk.wiki.excerpt import MARGIN
from factdesk.wiki.scope import Scope
from factdesk.wiki.snapshot import Snapshot

# Few enough to arrive quickly from a long page, since someone is waiting for them.
FIRST_TEXTS = 26
EPOCH = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)
IDS_PER_SECOND = 2**32

_LACKS_TEXT = ~exists().where(
    StoredText.page_id == StoredRevision.page_id, StoredText.position == StoredRevision.position
)


@dataclass(frozen=True, kw_only=True)
class Fetch:
    """How far one visit has come.

    Other visits leave gaps, so it takes the stored revisions to be complete only where it has
    listed them itself.
    """

    scope: Scope
    # The part of `listed` that the scope asks for, and the part of that which can be classified.
    span: Span
    ready: Span
    listed: Span | None = None
    # Where the listing goes on. None when it has gone far enough.
    resume: dict[str, str] | None = field(default_factory=dict)
    awaited: bool = True
    # Stored revisions outside `listed` are checked too, from here back.
    checked_to: int = AFTER_ALL
    done: bool = False


def start_fetch(database: Database, wiki: Wiki, address: Address, scope: Scope) -> Fetch:
    try:
        found = wiki.find(address)
    except MissingPageError:
        _forget_if_deleted(database, wiki, address)
        raise
    try:
        page_id = _store_page(database, wiki, found)
    except IntegrityError:
        # Another job stored the page first.
        page_id = _store_page(database, wiki, found)
    return Fetch(scope=scope, span=Span(page_id), ready=Span(page_id))


def fetch_more(database: Database, wiki: Wiki, fetch: Fetch) -> Fetch:
    """Make the next request. Repeating it after a crash does no harm."""
    with database.read() as session:
        page = session.get_one(StoredPage, fetch.span.page_id)
        lacking = _lacking_texts(session, fetch)
        unchecked = _next_unchecked(session, fetch)
    source = _Source(database, wiki, page)
    if lacking and (fetch.awaited or fetch.resume is None):
        limit = FIRST_TEXTS if fetch.awaited else MOST_WITH_TEXT
        start = from_id(lacking[0].id)
        source.read(start, limit=min(len(lacking), limit), last=lacking[0].position, text=True)
        fetch = replace(fetch, awaited=False)
    elif fetch.resume is not None:
        fetch = _list_more(source, fetch, fetch.resume)
    elif unchecked:
        start = from_time(unchecked.timestamp)
        checked, _ = source.read(start, limit=MOST_WITHOUT_TEXT, last=unchecked.position, add=False)
        fetch = replace(fetch, checked_to=min(checked.first, unchecked.position), awaited=False)
    else:
        fetch = replace(fetch, done=True)
    with database.read() as session:
        return replace(fetch, ready=_ready(session, fetch))


def refuse_overlong(revisions: int) -> None:
    if revisions > limits.HISTORY_REVISIONS:
        most = f"{limits.HISTORY_REVISIONS:,}"
        raise TooLargeError(f"The history has over {most} revisions. Ask for a part of it.")


@dataclass(frozen=True)
class _Source:
    """A stored page as it was just before a request, and the wiki that it comes from."""

    database: Database
    wiki: Wiki
    page: StoredPage

    def ask(self, start: dict[str, str], *, limit: int, text: bool = False) -> Batch:
        assert self.page.wiki_id is not None
        lang, wiki_id = self.page.lang, self.page.wiki_id
        return self.wiki.revisions(lang, wiki_id, limit=limit, text=text, start=start)

    def read(
        self,
        start: dict[str, str],
        *,
        limit: int,
        last: int | None,
        text: bool = False,
        add: bool = True,
    ) -> tuple[Span, dict[str, str] | None]:
        """Store a batch that should reach up to `last`. Gives what it covered, and its `resume`."""
        batch = self.ask(start, limit=limit, text=text)
        if not batch.snapshots and batch.resume is not None:
            raise WikiError("The wiki gave none of the revisions that it says it has.")
        creation = batch.snapshots[-1] if batch.snapshots and batch.resume is None else None
        reports = {
            _position(each): Report(each, batch.digests.get(each.id), creates=each is creation)
            for each in batch.snapshots
        }
        first = BEFORE_ALL if batch.resume is None else min(reports)
        span = Span(self.page.id, first, max([*reports, BEFORE_ALL if last is None else last]))
        with self.database.write() as session:
            page = lock_page(session, self.page.id)
            if page.purges != self.page.purges:
                raise TryLaterError("This answer may show what has been hidden since.", seconds=0)
            reconcile(session, page, reports, first=span.first, last=span.last, add=add)
        return span, batch.resume


def _position(snapshot: Snapshot) -> int:
    """A wiki orders revisions by time, and within one second by id."""
    seconds = int((snapshot.timestamp - EPOCH).total_seconds())
    return seconds * IDS_PER_SECOND + snapshot.id % IDS_PER_SECOND


def _list_more(source: _Source, fetch: Fetch, start: dict[str, str]) -> Fetch:
    scope, listed = fetch.scope, fetch.listed
    if scope.until and not start:
        # An edit at the end of the period may have been reverted just after it.
        later = source.ask(from_time(scope.until) | {"rvdir": "newer"}, limit=MARGIN + 1).snapshots
        return replace(fetch, resume=from_id(later[-1].id) if later else from_time(scope.until))
    limit = MOST_WITHOUT_TEXT if listed or not scope.count else scope.count + 2 * MARGIN + 1
    batch, resume = source.read(start, limit=limit, last=listed.first - 1 if listed else None)
    # If the first listing led to no request for texts, the newest edits are on show already.
    awaited = fetch.awaited and listed is None
    listed = replace(listed or batch, first=batch.first)
    with source.database.read() as session:
        span = listed.narrowed(session, scope)
        refuse_overlong(span.size(session))
        far_enough = resume is None or _has_margin(session, listed, span, scope)
    resume = None if far_enough else resume
    return replace(fetch, listed=listed, span=span, resume=resume, awaited=awaited)


def _has_margin(session: Session, listed: Span, span: Span, scope: Scope) -> bool:
    """Whether enough is listed before the span to compare and mark its oldest revisions."""
    if span.empty:
        older = listed.narrowed(session, Scope(until=scope.since or EPOCH))
    else:
        older = replace(listed, last=span.first - 1)
    return older.size(session) >= MARGIN and older.readable_end(session, newest=True) is not None


def _needed(session: Session, fetch: Fetch) -> Span:
    return fetch.span.with_base(session, floor=fetch.listed.first) if fetch.listed else fetch.span


def _lacking_texts(session: Session, fetch: Fetch) -> list[StoredRevision]:
    """The newest run of revisions whose texts are needed and not stored, newest first."""
    needed = _needed(session, fetch)
    newest = needed.readable_end(session, _LACKS_TEXT, newest=True)
    if newest is None:
        return []
    query = select(StoredRevision, _LACKS_TEXT).where(replace(needed, last=newest).rows)
    rows = session.execute(query.order_by(StoredRevision.position.desc()).limit(MOST_WITH_TEXT))
    return [row for row, _ in takewhile(lambda pair: pair[1], rows.all())]


def _ready(session: Session, fetch: Fetch) -> Span:
    """A revision can be classified once the readable text before it is there too."""
    needed = _needed(session, fetch)
    lacking = needed.readable_end(session, _LACKS_TEXT, newest=True)
    if lacking is None and fetch.resume is None:
        return fetch.span
    complete = needed if lacking is None else replace(needed, first=lacking + 1)
    base = complete.readable_end(session, newest=False)
    return Span(needed.page_id) if base is None else replace(needed, first=base + 1)


def _next_unchecked(session: Session, fetch: Fetch) -> StoredRevision | None:
    if fetch.listed is None or fetch.checked_to == BEFORE_ALL:
        return None
    page_id, listed = fetch.span.page_id, fetch.listed
    newer = Span(page_id, listed.last + 1, fetch.checked_to - 1)
    older = Span(page_id, BEFORE_ALL, max(min(listed.first, fetch.checked_to) - 1, BEFORE_ALL))
    newest = select(StoredRevision).order_by(StoredRevision.position.desc()).limit(1)
    return session.scalar(newest.where(newer.rows)) or session.scalar(newest.where(older.rows))


def _store_page(database: Database, wiki: Wiki, found: FoundPage) -> int:
    key = {"api": wiki.api.site(found.lang).api, "lang": found.lang, "wiki_id": found.id}
    with database.write() as session:
        page = session.scalar(select(StoredPage).filter_by(**key)) or StoredPage(**key, linked=True)
        page.title, page.visited_at = found.title, now()
        session.add(page)
    return page.id


def _forget_if_deleted(database: Database, wiki: Wiki, address: Address) -> None:
    """A title can also be missing because its page has moved, so the wiki is asked by number."""
    named = {"wiki_id": address.page_id} if address.page_id else {"title": address.title}
    query = select(StoredPage).filter_by(api=wiki.api.site(address.lang).api, **named)
    with database.read() as session:
        pages = session.scalars(query).all()
    for page in pages:
        try:
            _Source(database, wiki, page).ask({}, limit=1)
        except MissingPageError:
            with database.write() as session:
                forget_revisions(session, lock_page(session, page.id))
