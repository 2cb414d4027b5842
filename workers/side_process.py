"""Runs heavy or untrusted work in a child process of low priority.

Analysis keeps the processor, torch's memory goes with the child, and a crash spares the worker.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import cast

import psutil

from factdesk.errors import FactdeskError
from models.progress import OnProgress, Progress

TICK_SECONDS = 0.5
NICENESS = 10

type Tick = Callable[[list[Progress]], None]
"""Is called twice a second with the progress made since, and ends the child by raising."""


class SideProcessError(FactdeskError):
    """Carries an expected failure across, since exceptions with arguments do not unpickle."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True, slots=True)
class Outcome:
    """An `error` without a `code` is the traceback of a bug."""

    value: object = None
    error: str | None = None
    code: str | None = None


def run_aside[T](task: Callable[[], T], tick: Tick) -> T:
    """The result of `task`. Both must pickle."""
    return train_aside(partial(_without_progress, task), tick)


def train_aside[T](task: Callable[[OnProgress], T], tick: Tick) -> T:
    """As `run_aside`, for a task that reports its progress."""
    # A fork would copy the worker's threads' locks, and break CUDA.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_serve, args=[theirs], daemon=True)
    with ours:
        with theirs:
            child.start()
        try:
            ours.send(task)
            outcome = _follow(ours, tick)
        except EOFError, ConnectionError:
            child.join()
            message = (
                f"The model's process died with status {child.exitcode}. "
                "It may have run out of memory."
            )
            raise SideProcessError(message, "process_died") from None
        finally:
            child.kill()
            child.join()
            child.close()
    if outcome.error:
        raise (
            SideProcessError(outcome.error, outcome.code)
            if outcome.code
            else RuntimeError(outcome.error)
        )
    return cast(T, outcome.value)


def _without_progress[T](task: Callable[[], T], _progress: OnProgress) -> T:
    return task()


def _follow(connection: Connection, tick: Tick) -> Outcome:
    while True:
        reports: list[Progress] = []
        due = time.monotonic() + TICK_SECONDS
        while (left := due - time.monotonic()) > 0 and connection.poll(left):
            message = connection.recv()
            if isinstance(message, Outcome):
                tick(reports)
                return message
            reports.append(message)
        tick(reports)


def _serve(connection: Connection) -> None:
    # On Linux a priority belongs to a thread, so it is lowered before the task's imports start any.
    _lower_priority()
    # Ctrl-C stops the worker, which hands the job back rather than see it fail.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    try:
        outcome = Outcome(connection.recv()(connection.send))
    except FactdeskError as error:
        outcome = Outcome(error=str(error), code=error.code)
    except Exception:
        outcome = Outcome(error=traceback.format_exc())
    connection.send(outcome)


def _lower_priority() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
