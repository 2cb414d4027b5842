"""Steps: the short pieces of work that a job is made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy.orm import Session

from factdesk.store import leases
from factdesk.store.jobs import Job, Queue
from workers.live_models import LiveModels
from workers.services import Services


class LeaseLostError(Exception):
    """The job was cancelled, or has gone to another worker."""


@dataclass(frozen=True)
class Work:
    """What a step is given."""

    job_id: str
    lease: str
    services: Services
    models: LiveModels

    def read(self) -> Session:
        return self.services.database.read()

    @contextmanager
    def write(self) -> Iterator[tuple[Session, Job]]:
        """A transaction that only the holder of the job's lease can commit."""
        with self.services.database.write() as session:
            job = leases.leased_job(session, self.lease)
            if job is None:
                raise LeaseLostError
            yield session, job


@dataclass(frozen=True)
class Step:
    """Returns the next step, or None when the job is done.

    A step may be run again after a crash, so it must do no harm the second time. Raising
    `TryLaterError` repeats it after a wait; any other `FactdeskError` fails the job.
    """

    name: str
    queue: Queue
    run: Callable[[Work], Step | None]


STEPS: dict[str, Step] = {}


def step(queue: Queue) -> Callable[[Callable[[Work], Step | None]], Step]:
    """Make a function a step. Unfinished jobs store its name, so renaming it takes a migration."""

    def register(run: Callable[[Work], Step | None]) -> Step:
        STEPS[run.__name__] = Step(run.__name__, queue, run)
        return STEPS[run.__name__]

    return register
