"""The admin's page for labels: download, import, and the share that is checked twice."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from pydantic import BaseModel, Field

from app.accounts.access import acting_user, requires
from app.context import services
from app.labels.reading import read_labels
from factdesk.errors import InvalidInputError
from factdesk.review.content import Kind
from factdesk.review.quality import count_settled
from factdesk.review.queue import second_share, set_second_share
from factdesk.review.transfer import import_labels
from factdesk.store.users import Role

blueprint = requires(Role.ADMIN)(Blueprint("labels", __name__, url_prefix="/admin/labels"))


class ShareForm(BaseModel):
    percent: float = Field(ge=0, le=100)


@blueprint.get("")
def show(problem: str | None = None) -> str:
    with services().database.read() as session:
        counts = {kind: sum(count_settled(session, kind).values()) for kind in Kind}
        share = second_share(session)
    return render_template("review/labels.html", counts=counts, share=share, problem=problem)


@blueprint.post("")
def upload() -> ResponseReturnValue:
    file = request.files["file"]
    try:
        labels = read_labels(file.read(), source=file.filename or _("The file"))
        with services().database.write() as session:
            imported = import_labels(session, labels, by=acting_user())
    except InvalidInputError as error:
        return show(_("Nothing was imported. %(cause)s", cause=error)), 400
    message = _(
        "Imported: %(added)d new, %(changed)d changed, %(unchanged)d as they were.",
        **dict(imported),
    )
    flash(message)
    return redirect(url_for(".show"), 303)


@blueprint.post("/share")
def set_share() -> ResponseReturnValue:
    form = ShareForm.model_validate(request.form.to_dict())
    with services().database.write() as session:
        set_second_share(session, form.percent / 100, by=acting_user())
    flash(_("The share is saved."))
    return redirect(url_for(".show"), 303)
