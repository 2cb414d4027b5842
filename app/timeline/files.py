"""The timeline as a download and as an Atom feed."""

import datetime as dt
import re
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.context import services
from app.histories.downloads import FileForm, download
from app.timeline.context import open_timeline
from factdesk.errors import TryLaterError
from factdesk.store.base import now
from factdesk.store.jobs import CancelledError, Job
from factdesk.store.timeline.reading import TimelineReader
from factdesk.timeline.formats import timeline_csv, timeline_json
from factdesk.wiki.scope import Period
from workers.histories import refresh_history

FEED_EVENTS = 50
FEED_AGE = dt.timedelta(minutes=15)
BUILDING_SECONDS = 60

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

blueprint = Blueprint("timeline_file", __name__, url_prefix="/histories/<job_id>/timeline")


@blueprint.get("/events.<any(csv, json):form>")
def save(job_id: str, form: FileForm) -> ResponseReturnValue:
    period = Period.model_validate(request.args.to_dict())
    with open_timeline(job_id) as timeline:
        timeline_id = timeline.require_reader().timeline_id
        result = timeline.history.require_result()
    database = services().database

    def pieces() -> Iterator[str]:
        write = timeline_csv if form == "csv" else timeline_json
        with database.read() as session:
            events = TimelineReader(session, timeline_id).events(period)
            yield from write(result.origin, result.model, events)

    return download(pieces(), f"{result.origin.page.title} timeline", form)


@blueprint.get("/feed.atom")
def feed(job_id: str) -> ResponseReturnValue:
    """Nobody presses a button in a feed reader, so asking for the feed looks for new edits."""
    with open_timeline(job_id) as timeline:
        reader, history = timeline.reader, timeline.history
        events = list(reader.events(limit=FEED_EVENTS, newest_first=True)) if reader else None
    if history.record.address and _is_due(history.job):
        refresh_history(services(), history.record)
    if events is None:
        raise TryLaterError(_("The timeline is not ready yet."), seconds=BUILDING_SECONDS)
    atom = render_template("timeline/feed.xml", history=history, events=events)
    return Response(_NOT_XML.sub("", atom), mimetype="application/atom+xml")


def _is_due(job: Job) -> bool:
    is_cancelled = job.error_code == CancelledError.code
    return job.ended_at is not None and now() - job.ended_at > FEED_AGE and not is_cancelled
