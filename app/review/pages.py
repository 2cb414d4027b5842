"""The annotator's pages."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from app.accounts.access import acting_user, requires
from app.context import services
from app.review import wording
from app.review.api import NextRequest, next_questions
from factdesk.review import queue
from factdesk.review.answers import LONGEST_NOTE
from factdesk.review.content import Kind
from factdesk.review.harvest import harvest
from factdesk.review.quality import measure
from factdesk.store.users import Role
from factdesk.wiki.diff.words import diff_words

blueprint = requires(Role.ANNOTATOR)(Blueprint("review", __name__, url_prefix="/review"))
blueprint.add_app_template_global(diff_words)
blueprint.record_once(
    lambda state: state.app.jinja_env.globals.update(
        review_wording=wording, longest_note=LONGEST_NOTE
    )
)


class Place(BaseModel):
    kind: Kind | None = None


@blueprint.get("")
def show() -> ResponseReturnValue:
    for kind in Kind:
        harvest(services().database, kind)
    return _desk(disputes=False)


@blueprint.get("/disagreements")
def disagreements() -> ResponseReturnValue:
    return _desk(disputes=True)


@blueprint.post("/cards")
def cards() -> ResponseReturnValue:
    """The next items, ready to show."""
    questions = next_questions(NextRequest.model_validate(request.json))
    return [
        {
            "key": question.key,
            "suggestion": question.suggestion,
            "html": render_template("review/card.html", question=question),
        }
        for question in questions
    ]


@blueprint.post("/skipped")
def bring_back_skipped() -> ResponseReturnValue:
    kind = _chosen_kind() or Kind.SENTENCE
    with services().database.write() as session:
        queue.forget_skips(session, kind, acting_user().name)
    return redirect(url_for(".show", kind=kind), 303)


@blueprint.get("/quality")
def quality() -> ResponseReturnValue:
    with services().database.read() as session:
        return render_template(
            "review/quality.html",
            qualities={kind: measure(session, kind) for kind in Kind},
            disputed=queue.count_disputed(session),
            share=queue.second_share(session),
        )


def _chosen_kind() -> Kind | None:
    return Place.model_validate(request.args.to_dict()).kind


def _desk(*, disputes: bool) -> str:
    with services().database.read() as session:
        disputed = queue.count_disputed(session)
        counts = disputed if disputes else queue.count_waiting(session, acting_user().name)
    kind = _chosen_kind() or next((kind for kind in Kind if counts[kind]), Kind.SENTENCE)
    return render_template(
        "review/desk.html", kind=kind, counts=counts, disputed=disputed, disputes=disputes
    )
