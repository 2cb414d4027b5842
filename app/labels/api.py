"""`/api/v1/labels`."""

from flask import Response, request
from pydantic import BaseModel, Field

from app.accounts.access import acting_user, requires
from app.api import api_blueprint
from app.context import services
from app.labels.reading import read_labels
from app.labels.writing import Format, write_labels
from factdesk.review.content import Kind
from factdesk.review.transfer import Imported, import_labels
from factdesk.store.log import record
from factdesk.store.users import Role

MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv"}

blueprint = requires(Role.ADMIN)(api_blueprint("labels"))


class ExportRequest(BaseModel):
    kind: Kind
    format: Format = "jsonl"
    answers: bool = Field(False, description="Each annotator's answers, not the settled labels.")


@blueprint.get("")
@blueprint.input(ExportRequest, location="query", arg_name="asked")
def export(asked: ExportRequest) -> Response:
    """Download labels."""
    name = f"{asked.kind}-{'answers' if asked.answers else 'labels'}.{asked.format}"
    with services().database.read() as session:
        lines = write_labels(session, asked.kind, asked.format, answers=asked.answers)
    with services().database.write() as session:
        record(session, acting_user(), "exported", name)
    response = Response("".join(lines), mimetype=MEDIA_TYPES[asked.format])
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.post("")
@blueprint.output(Imported)
def create() -> Imported:
    """Import the request's body: JSON Lines or CSV. A bad row refuses all of it."""
    labels = read_labels(request.get_data(), source="The body")
    with services().database.write() as session:
        return import_labels(session, labels, by=acting_user())
