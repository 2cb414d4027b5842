"""Keeps a child worker running for exactly as long as the one-machine server."""

import logging
import subprocess
import sys
import threading
from typing import Self

RESTART_SECONDS = 1
STOP_SECONDS = 3
# With -P, a folder named `app` or `models` where the user stands cannot shadow ours.
COMMAND = [sys.executable, "-P", "-m", "app.cli", "worker", "--until-stdin-closes"]

log = logging.getLogger(__name__)


class ChildWorker:
    """The child stops when its standard input closes, which also happens if we are killed."""

    def __enter__(self) -> Self:
        self._stopping = threading.Event()
        self._process = self._start()
        self._watcher = threading.Thread(target=self._replace_when_dead, daemon=True)
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._close_input()
        self._watcher.join(STOP_SECONDS)
        self._process.kill()
        self._process.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        # In a session of its own, Ctrl-C reaches it through us alone.
        return subprocess.Popen(COMMAND, stdin=subprocess.PIPE, start_new_session=True)

    def _close_input(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()

    def _replace_when_dead(self) -> None:
        while True:
            status = self._process.wait()
            if self._stopping.wait(RESTART_SECONDS):
                return
            log.warning("The worker ended with status %d, so another is starting", status)
            self._close_input()
            self._process = self._start()
