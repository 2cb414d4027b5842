"""What the story's pages and its API both look up."""

from flask import abort
from flask_babel import gettext as _

from app.context import find_job, services
from factdesk.compare.target import suggest_targets
from factdesk.news.story import Article, Story
from factdesk.store.stories import StoryRecord
from factdesk.store.wiki_access import open_wiki
from factdesk.wiki.pace import Urgency


def scored_story(job_id: str) -> Story:
    with services().database.read() as session:
        find_job(session, job_id, kind="story")
        story = session.get_one(StoryRecord, job_id).story
    return story or abort(409, _("This story has not been read."))


def suggest_pages(article: Article, lang: str) -> list[str]:
    wiki = open_wiki(services().settings, services().database, Urgency.OPTIONAL)
    return suggest_targets(wiki, article, lang=lang)
