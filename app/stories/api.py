"""`/api/v1/stories`."""

from pydantic import BaseModel, Field

from app.api import Accepted, JobState, api_blueprint
from app.context import find_job, services
from app.protection import counts_as_analysis
from app.stories.records import scored_story, suggest_pages
from factdesk.compare.target import Target
from factdesk.news.source import StorySource
from factdesk.news.story import Article, ComparedPage, Sentence
from factdesk.store.stories import StoryRecord
from workers.stories import submit_story

blueprint = api_blueprint("stories")


class StoryRequest(StorySource):
    page: str | None = Field(None, description="A Wikipedia title or address to compare with.")
    wiki: str | None = Field(None, description="The wiki of a bare title, if not the story's.")
    share: bool = Field(False, description="Whether annotators may see text that you send.")


class StoryState(JobState):
    """The story's fields are filled in as soon as its sentences are scored."""

    source: str
    article: Article | None = None
    sentences: list[Sentence] = Field(default_factory=list)
    page: ComparedPage | None = None
    citation: str | None = None
    warnings: list[str] = Field(default_factory=list)
    model: str | None = None


class Suggestions(BaseModel):
    titles: list[str]


@blueprint.post("")
@counts_as_analysis
@blueprint.input(StoryRequest, arg_name="body")
@blueprint.output(Accepted, status_code=202)
def create(body: StoryRequest) -> Accepted:
    """Analyse a story."""
    name = body.url or body.link or ("html" if body.html else "file" if body.file else "text")
    target = Target.of(body.page, body.wiki, services().settings) if body.page else None
    job = submit_story(services(), body, target, name=name, share=body.share, visitor=None)
    return Accepted.model_validate(job)


@blueprint.get("/<job_id>")
@blueprint.output(StoryState)
def show(job_id: str) -> StoryState:
    """Get a story's status and result."""
    with services().database.read() as session:
        state = JobState.model_validate(find_job(session, job_id, kind="story"))
        record = session.get_one(StoryRecord, job_id)
    return StoryState(**dict(state), **dict(record.story or {"source": record.name}))


@blueprint.get("/<job_id>/pages")
@counts_as_analysis
@blueprint.output(Suggestions)
def pages(job_id: str) -> Suggestions:
    """Suggest the pages that a story is about, on the wiki in its language."""
    article = scored_story(job_id).article
    return Suggestions(titles=suggest_pages(article, article.lang))
