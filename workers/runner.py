"""Takes jobs from SQL, runs their steps, and keeps their leases."""

import logging
import threading
from collections.abc import Callable, Mapping

from sqlalchemy.exc import OperationalError, SQLAlchemyError

from factdesk import limits
from factdesk.errors import FactdeskError, SetbackError, TryLaterError
from factdesk.logs import about_job
from factdesk.store import leases
from factdesk.store.database import DatabaseTroubleError
from factdesk.store.jobs import Job, Queue
from workers.batching import BatchingModels
from workers.services import Services
from workers.steps import STEPS, LeaseLostError, Step, Work

SAVE_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class BugError(FactdeskError):
    code = "internal_error"

    def __init__(self) -> None:
        super().__init__("Factdesk ran into a fault of its own. The server's log has the details.")


class Runner:
    """`slots` says how many steps of each queue may run at once, so that none starves another."""

    def __init__(self, services: Services, slots: Mapping[Queue, int]) -> None:
        self.services = services
        self.models = BatchingModels(services)
        self.stopping = threading.Event()
        self._slots = slots
        self._free = {queue: threading.Semaphore(count) for queue, count in slots.items()}
        self._leases: set[str] = set()

    def drain(self, queue: Queue) -> None:
        """Run the ready steps of `queue`, unless all its slots are doing that already."""
        if not self._free[queue].acquire(blocking=False):
            return
        try:
            while not self.stopping.is_set() and self.take_step(queue):
                pass
        except SQLAlchemyError as error:
            log.warning("No job can be taken until the database is back: %s", error)
        finally:
            self._free[queue].release()

    def take_step(self, queue: Queue) -> bool:
        """Run the step that is next in `queue`, and say whether there was one."""
        with self.services.database.write() as session:
            job = leases.claim(session, queue)
        if job is None or job.lease is None:
            return False
        work = Work(job.id, job.lease, self.services, self.models)
        self._leases.add(work.lease)
        if self.stopping.is_set():
            # The job was claimed too late to be handed back with the others.
            self.stop()
            return False
        with about_job(job.id, job.step):
            try:
                self._run(STEPS[job.step], work, setbacks=job.setbacks)
            except LeaseLostError:
                log.info("The job was cancelled or taken over")
            finally:
                self._leases.discard(work.lease)
        return True

    def sweep(self) -> list[Queue]:
        """Renew our leases and take back dead workers' jobs.

        Names a queue once for each of its slots that a ready job could fill.
        """
        with self.services.database.write() as session:
            if held := list(self._leases):
                leases.renew(session, held)
            leases.reclaim_expired(session)
            return [
                queue
                for queue, slots in self._slots.items()
                for _ in range(min(slots, leases.count_ready(session, queue)))
            ]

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
            self._set_back(work, step, error, setbacks=setbacks + 1)
        except OperationalError as error:
            log.warning("The database refused the step: %s", error.orig)
            self._set_back(work, step, DatabaseTroubleError(error), setbacks=setbacks + 1)
        except TryLaterError as error:
            self._continue(work, step, seconds=error.seconds, setbacks=setbacks)
        except FactdeskError as error:
            self._end(work, error)
        except Exception:
            log.exception("The step broke")
            self._end(work, BugError())
        else:
            self._continue(work, following) if following else self._end(work)

    def _set_back(self, work: Work, step: Step, error: SetbackError, *, setbacks: int) -> None:
        if setbacks < limits.SETBACKS_IN_A_ROW:
            self._continue(work, step, seconds=error.seconds, setbacks=setbacks)
        else:
            self._end(work, error)

    def _continue(self, work: Work, step: Step, *, seconds: float = 0, setbacks: int = 0) -> None:
        def queue_again(job: Job) -> None:
            job.deaths, job.setbacks = 0, setbacks
            job.wait_for(step.name, step.queue, seconds=seconds)

        self._save(work, queue_again)
        self.services.celery.nudge(step.queue, seconds=seconds)

    def _end(self, work: Work, error: FactdeskError | None = None) -> None:
        job = self._save(work, lambda job: job.end(error))
        log.info("The %s job ended: %s", job.kind, job.error_code or job.status)

    def _save(self, work: Work, change: Callable[[Job], None]) -> Job:
        """Outlast the database's trouble. A lease left to lapse would count as a worker's death."""
        while True:
            try:
                with work.write() as (_, job):
                    change(job)
            except OperationalError:
                if self.stopping.wait(SAVE_RETRY_SECONDS):
                    raise
            else:
                return job
