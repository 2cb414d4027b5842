"""Factdesk as real processes: `factdesk serve`, or the services of docker-compose.yml."""

import json
import os
import secrets
import shutil
import subprocess
import sysconfig
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import psutil
import requests
import yaml

from factdesk.paths import ROOT
from factdesk.settings import PREFIX, Settings
from factdesk.store.database import Database
from factdesk.store.jobs import Queue
from factdesk.store.worker_reports import running_workers
from tests.fixtures.servers import Postgres, Redis, free_port, wait_for

type Setup = Literal["embedded", "servers"]

SETUPS: tuple[Setup, ...] = ("embedded", "servers")
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
RESTART_SECONDS = 1
START_SECONDS = 600


@dataclass
class Service:
    """A process that is started again whenever it ends, as Docker or systemd would."""

    command: list[str]
    env: Mapping[str, str]
    log: Path
    process: psutil.Process = field(init=False)

    @contextmanager
    def running(self) -> Iterator[None]:
        stopping = threading.Event()
        watcher = threading.Thread(target=self._watch, args=[self._start(), stopping])
        watcher.start()
        try:
            yield
        finally:
            stopping.set()
            while watcher.is_alive():
                self.kill()
                watcher.join(RESTART_SECONDS)

    def family(self) -> list[psutil.Process]:
        try:
            return [self.process, *self.process.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []

    def kill(self) -> None:
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            child = subprocess.Popen(
                self.command, env=self.env, cwd=self.log.parent, stdout=log, stderr=log
            )
        self.process = psutil.Process(child.pid)
        return child

    def _watch(self, child: subprocess.Popen[bytes], stopping: threading.Event) -> None:
        while child.wait() is not None and not stopping.wait(RESTART_SECONDS):
            child = self._start()


@dataclass
class Site:
    """In the embedded set-up the one worker is a child of `web`, and there are no servers."""

    url: str
    database: Database
    web: Service
    workers: list[Service]
    postgres: Any
    redis: Any

    def worker_processes(self) -> list[psutil.Process]:
        return [worker.process for worker in self.workers] or self.web.family()[1:]

    def kill_workers(self) -> None:
        for process in self.worker_processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def wait_until_ready(self) -> None:
        wait_for(self._is_ready, seconds=START_SECONDS, ignoring=requests.RequestException)

    def log_lines(self) -> list[dict[str, str]]:
        lines = self.web.log.read_text().splitlines()
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}")]

    def _is_ready(self) -> bool:
        if not requests.get(f"{self.url}/readyz", timeout=START_SECONDS).ok:
            return False
        with self.database.read() as session:
            workers = running_workers(session)
        warm = [each for each in workers if each.models or Queue.MODEL not in each.queues]
        return len(warm) >= len(self.worker_processes()) > 0


@contextmanager
def running_site(
    setup: Setup, *, model_workers: int = 1, disk: Path | None = None, **settings: object
) -> Iterator[Site]:
    """`settings` are named as in `Settings`. With `disk`, the database lies in that folder."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        home = stack.enter_context(tempfile.TemporaryDirectory(dir=disk or scratch))
        settings = {"home": home, "wiki_api": "no-wiki://{lang}", "log_format": "json", **settings}
        postgres = redis = database_url = None
        if setup == "servers":
            postgres, redis = stack.enter_context(_servers(disk))
            database_url = postgres.new_database()
            settings |= {"database_url": database_url, "broker_url": redis.url}
            settings |= {"secret_key": secrets.token_hex()}
        port = free_port()
        env, log = _environment(settings, port), scratch / "log"
        if setup == "servers":
            subprocess.run(SERVICES["migrate"]["command"], env=env, check=True, capture_output=True)
            names = ["web", "fetch", *["model"] * model_workers]
            commands = [SERVICES[name]["command"] for name in names]
        else:
            commands = [["factdesk", "serve", "--port", str(port)]]
        web, *workers = (Service(command, env, log) for command in commands)
        for service in [web, *workers]:
            stack.enter_context(service.running())
        own = Settings(home=Path(home), database_url=database_url)
        database = stack.enter_context(closing(Database(own)))
        site = Site(f"http://127.0.0.1:{port}", database, web, workers, postgres, redis)
        try:
            site.wait_until_ready()
            yield site
        except Exception as error:
            error.add_note(f"The site's log ends:\n{log.read_text()[-3000:]}")
            raise


def _environment(settings: Mapping[str, object], port: int) -> dict[str, str]:
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(PREFIX)},
        **{f"{PREFIX}{name.upper()}": str(value) for name, value in settings.items()},
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
        "GUNICORN_CMD_ARGS": f"--bind=127.0.0.1:{port}",
    }


@contextmanager
def _servers(disk: Path | None) -> Iterator[tuple[Any, Any]]:
    with ExitStack() as stack:
        postgres, redis = Postgres(), Redis()
        if disk:
            moved = shutil.move(postgres.folder, disk)
            subprocess.run(["chown", "-R", str(postgres.options.get("user", os.getuid())), moved])
            postgres.folder = moved
        stack.callback(shutil.rmtree, postgres.folder)
        for server in (postgres, redis):
            server.start()
            stack.callback(server.stop)
        yield postgres, redis
