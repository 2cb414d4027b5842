"""What a view can ask for during a request."""

from flask import abort, current_app, session
from flask_babel import gettext as _
from sqlalchemy.orm import Session

from factdesk.store.jobs import Job, new_id
from workers.services import Services


def services() -> Services:
    found: Services = current_app.extensions["factdesk"]
    return found


def visitor() -> str:
    """The random name under which this browser's recent results are listed."""
    session.permanent = True
    name: str = session.setdefault("visitor", new_id())
    return name


def find_job(database: Session, job_id: str, *, kind: str | None = None) -> Job:
    job = database.get(Job, job_id)
    if job is None or kind not in {None, job.kind}:
        abort(404, _("There is no result at this address. It may have expired."))
    return job
