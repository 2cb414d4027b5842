"""What the admin's pages and API share."""

import io

from flask import Response, current_app, send_file
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session
from werkzeug.exceptions import NotFound

from app.accounts.access import acting_user
from app.context import find_job, services
from factdesk.store.jobs import Job
from factdesk.store.model_tasks import JOB_KIND, ModelTask
from models import registry
from workers.model_requests import ModelRequests

KIND = f"<any({', '.join(registry.KINDS)}):kind>"
ZIP = "application/zip"


def ask() -> ModelRequests:
    return ModelRequests(services(), acting_user())


def find_task(session: Session, job_id: str) -> tuple[Job, ModelTask]:
    return find_job(session, job_id, kind=JOB_KIND), session.get_one(ModelTask, job_id)


def cancel_task(job_id: str) -> None:
    with services().database.read() as session:
        find_task(session, job_id)
    ask().cancel(job_id)


def send_version(name: str) -> Response:
    with services().database.read() as session:
        archive = io.BytesIO(registry.archive_of(session, name))
    return send_file(archive, ZIP, as_attachment=True, download_name=f"{name}.zip")


def not_found(error: Exception) -> ResponseReturnValue:
    return current_app.handle_http_exception(NotFound(str(error)))
