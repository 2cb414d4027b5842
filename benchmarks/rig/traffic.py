"""Submits jobs and labels to a site, and checks afterwards that it kept all that it accepted."""

import itertools
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import requests
from sqlalchemy import select, text
from sqlalchemy.exc import OperationalError

from benchmarks.rig.site import Site
from benchmarks.rig.world import World
from factdesk import accounts
from factdesk.logs import REFERENCE_LENGTH
from factdesk.store.jobs import Job, queue_lengths
from factdesk.store.review import Answer
from factdesk.store.users import Purpose, Role, issue
from tests.fixtures.news import PARAGRAPHS
from tests.fixtures.servers import wait_for

SENDERS = 8
TIMEOUT_SECONDS = 60
FINISH_SECONDS = 400
# Filling the queue gives up after this many times the jobs that were asked for.
MOST_ROUNDS = 10


@dataclass
class Traffic:
    """`jobs` and `labels` hold what the site said that it had accepted."""

    site: Site
    world: World
    jobs: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    statuses: Counter[int] = field(default_factory=Counter)
    refusals: set[str] = field(default_factory=set)
    slowest: float = 0

    def __post_init__(self) -> None:
        self._numbers = itertools.count()
        self._items: list[str] = []
        with self.site.database.write() as session:
            user = accounts.add_user(session, "annotator", Role.ANNOTATOR, by=None)
            self._headers = {"Authorization": f"Bearer {issue(session, Purpose.TOKEN, user)}"}

    def start_anew(self) -> None:
        """Labels are kept, since a later fault could still lose them."""
        self.jobs, self.statuses, self.refusals, self.slowest = set(), Counter(), set(), 0

    def send(self, method: str, path: str, body: object) -> requests.Response | None:
        """The reply, if the site accepted the request. Status 0 counts those that got none."""
        began, url = time.monotonic(), f"{self.site.url}/api/v1/{path}"
        try:
            reply = requests.request(
                method, url, json=body, headers=self._headers, timeout=TIMEOUT_SECONDS
            )
        except requests.RequestException:
            self.statuses[0] += 1
            return None
        self.statuses[reply.status_code] += 1
        self.slowest = max(self.slowest, time.monotonic() - began)
        if not reply.ok:
            self.refusals.add(reply.json()["error"])
        return reply if reply.ok else None

    def submit(self, path: str, body: object) -> None:
        if reply := self.send("POST", path, body):
            self.jobs.add(reply.json()["id"])

    def submit_next(self) -> None:
        """Of ten jobs, one is a history, one a comparison, two are pasted and six are links."""
        number = next(self._numbers)
        link = self.world.link(f"story/{number}")
        match number % 10:
            case 0:
                self.submit("histories", {"page": f"Harbour {number}"})
            case 1:
                self.submit("stories", {"url": link, "page": "Harbour"})
            case 2 | 3:
                self.submit("stories", {"text": f"{PARAGRAPHS[0]} It was crossing {number}."})
            case _:
                self.submit("stories", {"url": link})

    def label_next(self) -> None:
        if not self._items and (reply := self.send("POST", "review/next", {"kind": "sentence"})):
            self._items = [item["key"] for item in reply.json()["items"]]
        if self._items:
            key = self._items.pop()
            if self.send("PUT", f"review/items/{key}/answer", {"label": "2"}):
                self.labels.add(key)

    def fill_queue(self, count: int) -> None:
        with self.world.holding_stories(), ThreadPoolExecutor(SENDERS) as senders:
            for _ in range(MOST_ROUNDS):
                lacking = count - self.unfinished()
                list(senders.map(lambda _: self.submit_next(), range(lacking)))

    def unfinished(self) -> int:
        with self.site.database.read() as session:
            return sum(queue_lengths(session).values())

    def finish(self) -> None:
        wait_for(lambda: not self.unfinished(), seconds=FINISH_SECONDS, ignoring=OperationalError)

    def outcomes(self) -> Counter[str]:
        """How the accepted jobs ended: as done, lost, unfinished or with an error's code."""
        with self.site.database.read() as session:
            found = {job.id: _outcome(job) for job in session.scalars(select(Job))}
        return Counter(found.get(job_id, "lost") for job_id in self.jobs)

    def harm(self) -> Iterator[str]:
        """What went wrong besides the jobs' outcomes."""
        lines = self.site.log_lines()
        endings = Counter(line["job"] for line in lines if "job ended" in line["event"])
        if twice := sum(endings[job_id[:REFERENCE_LENGTH]] > 1 for job_id in self.jobs):
            yield f"{twice} jobs ended twice"
        with self.site.database.read() as session:
            if lost := self.labels - set(session.scalars(select(Answer.item_key))):
                yield f"{len(lost)} labels are lost"
            if not self.site.postgres and session.scalar(text("PRAGMA integrity_check")) != "ok":
                yield "the database is damaged"
        if self.statuses[500]:
            yield f"{self.statuses[500]} requests met a bug"


def _outcome(job: Job) -> str:
    return (job.error_code or job.status.value) if job.ended else "unfinished"
