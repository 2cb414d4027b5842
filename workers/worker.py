"""A Celery worker. Its pool is threads: they share one copy of each model, on any platform."""

import logging
import threading
from collections.abc import Collection
from importlib import import_module

from celery import signals
from sqlalchemy.exc import SQLAlchemyError

from factdesk.store.expiry import expire
from factdesk.store.jobs import Queue
from models.runtime import choose_device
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
# A batch holds at most one story from each slot. On a CPU larger batches gain nothing.
GPU_MODEL_SLOTS = 16
SWEEP_SECONDS = 2
EXPIRY_SECONDS = 3600

log = logging.getLogger(__name__)


def register_steps() -> None:
    for module in STEP_MODULES:
        import_module(module)


def run_worker(services: Services, queues: Collection[Queue]) -> None:
    """Work on `queues` until told to stop."""
    limit_kept_memory()
    register_steps()
    slots = {queue: SLOTS[queue] for queue in queues}
    if (
        Queue.MODEL in slots
        and services.settings.device != "cpu"
        and choose_device("auto") == "cuda"
    ):
        slots[Queue.MODEL] = GPU_MODEL_SLOTS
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
    if Queue.FETCH in slots:
        threading.Thread(target=keep_expiring, args=[runner], daemon=True).start()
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
    """Make up for lost messages without the broker, which may be the one that is down."""
    while not runner.stopping.is_set():
        try:
            for queue in runner.sweep():
                threading.Thread(target=runner.drain, args=[queue], daemon=True).start()
        except SQLAlchemyError as error:
            log.warning("The sweep could not use the database: %s", error)
        runner.stopping.wait(SWEEP_SECONDS)


def keep_expiring(runner: Runner) -> None:
    services = runner.services
    while not runner.stopping.is_set():
        try:
            expire(services.database, keep_days=services.settings.keep_days)
        except SQLAlchemyError as error:
            log.warning("Expiry could not use the database: %s", error)
        runner.stopping.wait(EXPIRY_SECONDS)
