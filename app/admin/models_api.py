"""`/api/v1/models`."""

from apiflask import FileSchema
from flask import Response, request
from pydantic import BaseModel, Field

from app.accounts.access import requires
from app.admin.common import KIND, ZIP, ask, cancel_task, find_task, not_found, send_version
from app.admin.schemas import RegistryInfo, VersionInfo
from app.api import Accepted, JobState, api_blueprint
from app.context import services
from factdesk.store.model_tasks import Action
from factdesk.store.users import Role
from models import registry
from models.comparison import Comparison
from models.versions import Kind

blueprint = requires(Role.ADMIN)(api_blueprint("models"))
blueprint.register_error_handler(registry.UnknownVersionError, not_found)


class ComparisonRequest(BaseModel):
    baseline: str | None = Field(None, description="Another version; the active one if left out.")
    result: str | None = Field(None, description="The id of a story or history to run both on.")


class TaskState(JobState):
    """A retraining names its `version` once it is made, and then compares it with `baseline`."""

    action: Action
    kind: str
    version: str | None
    baseline: str | None
    losses: list[float]
    comparison: Comparison | None


@blueprint.get("")
@blueprint.output(RegistryInfo)
def index() -> RegistryInfo:
    """List each kind's versions, and which is active."""
    with services().database.read() as session:
        return RegistryInfo.read(session)


@blueprint.post("/versions")
@blueprint.output(Accepted, status_code=202)
def upload() -> Accepted:
    """Upload a version.

    The request's body is the zip file. A worker runs the version before it joins the registry.
    """
    return Accepted.model_validate(ask().upload(request.get_data()))


@blueprint.get("/versions/<name>")
@blueprint.output(VersionInfo)
def version(name: str) -> VersionInfo:
    """Get a version's data, settings, scores and checksums."""
    with services().database.read() as session:
        return VersionInfo.of(registry.find(session, name))


@blueprint.get("/versions/<name>/archive")
@blueprint.output(FileSchema(), content_type=ZIP)
def download(name: str) -> Response:
    """Download a version as a zip file."""
    return send_version(name)


@blueprint.delete("/versions/<name>")
@blueprint.output({}, status_code=204)
def remove(name: str) -> None:
    """Remove a version that is neither shipped nor active."""
    ask().remove(name)


@blueprint.post("/versions/<name>/compare")
@blueprint.input(ComparisonRequest, location="query", arg_name="query")
@blueprint.output(Accepted, status_code=202)
def compare(name: str, query: ComparisonRequest) -> Accepted:
    """Compare a version with another."""
    job = ask().compare(name, baseline=query.baseline, result=query.result)
    return Accepted.model_validate(job)


@blueprint.post("/versions/<name>/activate")
@blueprint.output(Accepted, status_code=202)
def activate(name: str) -> Accepted:
    """Switch every worker to a version."""
    return Accepted.model_validate(ask().activate(name))


@blueprint.post(f"/{KIND}/retrain")
@blueprint.output(Accepted, status_code=202)
def retrain(kind: Kind) -> Accepted:
    """Make a version from the active one and the annotators' labels."""
    return Accepted.model_validate(ask().retrain(kind))


@blueprint.post(f"/{KIND}/reload")
@blueprint.output(Accepted, status_code=202)
def reload(kind: Kind) -> Accepted:
    """Have every worker load the active version anew."""
    return Accepted.model_validate(ask().reload(kind))


@blueprint.post(f"/{KIND}/roll-back")
@blueprint.output(Accepted, status_code=202)
def roll_back(kind: Kind) -> Accepted:
    """Go back to the version that was active before."""
    return Accepted.model_validate(ask().roll_back(kind))


@blueprint.get("/tasks/<job_id>")
@blueprint.output(TaskState)
def task(job_id: str) -> TaskState:
    """Get the status and result of any of these requests."""
    with services().database.read() as session:
        job, found = find_task(session, job_id)
        own = TaskState.model_fields.keys() - JobState.model_fields.keys()
        fields = {name: getattr(found, name) for name in own}
        return TaskState(**dict(JobState.model_validate(job)), **fields)


@blueprint.post("/tasks/<job_id>/cancel")
@blueprint.output({}, status_code=204)
def cancel(job_id: str) -> None:
    """Cancel a task that has not ended."""
    cancel_task(job_id)
