"""A site's labels and stored results, as the rows that each kind of model reads."""

from itertools import chain, islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from factdesk.review import content
from factdesk.review.quality import count_settled
from factdesk.review.results import candidates_in, reviewable_jobs
from factdesk.review.training import training_rows
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Job, Status
from factdesk.store.stories import StoryRecord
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
    return sum(count_settled(session, LABELLED_AS[kind]).values())


def labelled_examples(session: Session, kind: Kind) -> list[Example]:
    row_type = model_class(kind).row_type
    return [
        Example(found.key, row_type.model_validate(found.row), found.labels)
        for found in training_rows(session, LABELLED_AS[kind])
    ]


def shared_results(session: Session, kind: Kind, *, limit: int) -> list[Job]:
    """The newest finished results of this kind of model that annotators may see."""
    query = reviewable_jobs(LABELLED_AS[kind]).where(Job.status == Status.DONE)
    if kind == "judge":
        query = query.where(StoryRecord.target.is_not(None))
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
    for candidate in candidates_in(session, job_id, LABELLED_AS[kind], revisions=NEWEST_REVISIONS):
        story, part = candidate.subject.story, candidate.subject.content
        whole = story or part
        lacks_evidence = isinstance(part, content.MatchContent) and not part.evidence
        if whole.key not in examples and not lacks_evidence:
            row = row_type.model_validate(whole.model_dump(exclude_none=True))
            examples[whole.key] = Example(story.identity if story else part.key, row)
    return list(examples.values())[-ROWS_PER_RESULT:]


def page_of(session: Session, job_id: str | None) -> tuple[int, int] | None:
    """A history's page, and how often the wiki has hidden some of its text."""
    query = select(StoredPage.id, StoredPage.purges).join(HistoryRecord)
    found = session.execute(query.where(HistoryRecord.id == job_id)).first()
    return (found.id, found.purges) if found else None
