"""Fetches a wiki page into the store while someone waits at a terminal."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.cli.site import open_database
from factdesk import limits
from factdesk.errors import SetbackError, TryLaterError
from factdesk.settings import Settings
from factdesk.store.database import Database
from factdesk.store.history.classifying import classify_span
from factdesk.store.history.fetching import fetch_more, start_fetch
from factdesk.store.history.records import page_origin
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import StoredPage
from factdesk.store.wiki_access import open_wiki
from factdesk.wiki.address import Address
from factdesk.wiki.edits import Classify
from factdesk.wiki.history import Revision
from factdesk.wiki.origin import Origin
from factdesk.wiki.pace import Urgency
from factdesk.wiki.scope import Scope
from factdesk.wiki.snapshot import Snapshot

NO_CONTACT = (
    "Wikimedia allows 10 requests a minute without a contact, and 200 with one. "
    "Set FACTDESK_CONTACT to your email address or user page."
)


def fetch_page(settings: Settings, address: Address, scope: Scope) -> tuple[Origin, Span]:
    console = Console(stderr=True, markup=False, highlight=False)
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with open_database() as database, progress:
        wiki = open_wiki(settings, database)
        if wiki.api.site(address.lang).is_wikimedia and not wiki.api.contact:
            console.print(NO_CONTACT)
        task = progress.add_task("Fetching revisions", total=None)
        fetch = patiently(partial(start_fetch, database, wiki, address, scope), console)
        background = open_wiki(settings, database, Urgency.BACKGROUND)
        while not fetch.done:
            client = wiki if fetch.awaited else background
            fetch = patiently(partial(fetch_more, database, client, fetch), console)
            with database.read() as session:
                ready, total = fetch.ready.size(session), fetch.span.size(session)
            progress.update(task, completed=ready, total=total)
        with database.read() as session:
            return page_origin(
                session.get_one(StoredPage, fetch.span.page_id), settings
            ), fetch.span


def stored_pairs(
    settings: Settings, span: Span, classify: Classify
) -> Iterator[tuple[Snapshot, Revision | None]]:
    with closing(Database(settings)) as database, database.read() as session:
        yield from classify_span(session, span, classify)


def patiently[T](request: Callable[[], T], console: Console) -> T:
    setbacks = 0
    while True:
        try:
            return request()
        except TryLaterError as error:
            if isinstance(error, SetbackError):
                if (setbacks := setbacks + 1) == limits.SETBACKS_IN_A_ROW:
                    raise
                console.print(f"{error} Trying again in {error.seconds:.0f} s.")
            time.sleep(error.seconds)
