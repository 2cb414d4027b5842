"""The home page, with its one box for a news link or a Wikipedia page."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.context import services, visitor
from app.histories.starting import start_history
from app.protection import counts_as_analysis
from app.stories.pages import start_story
from factdesk.news.links import parse_link
from factdesk.news.source import StorySource
from factdesk.store.jobs import recent_jobs
from factdesk.wiki.address import is_wiki_address

RECENT_RESULTS = 12

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> ResponseReturnValue:
    with services().database.read() as session:
        recent = recent_jobs(session, visitor(), limit=RECENT_RESULTS)
    return render_template("home.html", recent=recent)


@blueprint.post("/")
@counts_as_analysis
def analyse() -> ResponseReturnValue:
    query = request.form["query"]
    if is_wiki_address(query, api=services().settings.wiki_api) or not parse_link(query):
        return start_history(query)
    source = StorySource(url=query)
    return start_story(source, name=str(source.url))
