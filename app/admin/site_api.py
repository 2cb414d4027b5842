"""`/api/v1/admin`."""

import datetime as dt

from pydantic import BaseModel, ConfigDict, Field

from app.accounts.access import acting_user, requires
from app.admin.common import not_found
from app.admin.schemas import SiteStatus
from app.admin.site_pages import LAST_ID, LOG_PAGE
from app.api import api_blueprint
from app.context import services
from factdesk.store.log import latest_entries
from factdesk.store.users import Role
from workers import failures

blueprint = requires(Role.ADMIN)(api_blueprint("admin"))
blueprint.register_error_handler(failures.UnknownFailureError, not_found)


class LogQuery(BaseModel):
    before: int | None = Field(None, ge=0, le=LAST_ID, description="The last id already seen.")


class Deed(BaseModel):
    """`user_name` is null for the command line."""

    model_config = ConfigDict(from_attributes=True)

    id: int
    at: dt.datetime
    user_name: str | None
    action: str
    subject: str


class LogPage(BaseModel):
    entries: list[Deed]


@blueprint.get("/status")
@blueprint.output(SiteStatus)
def status() -> SiteStatus:
    """Get the queues' lengths, the workers, and the latest failed jobs."""
    with services().database.read() as session:
        return SiteStatus.read(session)


@blueprint.post("/failures/<reference>/retry")
@blueprint.output({}, status_code=204)
def retry(reference: str) -> None:
    """Queue a failed job again."""
    failures.retry(services(), reference, by=acting_user())


@blueprint.get("/log")
@blueprint.input(LogQuery, location="query", arg_name="query")
@blueprint.output(LogPage)
def log(query: LogQuery) -> LogPage:
    """Read who did what, the newest first."""
    with services().database.read() as session:
        entries = latest_entries(session, limit=LOG_PAGE, before=query.before)
    return LogPage(entries=[Deed.model_validate(entry) for entry in entries])
