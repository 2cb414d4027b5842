"""Injures a real site that has jobs in flight, and checks that it loses nothing.

The site is on loopback. Visitors go on submitting and labelling throughout.
"""

import errno
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import click
import psutil
from sqlalchemy import select

from benchmarks.rig.site import SETUPS, Setup, running_site
from benchmarks.rig.traffic import FINISH_SECONDS, Traffic
from benchmarks.rig.world import running_world
from factdesk.settings import Settings
from factdesk.store.jobs import Job, Queue
from tests.fixtures.servers import wait_for
from workers.broker import NudgingCelery

WARM_UP_JOBS = 10
NEWS_SECONDS = 0.2
VISIT_SECONDS = 0.3
RECOVERY_SECONDS = 30
SMALL_DISK_BYTES = 1_000_000_000


@dataclass(frozen=True)
class Trial:
    """What a fault is given. It returns the harm that it saw itself, and may add `notes`."""

    traffic: Traffic
    outage_seconds: float
    disk: Path | None
    notes: list[str] = field(default_factory=list)

    def endure(self) -> None:
        time.sleep(self.outage_seconds)

    def leases(self) -> set[str | None]:
        with self.traffic.site.database.read() as session:
            return set(session.scalars(select(Job.lease).where(Job.lease.is_not(None))))


@dataclass(frozen=True)
class Fault:
    """`may_fail` has the error codes that a job may end with, and `may_refuse` HTTP statuses."""

    inflict: Callable[[Trial], list[str] | None]
    setups: tuple[Setup, ...] = SETUPS
    may_fail: tuple[str, ...] = ()
    may_refuse: tuple[int, ...] = ()


def kill_workers(trial: Trial) -> list[str]:
    wait_for(trial.leases)
    trial.traffic.site.kill_workers()
    began, orphaned = time.monotonic(), trial.leases()

    def taken_up() -> bool:
        with trial.traffic.site.database.read() as session:
            reclaimed = (Job.deaths > 0) & Job.lease.is_(None) & Job.queue.is_not(None)
            return not session.scalar(select(Job.id).where(Job.lease.in_(orphaned) | reclaimed))

    wait_for(taken_up, seconds=FINISH_SECONDS)
    seconds = time.monotonic() - began
    trial.notes.append(f"{len(orphaned)} orphans ran again within {seconds:.0f} s")
    return ["that took too long"] if seconds > RECOVERY_SECONDS else []


def kill_web(trial: Trial) -> None:
    """Under `serve`, only the server itself is killed: its worker must notice and stop."""
    site = trial.traffic.site
    family = site.web.family()
    site.web.kill() if site.workers else site.web.process.kill()
    wait_for(lambda: not any(map(_is_alive, family)))
    site.wait_until_ready()


def stop_redis(trial: Trial) -> None:
    """It stays down until every job has ended, and comes back empty."""
    trial.traffic.site.redis.stop()
    try:
        trial.traffic.finish()
    finally:
        trial.traffic.site.redis.start()


def freeze_redis(trial: Trial) -> list[str]:
    """A server that takes connections and never answers is worse than none."""
    server, before = psutil.Process(trial.traffic.site.redis.process.pid), _ended(trial)
    server.suspend()
    try:
        trial.endure()
        return [] if _ended(trial) > before else ["no job ended while it hung"]
    finally:
        server.resume()


def flush_redis(trial: Trial) -> None:
    trial.traffic.site.redis.flush()
    trial.endure()


def restart_postgres(trial: Trial) -> None:
    trial.traffic.site.postgres.stop()
    trial.endure()
    trial.traffic.site.postgres.start()


def repeat_messages(trial: Trial) -> None:
    env = trial.traffic.site.web.env
    settings = Settings(home=Path(env["FACTDESK_HOME"]), broker_url=env.get("FACTDESK_BROKER_URL"))
    with closing(NudgingCelery(settings)) as celery:
        for queue in [Queue.FETCH, Queue.MODEL] * len(trial.traffic.jobs):
            celery.nudge(queue)


def upset_wiki(trial: Trial) -> None:
    for status in (429, 503):
        trial.traffic.world.wiki_status = status
        trial.endure()
    trial.traffic.world.wiki_status = 200


def drip_bytes(trial: Trial) -> list[str]:
    """More links drip than a worker has slots."""
    traffic, links = trial.traffic, 10
    for number in range(links):
        traffic.submit("stories", {"url": traffic.world.link(f"dripping/{number}")})
    traffic.finish()
    return [] if traffic.outcomes()["timeout"] == links else ["other jobs timed out than those"]


def send_deadly_job(trial: Trial) -> list[str]:
    """Fetching its link kills every worker, each time."""
    traffic = trial.traffic
    traffic.world.on_deadly = traffic.site.kill_workers
    traffic.submit("stories", {"url": traffic.world.link("deadly")})
    traffic.finish()
    return [] if traffic.outcomes()["worker_died"] == 1 else ["not just that job was given up"]


def fill_disk(trial: Trial) -> list[str]:
    assert trial.disk
    traffic, postgres = trial.traffic, trial.traffic.site.postgres
    with _ballast(trial.disk):
        traffic.submit("stories", {"text": os.urandom(4_000_000).hex(" ", 4)})
        trial.endure()
    # PostgreSQL stops if it cannot write its log, and Docker would start it again.
    if postgres and postgres.process.poll() is not None:
        postgres.start()
    trial.notes.extend(sorted(traffic.refusals))
    return [] if "The server's disk is full." in traffic.refusals else ["no error named the cause"]


