"""The roundup's pages."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.context import find_job, services, visitor
from app.jobs import job_url
from app.protection import counts_as_analyses
from app.stories.pages import requested_target, start_story
from factdesk.news.source import StorySource
from factdesk.store.stories import RoundupRecord
from workers.roundups import submit_roundup

blueprint = Blueprint("roundup", __name__, url_prefix="/roundups")


@blueprint.post("")
@counts_as_analyses(lambda: len(_links()))
def create() -> ResponseReturnValue:
    links = _links()
    if len(links) == 1:
        source = StorySource(url=links[0])
        return start_story(source, requested_target(), name=str(source.url))
    job = submit_roundup(services(), links, requested_target(), visitor=visitor())
    return redirect(job_url(job), 303)


@blueprint.get("/<job_id>")
def show(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        job = find_job(session, job_id, kind="roundup")
        roundup = session.get_one(RoundupRecord, job_id).roundup
    return render_template("roundups/roundup.html", job=job, roundup=roundup)


def _links() -> list[str]:
    return request.form["links"].split()
