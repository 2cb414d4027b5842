"""A story's job: read it and score it and then, given a page, read that and compare."""

from factdesk.compare.target import Target
from factdesk.news.source import StorySource
from factdesk.store.jobs import Job, Queue
from factdesk.store.stories import StoryRecord
from factdesk.store.wiki_access import open_wiki
from models.checking import check
from models.highlighting import highlight
from models.judge.model import Judge
from models.scorer.model import Scorer
from workers.services import Services
from workers.steps import Step, Work, step
from workers.submit import TITLE_LENGTH, submit


def submit_story(
    services: Services,
    source: StorySource,
    target: Target | None = None,
    *,
    name: str,
    share: bool = False,
    visitor: str | None,
) -> Job:
    reviewable = share or source.url is not None
    return submit(
        services,
        read_story,
        lambda job_id: StoryRecord(
            id=job_id,
            name=name,
            url=source.url or source.link,
            reviewable=reviewable,
            source=source,
            target=target,
        ),
        kind="story",
        title=name,
        identity=f"{reviewable} {name} {target} {source.model_dump_json()}".encode(),
        visitor=visitor,
    )


def submit_comparison(services: Services, scored_id: str, target: Target, *, visitor: str) -> Job:
    """Compare a story that was scored before, at a new address: others may hold the old one."""
    with services.database.read() as session:
        record = session.get_one(StoryRecord, scored_id)
        title = session.get_one(Job, scored_id).title
    return submit(
        services,
        score_story,
        lambda job_id: StoryRecord(
            id=job_id,
            name=record.name,
            url=record.url,
            reviewable=record.reviewable,
            article=record.article,
            target=target,
        ),
        kind="story",
        title=title,
        identity=f"{scored_id} {target}".encode(),
        visitor=visitor,
    )


@step(Queue.FETCH)
def read_story(work: Work) -> Step | None:
    with work.read() as session:
        source = session.get_one(StoryRecord, work.job_id).source
    if source:
        article = source.read(work.services.settings)
        with work.write() as (session, job):
            record = session.get_one(StoryRecord, job.id)
            record.source, record.article = None, article
            job.title = (article.title or article.text)[:TITLE_LENGTH]
    return score_story


@step(Queue.MODEL)
def score_story(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(StoryRecord, work.job_id)
    assert record.article
    story = highlight(record.article, work.models.get(Scorer), source=record.name)
    with work.write() as (session, job):
        session.get_one(StoryRecord, job.id).story = story
    return read_page if record.target else None


@step(Queue.FETCH)
def read_page(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(StoryRecord, work.job_id)
    assert record.article
    assert record.target
    wiki = open_wiki(work.services.settings, work.services.database)
    page = record.target.read(wiki, story_lang=record.article.lang)
    with work.write() as (session, job):
        session.get_one(StoryRecord, job.id).page = page
    return compare_story


@step(Queue.MODEL)
def compare_story(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(StoryRecord, work.job_id)
        assert record.story
        assert record.page
    story = check(record.story, record.page, work.models.get(Judge))
    with work.write() as (session, job):
        session.get_one(StoryRecord, job.id).story = story
        title = f"{record.page.page.title} ↔ {story.article.title or story.source}"
        job.title = title[:TITLE_LENGTH]
    return None
