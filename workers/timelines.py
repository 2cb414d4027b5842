"""The last step of a history's job: its timeline."""

from factdesk.store.history.records import HistoryRecord
from factdesk.store.jobs import Queue
from factdesk.store.timeline.growing import grow, save
from workers.steps import Step, Work, step


@step(Queue.FETCH)
def build_timeline(work: Work) -> Step | None:
    with work.read() as session:
        record = session.get_one(HistoryRecord, work.job_id)
        assert record.span
        assert record.model
        growth = grow(session, work.job_id, record.span, record.model)
    with work.write() as (session, _):
        return None if save(session, growth) else build_timeline
