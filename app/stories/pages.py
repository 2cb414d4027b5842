"""The story's pages."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.context import find_job, services, visitor
from app.jobs import job_url
from app.protection import counts_as_analysis
from app.stories.layout import lay_out
from factdesk.news.source import StorySource
from factdesk.store.stories import StoryRecord
from workers.stories import read_story, submit_story
from workers.submit import restart

EXAMPLE = Path(__file__).with_name("example.html")

blueprint = Blueprint("story", __name__, url_prefix="/stories")


def start_story(source: StorySource, *, name: str, share: bool = False) -> ResponseReturnValue:
    job = submit_story(services(), source, name=name, share=share, visitor=visitor())
    return redirect(job_url(job), 303)


@blueprint.post("")
@counts_as_analysis
def create() -> ResponseReturnValue:
    form, upload = request.form, request.files.get("file")
    content = {"file": upload.read()} if upload else {"text": form.get("text", "")}
    source = StorySource(**content, link=form.get("link") or None, lang=form.get("lang") or None)
    name = source.link or (upload and upload.filename) or _("Pasted text")
    return start_story(source, name=name, share="share" in form)


@blueprint.post("/example")
@counts_as_analysis
def example() -> ResponseReturnValue:
    return start_story(StorySource(file=EXAMPLE.read_bytes()), name=_("An invented example"))


@blueprint.get("/<job_id>")
def show(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        job = find_job(session, job_id, kind="story")
        record = session.get_one(StoryRecord, job_id)
    if record.story is None:
        return render_template("stories/unread.html", job=job, url=record.url)
    layout = lay_out(record.story)
    return render_template("stories/story.html", job=job, story=record.story, layout=layout)


@blueprint.post("/<job_id>/redo")
@counts_as_analysis
def redo(job_id: str) -> ResponseReturnValue:
    """Try a failed story again, or score a finished one with the current model."""
    with services().database.read() as session:
        job = find_job(session, job_id, kind="story")
    restart(services(), job.id, read_story)
    return redirect(job_url(job), 303)
