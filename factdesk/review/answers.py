"""What people say about an item, and the label that follows from it."""

from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import Session

from factdesk.errors import FactdeskError, InvalidInputError
from factdesk.review.content import LABELS
from factdesk.store.base import now
from factdesk.store.review import Answer, Flag, Item

LONGEST_NOTE = 1_000
FLAGS_PER_ITEM = 10


class AlreadySettledError(FactdeskError):
    code = "already_settled"


def own_answers(session: Session, annotator: str, keys: Iterable[str]) -> dict[str, Answer]:
    query = select(Answer).filter_by(annotator=annotator).where(Answer.item_key.in_(set(keys)))
    return {answer.item_key: answer for answer in session.scalars(query)}


def answer_by(item: Item, annotator: str) -> Answer | None:
    return next((answer for answer in item.answers if answer.annotator == annotator), None)


def give_answer(item: Item, annotator: str, label: str | None, *, note: str = "") -> None:
    """Replaces the annotator's own earlier answer, and no one else's. No label means a skip."""
    _check(item, label, note)
    answer = answer_by(item, annotator)
    if answer is None:
        item.answers.append(answer := Answer(annotator=annotator, at=now()))
    if answer.label != label:
        answer.at = now()
    answer.label, answer.note = label, note.strip()
    item.held_by = item.held_until = None
    _conclude(item)


def take_back(item: Item, annotator: str) -> None:
    if answer := answer_by(item, annotator):
        item.answers.remove(answer)
    _conclude(item)


def rule(item: Item, label: str, *alternatives: str) -> None:
    """Decide the label, whatever the answers so far say."""
    _check(item, label, "")
    item.overruled, item.ruling, item.ruled_at, item.ruled_by = item.ruling, label, now(), None
    item.alternatives = " ".join(alternatives)
    _conclude(item)


def settle(item: Item, annotator: str, label: str) -> None:
    if not item.disputed:
        raise AlreadySettledError("There is no disagreement about that item any more.")
    rule(item, label)
    item.ruled_by = annotator


def reopen(item: Item, annotator: str) -> None:
    """Take back the annotator's own `settle`."""
    if item.ruled_by != annotator:
        raise AlreadySettledError("Only the annotator who settled an item can reopen it.")
    item.ruling, item.ruled_at, item.ruled_by = item.overruled, None, None
    _conclude(item)


def flag(item: Item, visitor: str, label: str | None, *, note: str = "") -> None:
    """A flag is no label. It puts the item at the head of the queue."""
    _check(item, label, note)
    earlier = next((flag for flag in item.flags if flag.visitor == visitor), None)
    if earlier:
        earlier.label, earlier.note = label, note.strip()
    elif len(item.flags) < FLAGS_PER_ITEM:
        item.flags.append(Flag(visitor=visitor, label=label, note=note.strip(), at=now()))
    _conclude(item)


def settled_labels(item: Item) -> tuple[str, ...]:
    """Every label that counts as right, the best first."""
    if item.label is None:
        return ()
    return (item.label, *item.alternatives.split())


def _conclude(item: Item) -> None:
    """A ruling outweighs earlier answers. A later answer that differs opens the question again."""
    given = [answer for answer in item.answers if answer.label is not None]
    standing = {a.label for a in given if item.ruled_at is None or a.at > item.ruled_at}
    if item.ruling is not None:
        standing = {item.ruling, *(standing - {*item.alternatives.split()})}
    item.answer_count = len(given)
    item.disputed = len(standing) > 1
    item.label = standing.pop() if len(standing) == 1 else None
    heard = [answer.at for answer in given] + ([item.ruled_at] if item.ruled_at else [])
    item.flagged = item.label in {None, item.suggestion} and any(
        all(at < flag.at for at in heard) for flag in item.flags
    )


def _check(item: Item, label: str | None, note: str) -> None:
    if label is not None and label not in LABELS[item.kind]:
        raise InvalidInputError(f"The label must be one of {', '.join(LABELS[item.kind])}.")
    if len(note) > LONGEST_NOTE:
        raise InvalidInputError(f"A comment can have at most {LONGEST_NOTE} characters.")
