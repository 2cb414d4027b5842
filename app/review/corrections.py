"""On a result's page, an annotator corrects the model and anyone else flags it.

A target names a place in the result: `sentence-3`, `match-3`, or `edit-REVISION-BLOCK`.
"""

import re
from collections import defaultdict
from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from pydantic import BaseModel, Field
from sqlalchemy.orm import Session

from app.accounts.access import acting_user, requires, signed_in_user
from app.context import find_job, services, visitor
from app.protection import limiter
from app.review.wording import CHOICES
from factdesk import limits
from factdesk.errors import InvalidInputError
from factdesk.review import answers, results
from factdesk.review.candidates import Candidate
from factdesk.review.content import Kind, MatchContent, Subject
from factdesk.review.items import offer, trim
from factdesk.store.jobs import Job
from factdesk.store.users import Role

TARGET = re.compile(rf"({'|'.join(Kind)})((?:-[0-9]{{1,18}}){{1,2}})")

blueprint = Blueprint("correction", __name__, url_prefix="/corrections/<job_id>")


class Correction(BaseModel):
    """`key` is that of the item that was shown. No `label` takes an annotator's answer back."""

    target: str
    key: str
    label: str = ""
    note: str = ""
    passage: str | None = None


class Targets(BaseModel):
    targets: list[str] = Field(max_length=2 * limits.STORY_SENTENCES)


@blueprint.app_template_global()
def is_reviewable(job: Job) -> bool:
    with services().database.read() as session:
        return results.is_reviewable(
            session, job.id, Kind.SENTENCE if job.kind == "story" else Kind.EDIT
        )


@blueprint.get("")
def form(job_id: str) -> ResponseReturnValue:
    user, target = signed_in_user(), request.args["target"]
    with services().database.read() as session:
        candidate = _candidate(session, job_id, target)
        key = candidate.subject.content.key
        own = answers.own_answers(session, user.name, [key]).get(key) if user else None
    return render_template("review/correction.html", candidate=candidate, target=target, own=own)


@blueprint.post("")
@limiter.limit("30 per minute", exempt_when=lambda: signed_in_user() is not None)
def send(job_id: str) -> ResponseReturnValue:
    user, sent = signed_in_user(), Correction.model_validate(request.form.to_dict())
    with services().database.write() as session:
        candidate = _candidate(session, job_id, sent.target)
        if candidate.subject.content.key != sent.key:
            abort(409, _("This result has changed. Reload the page."))
        [item] = offer(session, [_with_passage(candidate, sent.passage)])
        if user is None:
            answers.flag(item, visitor(), sent.label or None, note=sent.note)
            trim(session, item.kind)
            return {"mark": {"text": _("Flagged")}}
        if not sent.label:
            answers.take_back(item, user.name)
            return {"mark": None}
        answers.give_answer(item, user.name, sent.label, note=sent.note)
    return {"mark": _mark(candidate, sent.label)}


@blueprint.post("/own")
@requires(Role.ANNOTATOR)
def own(job_id: str) -> ResponseReturnValue:
    """The annotator's own answers, by target. Other people's would sway a second opinion."""
    targets = Targets.model_validate(request.json).targets
    with services().database.read() as session:
        candidates = _candidates(session, job_id, targets)
        keys = {target: candidate.subject.content.key for target, candidate in candidates.items()}
        given = answers.own_answers(session, acting_user().name, keys.values())
    return {
        target: _mark(candidates[target], label)
        for target, key in keys.items()
        if key in given and (label := given[key].label)
    }


def _mark(candidate: Candidate, label: str) -> dict[str, str | bool]:
    name = CHOICES[candidate.subject.content.kind][label].name
    text = _("You: %(label)s", label=name)
    return {"text": text, "label": label, "agrees": label == candidate.suggestion}


def _with_passage(candidate: Candidate, passage: str | None) -> Candidate:
    """Only an annotator can say that the page has a better passage than the model found."""
    content = candidate.subject.content
    if not (signed_in_user() and passage and passage.strip() and isinstance(content, MatchContent)):
        return candidate
    fields = content.model_dump() | {"evidence": passage.strip()}
    return replace(candidate, subject=Subject(MatchContent.model_validate(fields)))


def _candidate(session: Session, job_id: str, target: str) -> Candidate:
    candidate = _candidates(session, job_id, [target]).get(target)
    if candidate is None:
        abort(404, _("That is not part of this result, or its sender did not share it."))
    return candidate


def _candidates(session: Session, job_id: str, targets: list[str]) -> dict[str, Candidate]:
    find_job(session, job_id)
    places: defaultdict[Kind, dict[tuple[int, ...], str]] = defaultdict(dict)
    for target in targets:
        if not (parts := TARGET.fullmatch(target)):
            raise InvalidInputError(_("That is not a part of a result."))
        places[Kind(parts[1])][tuple(map(int, parts[2].split("-")[1:]))] = target
    return {
        named[place]: candidate
        for kind, named in places.items()
        for place, candidate in results.candidates_at(session, job_id, kind, named).items()
    }
