"""The site's figures for Prometheus. All come from SQL, so every web process gives the same."""

import datetime as dt
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from prometheus_client.core import GaugeMetricFamily
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from factdesk.store.base import now
from factdesk.store.jobs import Job, Queue, queue_lengths
from factdesk.store.review import Item
from factdesk.store.worker_reports import running_workers

# Results expire, so a count of all of them would not be a counter that only rises.
RECENT = dt.timedelta(minutes=5)


@dataclass(frozen=True)
class SiteMetrics:
    session: Session

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield from self._queues()
        yield from self._recent_jobs()
        yield from self._workers()
        labelled = select(Item.kind, func.count()).where(Item.label.is_not(None))
        counts = {(k,): n for k, n in self.session.execute(labelled.group_by(Item.kind))}
        yield _gauge("labels", "Items that have a label.", ["kind"], counts)

    def _queues(self) -> Iterator[GaugeMetricFamily]:
        lengths = {(queue,): count for queue, count in queue_lengths(self.session).items()}
        yield _gauge("unfinished_jobs", "Jobs that wait or run.", ["queue"], lengths)
        moment, waits = now(), {}
        for queue in Queue:
            oldest = select(func.min(Job.ready_at)).filter_by(queue=queue, lease=None)
            waits[queue,] = max(
                0, (moment - (self.session.scalar(oldest) or moment)).total_seconds()
            )
        about = "How long a ready job has waited for a worker."
        yield _gauge("longest_wait_seconds", about, ["queue"], waits)

    def _recent_jobs(self) -> Iterator[GaugeMetricFamily]:
        query = select(Job.kind, Job.error_code, Job.created_at, Job.ended_at)
        outcomes = Counter[tuple[str, str]]()
        seconds = defaultdict[tuple[str], list[float]](list)
        for kind, code, began, ended in self.session.execute(
            query.where(Job.ended_at > now() - RECENT)
        ):
            outcomes[kind, code or "done"] += 1
            if ended and not code:
                seconds[kind,].append((ended - began).total_seconds())
        about = "Jobs that ended in the last five minutes, as done or with an error's code."
        yield _gauge("recent_jobs", about, ["kind", "outcome"], outcomes)
        medians = {kind: statistics.median(times) for kind, times in seconds.items()}
        about = "From request to result, for jobs done in the last five minutes."
        yield _gauge("recent_job_median_seconds", about, ["kind"], medians)

    def _workers(self) -> Iterator[GaugeMetricFamily]:
        workers = running_workers(self.session)
        serving = {(queue,): sum(queue in each.queues for each in workers) for queue in Queue}
        yield _gauge("workers", "Workers that take a queue's jobs.", ["queue"], serving)
        memory = {(each.name,): each.megabytes * 1e6 for each in workers}
        yield _gauge("worker_memory_bytes", "Resident memory.", ["worker"], memory)
        loaded = Counter(
            (kind, model.name, model.device)
            for each in workers
            for kind, model in each.models.items()
        )
        about = "Workers that have a version loaded."
        yield _gauge("loaded_models", about, ["kind", "version", "device"], loaded)


def _gauge[Labels: Sequence[str]](
    name: str, about: str, labels: Sequence[str], values: Mapping[Labels, float]
) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"factdesk_{name}", about, labels=labels)
    for label_values, value in values.items():
        gauge.add_metric(label_values, value)
    return gauge
