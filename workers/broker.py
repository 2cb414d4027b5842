"""Celery and its broker. A message is only a nudge to look in SQL: losing one does no harm."""

import logging
import uuid
from pathlib import Path
from typing import Any, override

from celery import Celery
from kombu.exceptions import KombuError
from kombu.transport import filesystem
from kombu.utils.json import dumps

from factdesk.settings import Settings
from factdesk.store.jobs import Queue

WORK_TASK = "factdesk.work"
POLL_SECONDS = 0.04
CONNECT_SECONDS = 2

log = logging.getLogger(__name__)


class FolderChannel(filesystem.Channel):
    @override
    def _put(self, queue: str, payload: object, **kwargs: object) -> None:
        # Kombu writes a message in place, where a worker can read it half written and crash.
        draft = Path(self.data_folder_out, uuid.uuid4().hex)
        draft.write_text(dumps(payload), encoding="utf-8")
        draft.rename(f"{draft}.{queue}.msg")


class FolderTransport(filesystem.Transport):
    """Kombu's server-less transport, with messages that appear whole."""

    Channel = FolderChannel


def create_celery(settings: Settings) -> Celery:
    celery = Celery("factdesk", set_as_current=False)
    celery.conf.update(
        _server_broker(settings.broker_url) if settings.broker_url else _folder_broker(settings),
        broker_connection_max_retries=None,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=1,
    )
    return celery


def nudge(celery: Celery, queue: Queue, *, seconds: float = 0) -> None:
    """Tell a worker that `queue` has a job. Call this after the job is committed."""
    try:
        celery.send_task(WORK_TASK, [queue], queue=queue, countdown=seconds or None)
    except (KombuError, OSError) as error:
        log.warning("The broker took no message, so the job waits for a sweep: %s", error)


def _server_broker(url: str) -> dict[str, Any]:
    options = {"socket_connect_timeout": CONNECT_SECONDS, "max_retries": 0}
    return {"broker_url": url, "broker_transport_options": options}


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
