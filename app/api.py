"""What all parts of the JSON API share."""

from apiflask import APIBlueprint
from pydantic import BaseModel, ConfigDict

from app.protection import csrf, refuse_other_origins
from factdesk.store.jobs import Status

PREFIX = "/api/v1"


class Accepted(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    status: Status


class JobState(Accepted):
    """`progress` counts up to `total`, where a job knows how much there is to do."""

    error: str | None
    error_code: str | None
    step: str
    progress: int
    total: int | None


def api_blueprint(name: str) -> APIBlueprint:
    """A blueprint for `/api/v1/NAME`."""
    blueprint = APIBlueprint(f"api_{name}", __name__, url_prefix=f"{PREFIX}/{name}", tag=name)
    blueprint.before_request(refuse_other_origins)
    csrf.exempt(blueprint)
    return blueprint
