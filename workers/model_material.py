"""A site's labels and stored results, as the rows that each kind of model reads."""

from collections.abc import Iterator
from itertools import chain, islice

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from factdesk.review import content
from factdesk.review.candidates import (
    Candidate,
    edit_candidates,
    match_candidates,
    sentence_candidates,
)
from factdesk.review.results import reviewable_jobs
from factdesk.review.training import training_rows
from factdesk.store.history.classifying import read_classified
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Job, Status
from factdesk.store.review import Item
from factdesk.store.stories import StoryRecord
from factdesk.wiki.history import Page
from factdesk.wiki.scope import Scope
from models.examples import Example
from models.model import model_class
from models.versions import Kind

LABELLED_AS: dict[Kind, content.Kind] = {
    "scorer": content.Kind.SENTENCE,
    "classifier": content.Kind.EDIT,
    "judge": content.Kind.MATCH,
}
NEWEST_REVISIONS = 100
ROWS_PER_RESULT = 300
REHEARSED_RESULTS = 200
REHEARSED_ROWS = 3_000


def count_labels(session: Session, kind: Kind) -> int:
    settled = (Item.kind == LABELLED_AS[kind]) & Item.label.is_not(None)
    return session.scalar(select(func.count()).where(settled)) or 0


def labelled_examples(session: Session, kind: Kind) -> list[Example]:
    row_type = model_class(kind).row_type
    return [
        Example(found.key, row_type.model_validate(found.row), found.labels)
        for found in training_rows(session, LABELLED_AS[kind])
    ]


def shared_results(session: Session, kind: Kind, *, limit: int) -> list[Job]:
    """The newest finished results of this kind of model that annotators may see."""
    query = reviewable_jobs(LABELLED_AS[kind]).where(Job.status == Status.DONE)
    return list(session.scalars(query.order_by(Job.created_at.desc()).limit(limit)))


def rehearsal_examples(session: Session, kind: Kind) -> list[Example]:
    jobs = shared_results(session, kind, limit=REHEARSED_RESULTS)
    examples = chain.from_iterable(result_examples(session, kind, job.id) for job in jobs)
    return list(islice(examples, REHEARSED_ROWS))


def latest_result(session: Session, kind: Kind) -> str | None:
    jobs = shared_results(session, kind, limit=REHEARSED_RESULTS)
    return next((job.id for job in jobs if result_examples(session, kind, job.id)), None)


def result_examples(session: Session, kind: Kind, job_id: str) -> list[Example]:
    """A result's text without labels, in its order, under the keys that its labels would have."""
    row_type = model_class(kind).row_type
    examples: dict[str, Example] = {}
    for candidate in _candidates(session, kind, job_id):
        story, part = candidate.subject.story, candidate.subject.content
        whole = story or part
        if whole.key not in examples:
            row = row_type.model_validate(whole.model_dump(exclude_none=True))
            examples[whole.key] = Example(story.identity if story else part.key, row)
    return list(examples.values())[-ROWS_PER_RESULT:]


def _candidates(session: Session, kind: Kind, job_id: str) -> Iterator[Candidate]:
    if kind == "classifier":
        yield from _edits(session, job_id)
    elif (record := session.get(StoryRecord, job_id)) and record.story:
        if kind == "scorer":
            yield from sentence_candidates(record.story)
        else:
            yield from filter(_has_evidence, match_candidates(record.story).values())


def _has_evidence(candidate: Candidate) -> bool:
    found = candidate.subject.content
    return isinstance(found, content.MatchContent) and bool(found.evidence)


def _edits(session: Session, job_id: str) -> Iterator[Candidate]:
    record = session.get(HistoryRecord, job_id)
    if record is None or record.span is None or record.model is None:
        return
    stored = session.get_one(StoredPage, record.page_id)
    page = Page(title=stored.title, lang=stored.lang)
    newest = record.span.narrowed(session, Scope(count=NEWEST_REVISIONS))
    for _, revision in read_classified(session, record.model, newest.rows):
        yield from edit_candidates(page, revision, anonymous=False, model=record.model)
