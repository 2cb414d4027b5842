"""Reads stored results as candidates. Only `candidates_in` reads text that was not shared."""

import random
from collections.abc import Collection
from operator import attrgetter

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session

from factdesk.review.candidates import (
    Candidate,
    Picks,
    edit_candidates,
    match_candidates,
    pick_from_story,
    sentence_candidates,
)
from factdesk.review.content import Kind
from factdesk.store.history.classifying import by_model, read_classified
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import Classification, StoredPage, StoredRevision
from factdesk.store.jobs import Job
from factdesk.store.stories import StoryRecord
from factdesk.wiki.history import Page
from factdesk.wiki.scope import Scope

UNSURE_PER_HISTORY = 150
RANDOM_PER_HISTORY = 50


def reviewable_jobs(kind: Kind) -> Select[Job]:
    if kind is Kind.EDIT:
        return select(Job).join(HistoryRecord).where(HistoryRecord.reviewable)
    return select(Job).join(StoryRecord).where(StoryRecord.reviewable)


def is_reviewable(session: Session, job_id: str, kind: Kind) -> bool:
    return session.scalar(reviewable_jobs(kind).where(Job.id == job_id)) is not None


def candidates_at(
    session: Session, job_id: str, kind: Kind, places: Collection[tuple[int, ...]]
) -> dict[tuple[int, ...], Candidate]:
    """A place is a sentence's index, or a revision's id and the index of its block."""
    if not is_reviewable(session, job_id, kind):
        return {}
    if kind is Kind.EDIT:
        wanted = StoredRevision.id.in_({place[0] for place in places})
        revisions = _edits(session, session.get_one(HistoryRecord, job_id), wanted)
        found: dict[tuple[int, ...], Candidate] = {
            (revision_id, index): candidate
            for revision_id, blocks in revisions
            for index, candidate in enumerate(blocks)
        }
    else:
        found = {(index,): one for index, one in _in_story(session, job_id, kind).items()}
    return {place: found[place] for place in places if place in found}


def candidates_in(session: Session, job_id: str, kind: Kind, *, revisions: int) -> list[Candidate]:
    """All of a story, or a history's newest `revisions`, for one who has the result's address."""
    if kind is not Kind.EDIT:
        return list(_in_story(session, job_id, kind).values())
    record = session.get(HistoryRecord, job_id)
    if record is None or record.span is None:
        return []
    newest = record.span.narrowed(session, Scope(count=revisions))
    return [block for _, blocks in _edits(session, record, newest.rows) for block in blocks]


def pick(session: Session, job_id: str, kind: Kind) -> Picks:
    """What the queue should take from one of the `reviewable_jobs`."""
    if kind is Kind.EDIT:
        return _pick_from_history(session, session.get_one(HistoryRecord, job_id))
    candidates = _in_story(session, job_id, kind).values()
    return pick_from_story(list(candidates))


def withheld_edits(session: Session, job_id: str) -> tuple[str, dict[int, set[str]]]:
    """A history's language, and what can still be seen of each revision that the wiki hid part of.

    That is the keys of its blocks. The revision after a hidden text counts too: its diff showed it.
    """
    record = session.get_one(HistoryRecord, job_id)
    if record.address is None or record.span is None:
        return "", {}
    after_hidden = func.lag(StoredRevision.digest.is_(None)).over(order_by=StoredRevision.position)
    hidden = StoredRevision.digest.is_(None) | StoredRevision.comment.is_(None)
    rows = session.execute(select(StoredRevision.id, hidden, after_hidden).where(record.span.rows))
    visible: dict[int, set[str]] = {at: set() for at, *reasons in rows if any(reasons)}
    for at, blocks in _edits(session, record, StoredRevision.id.in_(visible)):
        visible[at] = {block.subject.content.key for block in blocks}
    return record.address.lang, visible


def _in_story(session: Session, job_id: str, kind: Kind) -> dict[int, Candidate]:
    story = session.scalar(select(StoryRecord.story).filter_by(id=job_id))
    if story is None:
        return {}
    return (
        match_candidates(story)
        if kind is Kind.MATCH
        else dict(enumerate(sentence_candidates(story)))
    )


def _pick_from_history(session: Session, record: HistoryRecord) -> Picks:
    """Only the picked revisions' blocks are read. In the sample, each revision counts alike."""
    if record.span is None or record.model is None:
        return Picks()
    query = select(StoredRevision.id).join(Classification, by_model(record.model))
    query = query.where(record.span.rows, Classification.category.is_not(None))
    ranked = session.scalars(query.order_by(Classification.confidence)).all()
    if not ranked:
        return Picks()
    unsure = set(ranked[:UNSURE_PER_HISTORY])
    drawn = set(random.sample(ranked, min(RANDOM_PER_HISTORY, len(ranked))))
    revisions = _edits(session, record, StoredRevision.id.in_(unsure | drawn))
    return Picks(
        [min(blocks, key=attrgetter("confidence")) for at, blocks in revisions if at in unsure],
        [random.choice(blocks) for at, blocks in revisions if at in drawn],
        len(ranked) / len(drawn),
    )


def _edits(
    session: Session, record: HistoryRecord, wanted: ColumnElement[bool]
) -> list[tuple[int, list[Candidate]]]:
    """The id and the blocks of each wanted revision that has any."""
    if record.span is None or record.model is None:
        return []
    # The lock keeps a purge from passing between reading these blocks and storing their copies.
    stored = session.get_one(StoredPage, record.span.page_id, with_for_update={"read": True})
    page, model = Page(title=stored.title, lang=stored.lang), record.model
    by_ip = select(StoredRevision.id).where(record.span.rows, wanted, StoredRevision.anonymous)
    anonymous = set(session.scalars(by_ip))
    return [
        (
            revision.id,
            edit_candidates(page, revision, anonymous=revision.id in anonymous, model=model),
        )
        for _, revision in read_classified(session, model, record.span.rows, wanted)
        if revision.blocks
    ]
