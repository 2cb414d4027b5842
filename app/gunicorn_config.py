"""Settings for `gunicorn --config python:app.gunicorn_config`. GUNICORN_CMD_ARGS overrides them."""

import logging
import os

from factdesk.logs import start_logging
from factdesk.settings import load_settings

wsgi_app = "app.factory:create_app()"
workers = int(os.environ.get("WEB_CONCURRENCY", "2"))
worker_class = "gthread"
threads = 8
# The application decides which proxies to believe.
forwarded_allow_ips = ""
control_socket_disable = True


def on_starting(_server: object) -> None:
    """Send gunicorn's own lines through our log too, since they can hold a result's address."""
    start_logging(load_settings().log_format)
    errors = logging.getLogger("gunicorn.error")
    errors.handlers.clear()
    errors.propagate = True
