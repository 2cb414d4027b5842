"""A Celery worker. Its pool is threads: they share one copy of each model, on any platform."""

import logging
import threading
from collections.abc import Collection
from importlib import import_module

from celery import signals
from sqlalchemy.exc import SQLAlchemyError

from factdesk.store.jobs import Queue
from workers.broker import WORK_TASK
from workers.memory import limit_kept_memory
from workers.presence import Presence
from workers.runner import Runner
from workers.services import Services

STEP_MODULES = [
    "workers.histories",
    "workers.model_tasks",
    "workers.roundups",
    "workers.stories",
]
SLOTS = {Queue.FETCH: 8, Queue.MODEL: 2, Queue.TRAIN: 1}
SWEEP_SECONDS = 2

log = logging.getLogger(__name__)


def register_steps() -> None:
    for module in STEP_MODULES:
        import_module(module)


def run_worker(services: Services, queues: Collection[Queue]) -> None:
    """Work on `queues` until told to stop."""
    limit_kept_memory()
    register_steps()
    slots = {queue: SLOTS[queue] for queue in queues}
    runner = Runner(services, slots)

    @services.celery.task(name=WORK_TASK, shared=False)
    def work(queue: str) -> None:
        runner.drain(Queue(queue))

    @signals.worker_shutting_down.connect
    def stop(**_: object) -> None:
        # The signal handler may have interrupted a transaction on this thread.
        threading.Thread(target=runner.stop).start()

    @signals.setup_logging.connect
    def keep_our_logging(**_: object) -> None:
        pass

    threading.Thread(target=keep_sweeping, args=[runner], daemon=True).start()
    threading.Thread(target=Presence(runner, queues).keep_up, daemon=True).start()
    services.celery.Worker(
        queues=list(queues),
        pool_cls="threads",
        # The spare thread turns away nudges for a queue whose slots are full.
        concurrency=sum(slots.values()) + 1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()


def keep_sweeping(runner: Runner) -> None:
    while not runner.stopping.is_set():
        try:
            runner.sweep()
        except SQLAlchemyError as error:
            log.warning("The sweep could not reach the database: %s", error)
        runner.stopping.wait(SWEEP_SECONDS)
