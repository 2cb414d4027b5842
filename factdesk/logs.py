"""Logging for the long-running processes, with no secrets and no text that people sent."""

import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager

import structlog
from structlog.typing import EventDict, ExcInfo, Processor

from factdesk.settings import LogFormat

# A whole id is the key to its result. This much of it finds the job in a log, and opens nothing.
REFERENCE_LENGTH = 10
# Ids, tokens and invitations are all long hexadecimal numbers, and stand in the paths of requests.
KEY = re.compile(r"[0-9a-f]{32,}")
URL_PASSWORD = re.compile(r"(?<=://)[^\s/]+@")


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(create_formatter(log_format))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    for ours in ("app", "workers", "models", "factdesk"):
        logging.getLogger(ours).setLevel(logging.INFO)
    # These report every unusual page and every short queue as a problem, and quote the page.
    for noisy in ("trafilatura", "htmldate", "courlan", "urllib3", "waitress.queue"):
        logging.getLogger(noisy).setLevel(logging.CRITICAL)


def create_formatter(log_format: LogFormat) -> logging.Formatter:
    render: Processor = (
        structlog.processors.JSONRenderer()
        if log_format == "json"
        else structlog.dev.ConsoleRenderer(colors=False, pad_event_to=0, pad_level=False)
    )
    return structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.contextvars.merge_contextvars,
            structlog.processors.ExceptionRenderer(_traceback),
        ],
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, _hide_keys, render],
    )


def about_job(job_id: str, step: str) -> AbstractContextManager[None]:
    """Name the job on every line that this thread logs in the block."""
    return structlog.contextvars.bound_contextvars(job=job_id[:REFERENCE_LENGTH], step=step)


def _traceback(exc_info: ExcInfo) -> str:
    return "".join(_places(traceback.TracebackException(*exc_info))).rstrip()


def _places(error: traceback.TracebackException) -> Iterator[str]:
    """Where and what was raised, but no message: one can quote any value that the code held."""
    if earlier := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        yield from _places(earlier)
    yield from error.stack.format()
    yield f"{error.exc_type_str}\n"


def _hide_keys(_logger: object, _level: str, line: EventDict) -> EventDict:
    event = URL_PASSWORD.sub("", line["event"])
    return {**line, "event": KEY.sub(lambda key: f"{key[0][:REFERENCE_LENGTH]}...", event)}
