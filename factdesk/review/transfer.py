"""Labels out of the store and into it, whatever the file's format."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from factdesk.accounts import LONGEST_NAME, all_users, fold_name
from factdesk.errors import InvalidInputError
from factdesk.review.answers import answer_by, give_answer, rule, settled_labels
from factdesk.review.content import Kind, Subject
from factdesk.review.items import ensure_items, find_items
from factdesk.store.log import record
from factdesk.store.review import Item
from factdesk.store.users import User

type OldAndNew = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Labelled:
    """One annotator's answer or, with no annotator, the settled label.

    `labels` are all that count as right, the best first. `key` names the stored item where a
    spreadsheet may have changed its text. `place` is the file and line that it was read from.
    """

    subject: Subject
    labels: tuple[str, ...]
    annotator: str | None = None
    note: str = ""
    key: str | None = None
    place: str = ""


class Imported(BaseModel):
    added: int
    changed: int
    unchanged: int


def export_settled(session: Session, kind: Kind) -> list[Labelled]:
    query = select(Item).filter_by(kind=kind).where(Item.label.is_not(None)).order_by(Item.key)
    items = session.scalars(query.options(selectinload(Item.story)))
    return [Labelled(item.subject, settled_labels(item)) for item in items]


def export_answers(session: Session, kind: Kind) -> list[Labelled]:
    query = select(Item).filter_by(kind=kind).where(Item.answer_count > 0).order_by(Item.key)
    items = session.scalars(query.options(selectinload(Item.story), selectinload(Item.answers)))
    return [
        Labelled(item.subject, (answer.label,), answer.annotator, answer.note)
        for item in items
        for answer in item.answers
        if answer.label is not None
    ]


def import_labels(session: Session, labels: Sequence[Labelled], *, by: User | None) -> Imported:
    """Importing an export again changes nothing. On an error, the caller must roll back."""
    names = {user.folded_name: user.name for user in all_users(session)}
    latest: dict[tuple[Item, str | None], Labelled] = {}
    for item, labelled in zip(_items_for(session, labels), labels, strict=True):
        name = labelled.annotator and names.setdefault(
            fold_name(labelled.annotator), labelled.annotator
        )
        earlier = latest.setdefault((item, name), labelled)
        if earlier.labels[0] != labelled.labels[0]:
            raise InvalidInputError(
                f"{labelled.place}: the same {item.kind} has another label at {earlier.place}."
            )
    # Rulings go last, so that the answers in the same file do not reopen them.
    ordered = sorted(latest.items(), key=lambda entry: entry[0][1] is None)
    pairs = [
        _set_answer(item, name, labelled) if name else _set_label(item, labelled)
        for (item, name), labelled in ordered
    ]
    added, unchanged = sum(not old for old, _ in pairs), sum(old == new for old, new in pairs)
    changed = len(pairs) - added - unchanged
    record(session, by, "imported labels:", f"{added} new, {changed} changed")
    return Imported(added=added, changed=changed, unchanged=unchanged)


def _items_for(session: Session, labels: Sequence[Labelled]) -> list[Item]:
    named = find_items(session, (labelled.key for labelled in labels if labelled.key))
    known = [named.get(labelled.key or "") for labelled in labels]
    for item, labelled in zip(known, labels, strict=True):
        if item and item.kind is not labelled.subject.content.kind:
            raise InvalidInputError(f"{labelled.place}: that id belongs to another kind of item.")
    others = (labelled.subject for item, labelled in zip(known, labels, strict=True) if not item)
    made = iter(ensure_items(session, others))
    return [item or next(made) for item in known]


def _set_label(item: Item, labelled: Labelled) -> OldAndNew:
    old = settled_labels(item)
    if old != labelled.labels:
        rule(item, *labelled.labels)
    return old, labelled.labels


def _set_answer(item: Item, annotator: str, labelled: Labelled) -> OldAndNew:
    if len(annotator) > LONGEST_NAME:
        raise InvalidInputError(f"{labelled.place}: the annotator's name is too long.")
    earlier = answer_by(item, annotator)
    old = (earlier.label,) if earlier and earlier.label else ()
    note = labelled.note or (earlier.note if earlier else "")
    try:
        give_answer(item, annotator, labelled.labels[0], note=note)
    except InvalidInputError as error:
        raise InvalidInputError(f"{labelled.place}: {error}") from error
    return old, labelled.labels[:1]
