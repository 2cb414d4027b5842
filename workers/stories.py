"""A story's job: read it, then score it."""

from factdesk.news.source import StorySource
from factdesk.store.jobs import Job, Queue
from factdesk.store.stories import StoryRecord
from workers.services import Services
from workers.steps import Step, Work, step
from workers.submit import TITLE_LENGTH, submit


def submit_story(
    services: Services, source: StorySource, *, name: str, share: bool, visitor: str | None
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
        ),
        kind="story",
        title=name,
        identity=f"{reviewable} {name} {source.model_dump_json()}".encode(),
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
    from models.scorer.model import Scorer

    from models.highlighting import highlight

    with work.read() as session:
        record = session.get_one(StoryRecord, work.job_id)
    assert record.article
    story = highlight(record.article, work.models.get(Scorer), source=record.name)
    with work.write() as (session, job):
        session.get_one(StoryRecord, job.id).story = story
    return None
