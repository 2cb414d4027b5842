"""`/api/v1/review`, which the review page also sends its answers to."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort
from flask_babel import gettext as _
from pydantic import BaseModel, Field
from sqlalchemy.orm import Session

from app.accounts.access import acting_user, requires
from app.api import api_blueprint
from app.context import services
from factdesk.review import answers, queue
from factdesk.review.content import Content, Kind, StoryText
from factdesk.review.harvest import harvest
from factdesk.review.items import find_items
from factdesk.store.log import record
from factdesk.store.review import Item
from factdesk.store.users import Role

blueprint = requires(Role.ANNOTATOR)(api_blueprint("review"))


class NextRequest(BaseModel):
    kind: Kind
    disputes: bool = Field(False, description="Ask for disagreements to settle.")
    have: list[str] = Field([], max_length=200, description="Keys of items to leave out.")


class Remark(BaseModel):
    """An editor's flag, which has no `annotator`, or an answer."""

    annotator: str | None = None
    label: str | None
    note: str


class Question(BaseModel):
    """Other annotators' answers are among the `remarks` only in a disagreement."""

    key: str
    content: Content
    story: StoryText | None
    suggestion: str | None
    model: str | None
    ruling: str | None
    remarks: list[Remark]


class Questions(BaseModel):
    items: list[Question]


class AnswerRequest(BaseModel):
    label: str | None = Field(description="Null skips the item.")
    note: str = ""


class RulingRequest(BaseModel):
    label: str


def next_questions(asked: NextRequest) -> list[Question]:
    if not asked.disputes:
        harvest(services().database, asked.kind)
    with services().database.write() as session:
        if asked.disputes:
            items = queue.disputes(session, asked.kind, have=asked.have)
        else:
            items = queue.hand_out(session, asked.kind, acting_user().name, have=asked.have)
        return [_question(item) for item in items]


@blueprint.post("/next")
@blueprint.input(NextRequest, arg_name="asked")
@blueprint.output(Questions)
def next_items(asked: NextRequest) -> Questions:
    """Take the next items in the queue."""
    return Questions(items=next_questions(asked))


@blueprint.put("/items/<key>/answer")
@blueprint.input(AnswerRequest, arg_name="body")
@blueprint.output({}, status_code=204)
def answer(key: str, body: AnswerRequest) -> None:
    """Give or change your answer."""
    with _changing(key) as (_session, item):
        answers.give_answer(item, acting_user().name, body.label, note=body.note)


@blueprint.delete("/items/<key>/answer")
@blueprint.output({}, status_code=204)
def take_back(key: str) -> None:
    """Take back your answer."""
    with _changing(key) as (_session, item):
        answers.take_back(item, acting_user().name)


@blueprint.put("/items/<key>/ruling")
@blueprint.input(RulingRequest, arg_name="body")
@blueprint.output({}, status_code=204)
def settle(key: str, body: RulingRequest) -> None:
    """Settle a disagreement."""
    with _changing(key) as (session, item):
        answers.settle(item, acting_user().name, body.label)
        record(session, acting_user(), "settled", f"{key} as {body.label}")


@blueprint.delete("/items/<key>/ruling")
@blueprint.output({}, status_code=204)
def reopen(key: str) -> None:
    """Reopen a disagreement that you settled."""
    with _changing(key) as (session, item):
        answers.reopen(item, acting_user().name)
        record(session, acting_user(), "reopened", key)


@contextmanager
def _changing(key: str) -> Iterator[tuple[Session, Item]]:
    with services().database.write() as session:
        item = find_items(session, [key]).get(key)
        if item is None:
            abort(404, _("That item is gone. The wiki may have hidden its text."))
        yield session, item


def _question(item: Item) -> Question:
    remarks = [*item.flags, *(item.answers if item.disputed else [])]
    return Question(
        key=item.key,
        content=item.content,
        story=item.subject.story,
        suggestion=item.suggestion,
        model=item.model,
        ruling=item.ruling if item.disputed else None,
        remarks=[Remark.model_validate(remark, from_attributes=True) for remark in remarks],
    )
