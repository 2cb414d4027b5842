"""Following and cancelling any job from its page."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from app.api import JobState
from app.context import find_job, services, visitor
from factdesk.store.jobs import Job, withdraw

blueprint = Blueprint("job", __name__, url_prefix="/jobs")


@blueprint.app_template_global()
def job_url(job: Job) -> str:
    """A job's page is the `show` view of the blueprint that is named after its kind."""
    return url_for(f"{job.kind}.show", job_id=job.id)


@blueprint.get("/<job_id>")
def state(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        return JobState.model_validate(find_job(session, job_id)).model_dump()


@blueprint.post("/<job_id>/cancel")
def cancel(job_id: str) -> ResponseReturnValue:
    with services().database.write() as session:
        job = find_job(session, job_id)
        withdraw(session, job.id, visitor())
    return redirect(job_url(job) if job.ended else url_for("home.show"), 303)
