"""Takes jobs from SQL, runs their steps, and keeps their leases."""

import logging
import threading
from collections.abc import Mapping

from sqlalchemy.exc import OperationalError

from factdesk import limits
from factdesk.errors import FactdeskError, SetbackError, TryLaterError
from factdesk.store import leases
from factdesk.store.jobs import Queue
from workers.broker import nudge
from workers.live_models import LiveModels
from workers.services import Services
from workers.steps import STEPS, LeaseLostError, Step, Work

DATABASE_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class BugError(FactdeskError):
    code = "internal_error"

    def __init__(self) -> None:
        super().__init__("Factdesk ran into a fault of its own. The server's log has the details.")


class Runner:
    """`slots` says how many steps of each queue may run at once, so that none starves another."""

    def __init__(self, services: Services, slots: Mapping[Queue, int]) -> None:
        self.services = services
        self.models = LiveModels(services)
        self.stopping = threading.Event()
        self._slots = {queue: threading.Semaphore(count) for queue, count in slots.items()}
        self._leases: set[str] = set()

    def drain(self, queue: Queue) -> None:
        """Run the ready steps of `queue`, unless all its slots are doing that already."""
        if not self._slots[queue].acquire(blocking=False):
            return
        try:
            while not self.stopping.is_set() and self.take_step(queue):
                pass
        finally:
            self._slots[queue].release()

    def take_step(self, queue: Queue) -> bool:
        """Run the step that is next in `queue`, and say whether there was one."""
        with self.services.database.write() as session:
            job = leases.claim(session, queue)
        if job is None or job.lease is None:
            return False
        work = Work(job.id, job.lease, self.services, self.models)
        self._leases.add(work.lease)
        try:
            self._run(STEPS[job.step], work, setbacks=job.setbacks)
        except LeaseLostError:
            log.info("Job %s was cancelled or taken over", job.id)
        finally:
            self._leases.discard(work.lease)
        return True

    def sweep(self) -> None:
        """Renew our leases, take back dead workers' jobs, and make up for lost messages."""
        with self.services.database.write() as session:
            if held := list(self._leases):
                leases.renew(session, held)
            leases.reclaim_expired(session)
            waiting = [queue for queue in self._slots if leases.has_ready_job(session, queue)]
        for queue in waiting:
            nudge(self.services.celery, queue)

    def stop(self) -> None:
        """Take no more steps, and hand the running ones to other workers."""
        self.stopping.set()
        with self.services.database.write() as session:
            leases.release(session, list(self._leases))

    def _run(self, step: Step, work: Work, *, setbacks: int) -> None:
        try:
            following = step.run(work)
        except LeaseLostError:
            raise
        except SetbackError as error:
            if setbacks + 1 < limits.SETBACKS_IN_A_ROW:
                self._continue(work, step, seconds=error.seconds, setbacks=setbacks + 1)
            else:
                self._end(work, error)
        except TryLaterError as error:
            self._continue(work, step, seconds=error.seconds, setbacks=setbacks)
        except OperationalError as error:
            log.warning("Job %s waits for the database: %s", work.job_id, error.orig)
            self._continue(work, step, seconds=DATABASE_RETRY_SECONDS)
        except FactdeskError as error:
            self._end(work, error)
        except Exception:
            log.exception("Job %s broke in %s", work.job_id, step.name)
            self._end(work, BugError())
        else:
            self._continue(work, following) if following else self._end(work)

    def _continue(self, work: Work, step: Step, *, seconds: float = 0, setbacks: int = 0) -> None:
        with work.write() as (_, job):
            job.deaths, job.setbacks = 0, setbacks
            job.wait_for(step.name, step.queue, seconds=seconds)
        nudge(self.services.celery, step.queue, seconds=seconds)

    def _end(self, work: Work, error: FactdeskError | None = None) -> None:
        with work.write() as (_, job):
            job.end(error)
        log.info("Job %s (%s) ended: %s", job.id, job.kind, job.error_code or job.status)
