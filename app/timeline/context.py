"""What every view of a timeline starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import abort
from flask_babel import gettext as _

from app.context import services
from app.histories.context import LoadedHistory, load_history
from factdesk.store.jobs import Status
from factdesk.store.timeline.growing import find_timeline
from factdesk.store.timeline.reading import TimelineReader
from workers.histories import classify_revisions
from workers.submit import restart


@dataclass(frozen=True)
class LoadedTimeline:
    """`reader` is None until the history's job has built the whole timeline."""

    history: LoadedHistory
    reader: TimelineReader | None

    def require_reader(self) -> TimelineReader:
        if self.reader is None:
            abort(404, _("This history has no timeline to show yet."))
        return self.reader


@contextmanager
def open_timeline(job_id: str) -> Iterator[LoadedTimeline]:
    _replace_if_purged(job_id)
    with services().database.read() as session:
        history, stored = load_history(session, job_id), find_timeline(session, job_id)
        reader = TimelineReader(session, stored.id) if stored and stored.complete else None
        yield LoadedTimeline(history, reader)


def _replace_if_purged(job_id: str) -> None:
    """Another history of the same page may have found that the wiki now hides some of its text."""
    with services().database.read() as session:
        is_done = load_history(session, job_id).job.status is Status.DONE
        is_purged = is_done and find_timeline(session, job_id) is None
    if is_purged:
        restart(services(), job_id, classify_revisions)
