"""The pages of the queues, the failed jobs and the log."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.accounts.access import acting_user, requires
from app.admin.common import not_found
from app.admin.schemas import SiteStatus
from app.context import services
from factdesk.store.log import latest_entries
from factdesk.store.users import Role
from workers import failures

LOG_PAGE = 100
LAST_ID = 2**31 - 1

blueprint = requires(Role.ADMIN)(Blueprint("admin", __name__, url_prefix="/admin"))
blueprint.register_error_handler(failures.UnknownFailureError, not_found)


@blueprint.get("/jobs")
def jobs() -> ResponseReturnValue:
    with services().database.read() as session:
        return render_template("admin/jobs.html", status=SiteStatus.read(session))


@blueprint.post("/jobs/<reference>/retry")
def retry(reference: str) -> ResponseReturnValue:
    failures.retry(services(), reference, by=acting_user())
    flash(_("Job %(reference)s is queued again.", reference=reference))
    return redirect(url_for(".jobs"), 303)


@blueprint.get("/log")
@blueprint.get(f"/log/before/<int(max={LAST_ID}):before>")
def log(before: int | None = None) -> ResponseReturnValue:
    with services().database.read() as session:
        entries = latest_entries(session, limit=LOG_PAGE, before=before)
    return render_template("admin/log.html", entries=entries, more=len(entries) == LOG_PAGE)
