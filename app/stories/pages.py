"""The story's pages."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from app.context import find_job, services, visitor
from app.jobs import job_url
from app.protection import counts_as_analysis, limiter
from app.stories.layout import lay_out
from app.stories.records import scored_story, suggest_pages
from factdesk.citing.advice import first_citation
from factdesk.citing.citation import Citation
from factdesk.citing.references import cite
from factdesk.compare.target import Target
from factdesk.news.ranking import is_key_fact
from factdesk.news.source import StorySource
from factdesk.store.stories import StoryRecord
from factdesk.wiki.site import Site
from workers.stories import read_story, submit_comparison, submit_story
from workers.submit import restart

EXAMPLE = Path(__file__).with_name("example.html")
SUGGESTION_RATE = "60/minute"

blueprint = Blueprint("story", __name__, url_prefix="/stories")
blueprint.add_app_template_test(is_key_fact, "key_fact")


def start_story(
    source: StorySource, target: Target | None = None, *, name: str, share: bool = False
) -> ResponseReturnValue:
    job = submit_story(services(), source, target, name=name, share=share, visitor=visitor())
    return redirect(job_url(job), 303)


def requested_target() -> Target:
    return Target.of(request.form["page"], request.form.get("wiki"), services().settings)


@blueprint.app_template_global()
def wiki_link(lang: str, **query: str | int) -> str:
    return Site.of(services().settings.wiki_api, lang).link(**query)


@blueprint.post("")
@counts_as_analysis
def create() -> ResponseReturnValue:
    """Start on an upload, a page that the bookmarklet sent, pasted text, or else the link."""
    form, upload = request.form, request.files.get("file")
    link = form.get("link", "").strip() or None
    if upload:
        source = StorySource(file=upload.read(), link=link)
    elif form.get("html"):
        source = StorySource(html=form["html"], link=link)
    elif link and not form.get("text"):
        source = StorySource(url=link)
    else:
        source = StorySource(text=form.get("text", ""), link=link)
    name = source.url or source.link or (upload and upload.filename) or _("Pasted text")
    target = requested_target() if form.get("page", "").strip() else None
    return start_story(source, target, name=name, share="share" in form)


@blueprint.post("/example")
@counts_as_analysis
def example() -> ResponseReturnValue:
    source = StorySource(file=EXAMPLE.read_bytes())
    return start_story(source, name=_("An invented example"), share=True)


@blueprint.get("/<job_id>")
def show(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        job = find_job(session, job_id, kind="story")
        record = session.get_one(StoryRecord, job_id)
    if record.story is None:
        return render_template("stories/unread.html", job=job, record=record)
    return render_template(
        "stories/story.html",
        job=job,
        story=record.story,
        target=record.target,
        layout=lay_out(record.story),
        fields=first_citation(record.story.article),
    )


@blueprint.get("/<job_id>/pages")
@limiter.limit(SUGGESTION_RATE)
def pages(job_id: str) -> ResponseReturnValue:
    """The titles of the pages that the story seems to be about."""
    article = scored_story(job_id).article
    return suggest_pages(article, request.args.get("wiki") or article.lang)


@blueprint.post("/<job_id>/compare")
@counts_as_analysis
def compare(job_id: str) -> ResponseReturnValue:
    scored_story(job_id)
    job = submit_comparison(services(), job_id, requested_target(), visitor=visitor())
    return redirect(job_url(job), 303)


@blueprint.get("/<job_id>/citation")
def citation(job_id: str) -> ResponseReturnValue:
    """The `<ref>` for the fields as the editor has corrected them."""
    article = scored_story(job_id).article
    with services().database.read() as session:
        page = session.get_one(StoryRecord, job_id).page
    typed = {name: value for name, value in request.args.items() if value.strip()}
    fields = Citation.model_validate(typed | {"authors": typed.get("authors", "").splitlines()})
    wiki, wikitext = (page.page.lang, page.text) if page else (article.lang, "")
    return cite(fields, wiki=wiki, wikitext=wikitext).model_dump()


@blueprint.post("/<job_id>/redo")
@counts_as_analysis
def redo(job_id: str) -> ResponseReturnValue:
    """Try a failed story again, or score a finished one with the current model."""
    with services().database.read() as session:
        job = find_job(session, job_id, kind="story")
    restart(services(), job.id, read_story)
    return redirect(job_url(job), 303)
