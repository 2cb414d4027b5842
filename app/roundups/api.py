"""`/api/v1/roundups`."""

from flask import request
from pydantic import BaseModel, Field

from app.api import Accepted, JobState, api_blueprint
from app.context import find_job, services
from app.protection import counts_as_analyses
from factdesk import limits
from factdesk.compare.grouping import Fact
from factdesk.compare.roundup import Failure
from factdesk.compare.target import Target
from factdesk.news.story import Story
from factdesk.store.stories import RoundupRecord
from workers.roundups import submit_roundup

blueprint = api_blueprint("roundups")


class RoundupRequest(BaseModel):
    urls: list[str] = Field(min_length=1, max_length=limits.ROUNDUP_LINKS)
    page: str = Field(description="A Wikipedia title or address to compare with.")
    wiki: str | None = Field(None, description="The wiki of a bare title, if not the stories'.")


class RoundupState(JobState):
    facts: list[Fact] = Field(default_factory=list)
    stories: list[Story] = Field(default_factory=list)
    failures: list[Failure] = Field(default_factory=list)


def _link_count() -> int:
    return len(RoundupRequest.model_validate_json(request.get_data()).urls)


@blueprint.post("")
@counts_as_analyses(_link_count)
@blueprint.input(RoundupRequest, arg_name="body")
@blueprint.output(Accepted, status_code=202)
def create(body: RoundupRequest) -> Accepted:
    """Compare several stories with one page."""
    target = Target.of(body.page, body.wiki, services().settings)
    job = submit_roundup(services(), body.urls, target, visitor=None)
    return Accepted.model_validate(job)


@blueprint.get("/<job_id>")
@blueprint.output(RoundupState)
def show(job_id: str) -> RoundupState:
    """Get a roundup's status and its list of facts."""
    with services().database.read() as session:
        state = JobState.model_validate(find_job(session, job_id, kind="roundup"))
        roundup = session.get_one(RoundupRecord, job_id).roundup
    return RoundupState(**dict(state), **dict(roundup or {}))
