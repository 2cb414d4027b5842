"""Reloads under steady load: a real worker switches versions while stories and histories run."""

import itertools
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import click
import psutil

from app.child_worker import COMMAND
from app.histories.starting import EXAMPLE as HISTORY
from app.stories.pages import EXAMPLE as STORY
from factdesk.news.source import StorySource
from factdesk.settings import Settings
from factdesk.store.jobs import Job, new_id
from factdesk.store.stories import StoryRecord
from factdesk.wiki.scope import Scope
from models import registry
from models.archive import pack
from models.embeddings import SHIPPED
from models.versions import Kind, read_manifest
from workers.histories import submit_export
from workers.model_requests import ModelRequests
from workers.services import Services
from workers.stories import submit_story

POLL_SECONDS = 0.05
# The worker's memory first has to settle under the load, which has nothing to do with reloading.
WARM_UP_ROUNDS = 5
ROUNDS_COMPARED = 5
# The resident size wanders this much from one moment to the next.
NOISE = 0.03


def finish(services: Services, job: Job) -> Job:
    while not job.ended:
        time.sleep(POLL_SECONDS)
        with services.database.read() as session:
            job = session.get_one(Job, job.id)
    return job


def start_story(services: Services) -> Job:
    source = StorySource(file=STORY.read_bytes())
    return submit_story(services, source, name=new_id(), share=False, visitor=None)


def start_history(services: Services) -> Job:
    content, scope = HISTORY.read_bytes(), Scope()
    return submit_export(
        services, content, name=new_id(), title=None, scope=scope, share=False, visitor=None
    )


def keep_asking(
    services: Services, start: Callable[[Services], Job], stop: threading.Event
) -> list[Job]:
    jobs = []
    while not stop.is_set():
        jobs.append(finish(services, start(services)))
    return jobs


def twin_of(kind: Kind, scratch: Path) -> bytes:
    folder = shutil.copytree(SHIPPED / kind, scratch / kind)
    read_manifest(folder).model_copy(update={"name": f"{kind}-twin"}).write(folder)
    return pack(folder)


def switches(site: ModelRequests, kind: Kind) -> Iterator[Callable[[], Job]]:
    activate = partial(site.activate, f"{kind}-twin")
    return itertools.cycle([activate, partial(site.reload, kind), partial(site.roll_back, kind)])


def serves_active_scorer(services: Services) -> bool:
    job = finish(services, start_story(services))
    with services.database.read() as session:
        story = session.get_one(StoryRecord, job.id).story
        return story is not None and story.model == registry.shelf(session, "scorer").active.name


@contextmanager
def running_worker(home: Path) -> Iterator[psutil.Process]:
    env = {name: value for name, value in os.environ.items() if not name.startswith("FACTDESK_")}
    env |= {"FACTDESK_HOME": str(home), "FACTDESK_WIKI_API": "no-wiki://{lang}"}
    with subprocess.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=env,
    ) as worker:
        yield psutil.Process(worker.pid)


@click.command(help=__doc__)
@click.option("--reloads", default=20, type=click.IntRange(2 * ROUNDS_COMPARED), show_default=True)
def main(reloads: int) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(
            Services.open(Settings(home=Path(scratch), database_url=None, broker_url=None))
        ) as services,
        running_worker(Path(scratch)) as worker,
        ThreadPoolExecutor() as visitors,
    ):
        site, stop = ModelRequests(services, None), threading.Event()
        tasks = [
            finish(services, site.upload(twin_of(kind, Path(scratch)))) for kind in registry.KINDS
        ]
        starts = [start_story, start_story, start_history]
        load = [visitors.submit(keep_asking, services, start, stop) for start in starts]
        rounds = zip(*(switches(site, kind) for kind in registry.KINDS), strict=True)
        sizes, stale = [], 0
        try:
            for requests in itertools.islice(rounds, WARM_UP_ROUNDS + reloads):
                tasks += [finish(services, request()) for request in requests]
                stale += not serves_active_scorer(services)
                sizes.append(worker.memory_info().rss / 1e6)
        finally:
            stop.set()
        jobs = [job for visitor in load for job in visitor.result()]
    report(jobs, tasks, sizes[WARM_UP_ROUNDS:], stale)


def report(jobs: list[Job], tasks: list[Job], sizes: list[float], stale: int) -> None:
    failed = [job.error for job in jobs + tasks if job.error]
    first, last = median(sizes[:ROUNDS_COMPARED]), median(sizes[-ROUNDS_COMPARED:])
    click.echo(f"{len(sizes)} reloads of each kind beside {len(jobs)} jobs: {len(failed)} failed")
    click.echo(f"Stories that got an old version after a switch: {stale}")
    click.echo(f"The worker's MB after each: {' '.join(f'{size:.0f}' for size in sizes)}")
    click.echo(f"Median of the first {ROUNDS_COMPARED}: {first:.0f} MB, of the last: {last:.0f} MB")
    if failed or stale or last > first * (1 + NOISE):
        raise click.ClickException(f"Reloading did harm. {' '.join(set(failed))}")


if __name__ == "__main__":
    main()
