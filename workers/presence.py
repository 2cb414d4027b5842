"""Keeps a worker's models warm and current, and its line on the admin page true."""

import logging
import os
import socket
import time
from collections.abc import Collection
from contextlib import suppress

import psutil
from sqlalchemy.exc import SQLAlchemyError

from factdesk.errors import FactdeskError
from factdesk.store.jobs import Queue, new_id
from factdesk.store.worker_reports import REPORT_EVERY, WorkerState, drop_report, save_report
from models.model import model_class
from workers.runner import Runner

CHECK_SECONDS = 2

log = logging.getLogger(__name__)


class Presence:
    def __init__(self, runner: Runner, queues: Collection[Queue]) -> None:
        self._runner = runner
        self._queues = list(queues)
        self._id = new_id()
        self._reported: WorkerState | None = None
        self._reported_at = 0.0

    def keep_up(self) -> None:
        """Run until the worker stops, on a thread of its own: loading must not delay leases."""
        with suppress(SQLAlchemyError):
            self.report()
            self._warm_up()
        while not self._runner.stopping.is_set():
            # The sweep logs a database that is down.
            with suppress(SQLAlchemyError):
                self._runner.models.refresh()
                self.report()
            self._runner.stopping.wait(CHECK_SECONDS)
        with suppress(SQLAlchemyError), self._runner.services.database.write() as session:
            drop_report(session, self._id)

    def report(self) -> None:
        """Write only what is news or due, so that an idle worker leaves the database alone."""
        state = WorkerState(
            name=f"{socket.gethostname()}:{os.getpid()}",
            queues=self._queues,
            device=self._runner.services.settings.device,
            megabytes=psutil.Process().memory_info().rss // 1_000_000,
            models=self._runner.models.describe(),
        )
        due = time.monotonic() >= self._reported_at + REPORT_EVERY.total_seconds()
        if due or self._reported is None or self._reported.models != state.models:
            with self._runner.services.database.write() as session:
                save_report(session, self._id, state)
            self._reported, self._reported_at = state, time.monotonic()

    def _warm_up(self) -> None:
        """Load the scorer, so that the first story does not wait. The others load when needed."""
        if Queue.MODEL not in self._queues:
            return
        try:
            self._runner.models.get(model_class("scorer"))
        except FactdeskError as error:
            log.error("The scorer cannot be loaded: %s", error)
