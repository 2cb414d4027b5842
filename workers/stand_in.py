"""Lets a command do its own job on a site where no worker is running."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from factdesk.store.jobs import Job
from factdesk.store.worker_reports import is_served
from workers.runner import Runner
from workers.services import Services
from workers.worker import keep_sweeping, register_steps

CHECK_SECONDS = 0.1


@contextmanager
def standing_in(services: Services, job_id: str) -> Iterator[None]:
    """Work on the job's queue in the background, whenever no worker takes that queue."""
    register_steps()
    runner = Runner(services, slots={})
    threads = [
        threading.Thread(target=keep_sweeping, args=[runner]),
        threading.Thread(target=_take_unserved, args=[runner, job_id]),
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        runner.stop()
        for thread in threads:
            thread.join()


def _take_unserved(runner: Runner, job_id: str) -> None:
    while not runner.stopping.wait(CHECK_SECONDS):
        with runner.services.database.read() as session:
            queue = session.get_one(Job, job_id).queue
            if queue is None or is_served(session, queue):
                continue
        runner.take_step(queue)
