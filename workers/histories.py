"""A history's job: find the page or import the export, then fetch and classify by turns."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete

from factdesk import limits
from factdesk.errors import SetbackError, TooLargeError
from factdesk.store.history.classifying import classify_more, count_classified
from factdesk.store.history.fetching import Fetch, fetch_more, start_fetch
from factdesk.store.history.importing import import_batches, store_batch, uploaded_page
from factdesk.store.history.records import HistoryRecord, Upload, drop_unused_classifications
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Job, Priority, Queue
from factdesk.store.wiki_access import open_wiki
from factdesk.wiki.address import Address, parse_address
from factdesk.wiki.api import WikiUnreachableError
from factdesk.wiki.client import UnclearPageError, Wiki
from factdesk.wiki.export import BadExportError, read_export
from factdesk.wiki.history import Page
from factdesk.wiki.pace import Urgency
from factdesk.wiki.scope import Scope
from workers.services import Services
from workers.steps import Step, Work, step
from workers.submit import TITLE_LENGTH, restart, submit
from workers.timelines import build_timeline

KIND = "history"
UNREACHABLE_SECONDS = 5
IMPORT_SECONDS = 5
# An import step must read past what earlier ones stored. Working this many times as long as that
# took keeps the whole import linear.
WORK_PER_SKIP = 8


def submit_history(
    services: Services, name: str, *, lang: str | None, scope: Scope, visitor: str | None
) -> Job:
    """Start on the page that `name`, a title or an address, leads to."""
    address = parse_address(name, api=services.settings.wiki_api, lang=lang)
    return submit(
        services,
        find_page,
        lambda job_id: HistoryRecord(id=job_id, name=name, address=address, scope=scope),
        kind=KIND,
        title=address.title or name,
        identity=f"{address} {scope}".encode(),
        visitor=visitor,
    )


def submit_export(
    services: Services,
    content: bytes,
    *,
    name: str,
    title: str | None,
    scope: Scope,
    share: bool,
    visitor: str | None,
    invented: bool = False,
) -> Job:
    def record(job_id: str) -> HistoryRecord:
        upload = Upload(title=title, content=content)
        return HistoryRecord(
            id=job_id, name=name, scope=scope, invented=invented, reviewable=share, upload=upload
        )

    identity = (
        hashlib.sha256(content).digest() + repr((name, title, scope, share, invented)).encode()
    )
    return submit(
        services, import_export, record, kind=KIND, title=name, identity=identity, visitor=visitor
    )


def refresh_history(services: Services, record: HistoryRecord) -> None:
    """Fetch what is new or was left, and classify with the current model, at the same address."""
    restart(services, record.id, find_page if record.address else import_export)


@step(Queue.FETCH)
def find_page(work: Work) -> Step | None:
    record = _record(work)
    assert record.address
    with _asking_the_wiki(work, Urgency.AWAITED) as wiki:
        fetch = start_fetch(work.services.database, wiki, record.address, record.scope)
    with work.write() as (session, job):
        page = session.get_one(StoredPage, fetch.span.page_id)
        record = session.get_one(HistoryRecord, job.id)
        record.fetch, record.page_id, record.choices = fetch, page.id, None
        # A refresh must come back to this page, whatever becomes of its title.
        record.address = Address(lang=page.lang, page_id=page.wiki_id, follow_redirect=False)
        job.title, job.priority = page.title[:TITLE_LENGTH], Priority.AWAITED
    return fetch_revisions


@step(Queue.FETCH)
def fetch_revisions(work: Work) -> Step | None:
    record = _record(work)
    assert record.fetch
    urgency = Urgency.AWAITED if record.fetch.awaited else Urgency.BACKGROUND
    with _asking_the_wiki(work, urgency) as wiki:
        fetch = fetch_more(work.services.database, wiki, record.fetch)
    with work.write() as (session, job):
        record = session.get_one(HistoryRecord, job.id)
        record.fetch = fetch
        if fetch.listed:
            record.span = fetch.span
    return classify_revisions if fetch.listed else fetch_revisions


@step(Queue.FETCH)
def import_export(work: Work) -> Step | None:
    with work.read() as session:
        upload = session.get_one(HistoryRecord, work.job_id).upload
        if upload is None:
            return _without_upload(work)
        content, title = upload.content, upload.title
    try:
        page_id, finished = _import_for_a_while(work, content, title)
    except BadExportError, TooLargeError:
        with work.write() as (session, job):
            session.get_one(HistoryRecord, job.id).upload = None
            session.execute(delete(StoredPage).filter_by(job_id=job.id))
        raise
    if not finished:
        return import_export
    with work.write() as (session, job):
        record = session.get_one(HistoryRecord, job.id)
        span = Span.whole(page_id).narrowed(session, record.scope)
        record.fetch = Fetch(scope=record.scope, span=span, ready=span, awaited=False, done=True)
        record.upload, record.page_id, record.span = None, page_id, span
    return classify_revisions


@step(Queue.MODEL)
def classify_revisions(work: Work) -> Step | None:
    from models.classifier.model import Classifier

    classifier = work.models.get(Classifier)
    record = _record(work)
    assert record.fetch
    fetch, model = record.fetch, classifier.name
    if record.model != model:
        # Naming the model first keeps another job from dropping its classifications as unused.
        with work.write() as (session, job):
            session.get_one(HistoryRecord, job.id).model = model
    more = classify_more(work.services.database, fetch.ready, model, classifier.classify)
    with work.read() as session:
        progress, total = count_classified(session, fetch.span, model), fetch.span.size(session)
    with work.write() as (session, job):
        job.progress, job.total = progress, total
        job.priority = Priority.BACKGROUND if progress else Priority.AWAITED
        if fetch.done and not more:
            drop_unused_classifications(session, fetch.span.page_id)
    if more:
        return classify_revisions
    return build_timeline if fetch.done else fetch_revisions


def _record(work: Work) -> HistoryRecord:
    with work.read() as session:
        return session.get_one(HistoryRecord, work.job_id)


def _without_upload(work: Work) -> Step:
    if _record(work).fetch is None:
        raise BadExportError("The file could not be read and was not kept. Upload it again.")
    return classify_revisions


def _import_for_a_while(work: Work, content: bytes, title: str | None) -> tuple[int, bool]:
    """The page's id, and whether the end of the export was reached."""
    began, deadline = time.monotonic(), None
    export = read_export(content, title=title, max_bytes=limits.EXPORT_UNPACKED_BYTES)
    with work.write() as (session, job):
        page_id = uploaded_page(session, job.id, export).id
        stored = Span.whole(page_id).size(session)
        job.title = export.page.title[:TITLE_LENGTH]
    for batch in import_batches(export, start=stored):
        now = time.monotonic()
        deadline = deadline or now + max(IMPORT_SECONDS, WORK_PER_SKIP * (now - began))
        with work.write() as (session, job):
            store_batch(session, page_id, batch)
            job.progress = max(batch) + 1
        if time.monotonic() > deadline:
            return page_id, False
    return page_id, True


@contextmanager
def _asking_the_wiki(work: Work, urgency: Urgency) -> Iterator[Wiki]:
    """Keeps the pages that may be meant, and rides out a wiki that drops away halfway."""
    try:
        yield open_wiki(work.services.settings, work.services.database, urgency)
    except UnclearPageError as error:
        with work.write() as (session, job):
            choices = [Page(title=title, lang=error.lang) for title in error.choices]
            session.get_one(HistoryRecord, job.id).choices = choices
        raise
    except WikiUnreachableError as error:
        if urgency is Urgency.AWAITED:
            raise
        raise SetbackError(str(error), seconds=UNREACHABLE_SECONDS) from error
