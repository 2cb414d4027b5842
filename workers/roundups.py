"""A roundup's job: wait for its stories, read the page once, and compare them all with it."""

from collections.abc import Sequence

from sqlalchemy.orm import Session

from factdesk import limits
from factdesk.compare.grouping import group_facts
from factdesk.compare.roundup import Failure, Roundup
from factdesk.compare.target import Target
from factdesk.errors import FactdeskError, InvalidInputError, TryLaterError
from factdesk.news.source import StorySource
from factdesk.news.story import Story
from factdesk.store.jobs import Job, Queue
from factdesk.store.stories import RoundupRecord, StoryRecord
from factdesk.store.wiki_access import open_wiki
from models.checking import check
from models.judge.model import Judge
from workers.services import Services
from workers.steps import Step, Work, step
from workers.stories import submit_story
from workers.submit import submit

CHECK_SECONDS = 0.3


def submit_roundup(
    services: Services, links: Sequence[str], target: Target, *, visitor: str | None
) -> Job:
    if not 0 < len(links) <= limits.ROUNDUP_LINKS:
        raise InvalidInputError(f"Give between 1 and {limits.ROUNDUP_LINKS} links.")
    sources = dict.fromkeys(StorySource(url=link) for link in links)
    story_ids = [submit_story(services, s, name=str(s.url), visitor=None).id for s in sources]
    return submit(
        services,
        gather_stories,
        lambda job_id: RoundupRecord(id=job_id, story_ids=story_ids, target=target),
        kind="roundup",
        title=target.page,
        identity=f"{story_ids} {target}".encode(),
        visitor=visitor,
    )


@step(Queue.FETCH)
def gather_stories(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(RoundupRecord, work.job_id)
        stories, failures = _outcomes(session, record)
    if not stories:
        reasons = " ".join(dict.fromkeys(failure.error for failure in failures))
        raise FactdeskError(f"None of the links could be read. {reasons}")
    wiki = open_wiki(work.services.settings, work.services.database)
    page = record.target.read(wiki, story_lang=stories[0].article.lang)
    with work.write() as (session, job):
        session.get_one(RoundupRecord, job.id).page = page
        job.title = page.page.title
    return compare_stories


@step(Queue.MODEL)
def compare_stories(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(RoundupRecord, work.job_id)
        stories, failures = _outcomes(session, record)
        assert record.page
    judge = work.models.get(Judge)
    stories = [check(story, record.page, judge) for story in stories]
    roundup = Roundup(facts=group_facts(stories, judge), stories=stories, failures=failures)
    with work.write() as (session, job):
        session.get_one(RoundupRecord, job.id).roundup = roundup
    return None


def _outcomes(session: Session, record: RoundupRecord) -> tuple[list[Story], list[Failure]]:
    jobs = [session.get_one(Job, story_id) for story_id in record.story_ids]
    if not all(job.ended for job in jobs):
        raise TryLaterError("The stories are being read.", seconds=CHECK_SECONDS)
    results = [(job, session.get_one(StoryRecord, job.id)) for job in jobs]
    return (
        [result.story for _, result in results if result.story],
        [Failure(source=result.name, error=job.error) for job, result in results if job.error],
    )
