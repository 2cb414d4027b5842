"""Which items an annotator is asked about next."""

import datetime as dt
from collections.abc import Collection

from sqlalchemy import ColumnElement, and_, delete, exists, func, or_, select
from sqlalchemy.orm import Session

from factdesk.review.content import Kind
from factdesk.store.base import now
from factdesk.store.log import record
from factdesk.store.review import Answer, Item, ReviewSettings, Sample
from factdesk.store.users import User

DEFAULT_SECOND_SHARE = 0.2
BATCH = 12
# One item in this many comes from the random sample.
RANDOM_EVERY = 4
# For this long, an item that one annotator was handed goes to no one else.
HOLD = dt.timedelta(minutes=10)
SETTINGS_ID = 1


def second_share(session: Session) -> float:
    settings = session.get(ReviewSettings, SETTINGS_ID)
    return settings.second_share if settings else DEFAULT_SECOND_SHARE


def set_second_share(session: Session, share: float, *, by: User | None) -> None:
    session.merge(ReviewSettings(id=SETTINGS_ID, second_share=share))
    record(session, by, "set the share for a second annotator to", f"{share:.0%}")


def hand_out(session: Session, kind: Kind, annotator: str, *, have: Collection[str]) -> list[Item]:
    """The next items, other than those that the annotator has: flags, then the least sure.

    Items of the random sample are mixed in, and nothing shows which they are.
    """
    wanted = and_(_is_open(session, annotator), _is_free(annotator), Item.key.not_in(have))
    query = select(Item).filter_by(kind=kind).where(wanted).with_for_update(skip_locked=True)
    order = Item.flagged.desc(), Item.answer_count.desc(), Item.confidence, Item.key
    items = list(session.scalars(query.order_by(*order).limit(BATCH)))
    flagged = [item for item in items if item.flagged]
    # When the queue is nearly empty, the whole sample gets its turn.
    count = (BATCH - len(flagged)) // RANDOM_EVERY if len(items) == BATCH else BATCH
    sampled = [item for item in _next_sampled(session, kind, wanted, count) if not item.flagged]
    rest = [item for item in items if not item.flagged and item not in sampled]
    for place, item in enumerate(sampled, start=1):
        rest.insert(place * RANDOM_EVERY - 1, item)
    batch = (flagged + rest)[:BATCH]
    for item in batch:
        item.held_by, item.held_until = annotator, now() + HOLD
    return batch


def disputes(session: Session, kind: Kind, *, have: Collection[str]) -> list[Item]:
    query = select(Item).filter_by(kind=kind, disputed=True).where(Item.key.not_in(have))
    return list(session.scalars(query.order_by(Item.created_at, Item.key).limit(BATCH)))


def count_waiting(session: Session, annotator: str) -> dict[Kind, int]:
    return _count(session, _is_open(session, annotator))


def count_disputed(session: Session) -> dict[Kind, int]:
    return _count(session, Item.disputed.is_(True))


def forget_skips(session: Session, kind: Kind, annotator: str) -> None:
    of_kind = Answer.item_key.in_(select(Item.key).filter_by(kind=kind))
    session.execute(delete(Answer).filter_by(annotator=annotator, label=None).where(of_kind))


def _count(session: Session, condition: ColumnElement[bool]) -> dict[Kind, int]:
    query = select(Item.kind, func.count()).where(condition).group_by(Item.kind)
    return dict.fromkeys(Kind, 0) | dict(session.execute(query).all())


def _is_open(session: Session, annotator: str) -> ColumnElement[bool]:
    """Whether the item needs an answer that this annotator can give."""
    second = and_(Item.answer_count == 1, Item.draw < second_share(session))
    unanswered = and_(Item.ruling.is_(None), or_(Item.answer_count == 0, second))
    seen = exists().where(Answer.item_key == Item.key, Answer.annotator == annotator)
    return and_(or_(unanswered, Item.flagged), ~Item.disputed, ~seen)


def _is_free(annotator: str) -> ColumnElement[bool]:
    return or_(Item.held_by.is_(None), Item.held_by == annotator, Item.held_until < now())


def _next_sampled(
    session: Session, kind: Kind, wanted: ColumnElement[bool], count: int
) -> list[Item]:
    """Go through the sample of the model with the latest results, in its random order."""
    of_kind = select(Sample).join(Item).where(Item.kind == kind)
    newest = session.scalar(of_kind.order_by(Sample.analysed_at.desc()).limit(1))
    if newest is None or not count:
        return []
    samples = of_kind.where(Sample.model == newest.model).order_by(Sample.turn)
    chosen = session.scalars(samples.where(wanted, Item.answer_count == 0).limit(count)).all()
    # The turn of every sample before these has come too, though it needs no answer any more.
    frontier = chosen[-1].turn if len(chosen) == count else 1
    for sample in session.scalars(samples.where(Sample.turn <= frontier, ~Sample.reached)):
        sample.reached = True
    return [sample.item for sample in chosen]
