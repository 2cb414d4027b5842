"""How items come into the store, and the two ways in which they leave it."""

import itertools
from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, delete, exists, select
from sqlalchemy.orm import Session, selectinload

from factdesk.review.candidates import Candidate
from factdesk.review.content import Content, EditContent, Kind, MatchContent, Subject
from factdesk.store.review import Item, StoredContent, StoryCopy

WAITING_ITEMS = 5_000
KEYS_PER_QUERY = 500


def find_items(session: Session, keys: Iterable[str]) -> dict[str, Item]:
    """Those that exist, with their answers, locked against other writers."""
    query = (
        select(Item)
        .options(selectinload(Item.answers), selectinload(Item.flags))
        .order_by(Item.key)
        .with_for_update()
    )
    return {
        item.key: item
        for some in itertools.batched(sorted(set(keys)), KEYS_PER_QUERY, strict=False)
        for item in session.scalars(query.where(Item.key.in_(some)))
    }


def ensure_items(session: Session, subjects: Iterable[Subject]) -> list[Item]:
    """The item for each subject. One that exists keeps the context that it was first seen in."""
    keyed = [(subject.content.key, subject) for subject in subjects]
    items = find_items(session, (key for key, _ in keyed))
    new = {key: subject for key, subject in reversed(keyed) if key not in items}
    stories = {subject.story.key: subject.story for subject in new.values() if subject.story}
    copies = {key: session.merge(StoryCopy(key=key, text=story)) for key, story in stories.items()}
    for key, subject in new.items():
        items[key] = Item(
            key=key,
            kind=subject.content.kind,
            stored=StoredContent(subject.content),
            story=copies[subject.story.key] if subject.story else None,
            revision=_origin(subject.content),
            answers=[],
            flags=[],
        )
        session.add(items[key])
    session.flush()
    return [items[key] for key, _ in keyed]


def offer(session: Session, candidates: Iterable[Candidate]) -> list[Item]:
    """The item for each candidate, with the candidate's suggestion in place of an older one."""
    candidates = list(candidates)
    items = ensure_items(session, (candidate.subject for candidate in candidates))
    for item, candidate in zip(items, candidates, strict=True):
        item.suggestion, item.confidence = candidate.suggestion, candidate.confidence
        item.model = candidate.model
    return items


def trim(session: Session, kind: Kind) -> None:
    """Drop the oldest items that have no label, beyond the queue's size. Flagged ones go last."""
    waiting = select(Item.key).filter_by(kind=kind, answer_count=0, ruling=None)
    surplus = waiting.order_by(Item.flagged.desc(), Item.created_at.desc()).offset(WAITING_ITEMS)
    if _delete(session, Item.key.in_(surplus)):
        session.execute(delete(StoryCopy).where(~exists().where(Item.story_key == StoryCopy.key)))


def purge_revisions(
    session: Session, lang: str, revision_ids: Iterable[int], *, keep: Collection[str] = ()
) -> None:
    """Forget the text of revisions that the wiki has hidden, with all that was said about it."""
    origins = (f"{lang}:{revision_id}" for revision_id in revision_ids)
    for some in itertools.batched(origins, KEYS_PER_QUERY, strict=False):
        _delete(session, Item.revision.in_(some) & Item.key.not_in(keep))


def _delete(session: Session, condition: ColumnElement[bool]) -> bool:
    return bool(session.scalars(delete(Item).where(condition).returning(Item.key)).all())


def _origin(content: Content) -> str | None:
    match content:
        case EditContent(revision=int(revision), lang=lang):
            return f"{lang}:{revision}"
        case MatchContent(revision=int(revision)):
            return f"{content.evidence_lang or content.lang}:{revision}"
    return None
