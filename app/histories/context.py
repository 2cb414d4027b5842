"""What every view of a history starts from."""

from dataclasses import dataclass

from flask import abort, request
from flask_babel import gettext as _
from sqlalchemy.orm import Session

from app.context import find_job, services
from factdesk.store.history.browsing import Filters
from factdesk.store.history.records import HistoryRecord, page_origin
from factdesk.store.history.spans import Span
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Job
from factdesk.wiki.origin import Origin
from workers.histories import KIND


@dataclass(frozen=True)
class Result:
    origin: Origin
    span: Span
    model: str


@dataclass(frozen=True)
class LoadedHistory:
    """`result` is None until the job has come as far as classifying."""

    job: Job
    record: HistoryRecord
    result: Result | None

    def require_result(self) -> Result:
        if self.result is None:
            abort(404, _("This history has no edits to show yet."))
        return self.result


def read_filters[F: Filters](shape: type[F]) -> F:
    """The filters in the address, where `category` may be repeated and an empty value is none."""
    given = {name: value for name, value in request.args.items() if value}
    return shape.model_validate(given | {"category": request.args.getlist("category")})


def load_history(session: Session, job_id: str) -> LoadedHistory:
    job = find_job(session, job_id, kind=KIND)
    record = session.get_one(HistoryRecord, job.id)
    if record.span is None or record.model is None:
        return LoadedHistory(job, record, None)
    page = session.get_one(StoredPage, record.span.page_id)
    origin = page_origin(page, services().settings, invented=record.invented)
    return LoadedHistory(job, record, Result(origin, record.span, record.model))
