"""Celery and its broker. A message is only a nudge to look in SQL: losing one does no harm."""

import logging
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, override

from celery import Celery
from kombu.transport import filesystem
from kombu.utils.json import dumps

from factdesk.settings import Settings
from factdesk.store.jobs import Queue

WORK_TASK = "factdesk.work"
POLL_SECONDS = 0.04
TIMEOUT_SECONDS = 2
REST_SECONDS = 2

log = logging.getLogger(__name__)


class FolderChannel(filesystem.Channel):
    @override
    def _put(self, queue: str, payload: object, **kwargs: object) -> None:  # type: ignore[override]
        # Kombu writes a message in place, where a worker can read it half written and crash.
        draft = Path(self.data_folder_out, uuid.uuid4().hex)
        try:
            draft.write_text(dumps(payload), encoding="utf-8")
            draft.rename(f"{draft}.{queue}.msg")
        finally:
            draft.unlink(missing_ok=True)


class FolderTransport(filesystem.Transport):
    """Kombu's server-less transport, with messages that appear whole."""

    Channel = FolderChannel


class NudgingCelery(Celery):
    """Sends from a thread of its own, so that a broker in trouble holds up no request or step."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("factdesk", set_as_current=False)
        url = settings.broker_url
        self.conf.update(
            _server_broker(url) if url else _folder_broker(settings),
            broker_connection_max_retries=None,
            task_ignore_result=True,
            task_publish_retry=False,
            worker_cancel_long_running_tasks_on_connection_loss=True,
            worker_enable_remote_control=False,
            worker_prefetch_multiplier=1,
        )
        self._sender = ThreadPoolExecutor(1)
        self._resting_until = 0.0

    def nudge(self, queue: Queue, *, seconds: float = 0) -> None:
        """Tell a worker that `queue` has a job. Call this after the job is committed."""
        self._sender.submit(self._send, queue, seconds)

    @override
    def close(self) -> None:
        self._sender.shutdown()
        super().close()

    def _send(self, queue: Queue, seconds: float) -> None:
        if time.monotonic() < self._resting_until:
            return
        try:
            self.send_task(WORK_TASK, [queue], queue=queue, countdown=seconds or None)
        except Exception as error:
            # Each transport raises errors of its own, and the sweep makes up for any of them.
            log.warning("The broker took no message, so jobs wait for a sweep: %s", error)
            self._resting_until = time.monotonic() + REST_SECONDS


def _server_broker(url: str) -> dict[str, Any]:
    timeouts = {"socket_connect_timeout": TIMEOUT_SECONDS, "socket_timeout": TIMEOUT_SECONDS}
    return {"broker_url": url, "broker_transport_options": timeouts | {"max_retries": 0}}


def _folder_broker(settings: Settings) -> dict[str, Any]:
    folder = settings.make_home() / "broker"
    folder.mkdir(exist_ok=True)
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": f"{__name__}:FolderTransport",
        "broker_transport_options": {
            "data_folder_in": str(folder),
            "data_folder_out": str(folder),
            "control_folder": str(folder),
            "polling_interval": POLL_SECONDS,
        },
    }