NO_ANSWER, UNAVAILABLE = 0, 503
FAULTS = {
    "kill-workers": Fault(kill_workers),
    "kill-web": Fault(kill_web, may_refuse=(NO_ANSWER,)),
    "stop-redis": Fault(stop_redis, ("servers",)),
    "freeze-redis": Fault(freeze_redis, ("servers",)),
    "flush-redis": Fault(flush_redis, ("servers",)),
    "restart-postgres": Fault(restart_postgres, ("servers",), may_refuse=(UNAVAILABLE,)),
    "repeat-messages": Fault(repeat_messages),
    "upset-wiki": Fault(upset_wiki),
    "drip-bytes": Fault(drip_bytes, may_fail=("timeout",)),
    "deadly-job": Fault(send_deadly_job, may_fail=("worker_died",)),
    "full-disk": Fault(fill_disk, may_fail=("unavailable",), may_refuse=(UNAVAILABLE,)),
}


@dataclass(frozen=True)
class Verdict:
    fault: str
    summary: str
    harm: list[str]


def try_faults(
    names: Sequence[str],
    setup: Setup,
    *,
    jobs: int,
    outage_seconds: float,
    disk: Path | None = None,
) -> Iterator[Verdict]:
    """Inflict the faults in turn on one new site, each with `jobs` in flight."""
    with (
        running_world() as world,
        running_site(setup, disk=disk, analyses_per_minute=100_000, **world.settings) as site,
    ):
        traffic = Traffic(site, world)
        traffic.fill_queue(min(jobs, WARM_UP_JOBS))
        traffic.finish()
        world.news_seconds = NEWS_SECONDS
        for name in names:
            if setup in FAULTS[name].setups:
                yield _try_fault(name, Trial(traffic, outage_seconds, disk), jobs=jobs)
                traffic.start_anew()


def _try_fault(name: str, trial: Trial, *, jobs: int) -> Verdict:
    fault, traffic = FAULTS[name], trial.traffic
    traffic.fill_queue(jobs)
    traffic.slowest = 0
    trial.notes.append(f"{traffic.unfinished()} in flight")
    with _visitors(traffic, seconds=2 * trial.outage_seconds):
        harm = fault.inflict(trial) or []
    traffic.finish()
    outcomes, statuses = traffic.outcomes(), traffic.statuses.keys() - {200, 202, 204}
    harm += traffic.harm()
    harm += [f"jobs ended as {code}" for code in outcomes.keys() - {"done", *fault.may_fail}]
    harm += [f"requests got status {status}" for status in statuses - {*fault.may_refuse}]
    counts = [f"{count} {outcome}" for outcome, count in outcomes.most_common()]
    counts += [f"{len(traffic.labels)} labels so far", f"slowest reply {traffic.slowest:.1f} s"]
    return Verdict(name, "; ".join([*trial.notes, *counts]), harm)


@contextmanager
def _visitors(traffic: Traffic, *, seconds: float) -> Iterator[None]:
    """Submit and label during the block, but for at most `seconds`, so that the queue can empty."""
    stopping, deadline = threading.Event(), time.monotonic() + seconds

    def visit() -> None:
        while True:
            traffic.submit_next()
            traffic.label_next()
            if stopping.wait(VISIT_SECONDS) or time.monotonic() > deadline:
                return

    with ThreadPoolExecutor(1) as pool:
        visiting = pool.submit(visit)
        try:
            yield
        finally:
            stopping.set()
        visiting.result()


@contextmanager
def _ballast(disk: Path) -> Iterator[None]:
    with tempfile.TemporaryFile(dir=disk, buffering=0) as ballast:
        try:
            for _ in range(SMALL_DISK_BYTES // 2**20 + 1):
                ballast.write(bytes(2**20))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        yield


def _ended(trial: Trial) -> int:
    return trial.traffic.outcomes()["done"]


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(FAULTS)))
@click.option("--setup", "setups", multiple=True, default=SETUPS, type=click.Choice(SETUPS))
@click.option("--jobs", default=200, type=click.IntRange(1, 500), show_default=True)
@click.option("--outage-seconds", default=20, type=click.IntRange(1, 60), show_default=True)
@click.option(
    "--small-disk",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A file system of under 1 GB, such as a tmpfs, that full-disk may fill.",
)
def main(
    names: tuple[str, ...],
    setups: tuple[Setup, ...],
    jobs: int,
    outage_seconds: int,
    small_disk: Path | None,
) -> None:
    if small_disk and shutil.disk_usage(small_disk).total > SMALL_DISK_BYTES:
        raise click.BadParameter("That file system is over 1 GB.", param_hint="--small-disk")
    chosen = list(names or FAULTS)
    if "full-disk" in chosen and not small_disk:
        chosen.remove("full-disk")
        click.echo("NOT RUN full-disk: it needs --small-disk")
    harmed = False
    for setup in setups:
        for verdict in try_faults(
            chosen, setup, jobs=jobs, outage_seconds=outage_seconds, disk=small_disk
        ):
            result = f"HARM ({', '.join(verdict.harm)})" if verdict.harm else "ok"
            load = f"load average {psutil.getloadavg()[0]:.1f}"
            click.echo(f"{result} {verdict.fault}, {setup}: {verdict.summary}; {load}")
            harmed |= bool(verdict.harm)
    raise SystemExit(harmed)


if __name__ == "__main__":
    main()
