"""Stories a second with one model worker and with two, and what each kind of process costs.

It runs the services of docker-compose.yml on loopback. Each model worker gets one core (Linux).
"""

import base64
import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean

import click
import psutil
import requests
from sqlalchemy import select

from benchmarks.rig.samples import data_argument, news_pages
from benchmarks.rig.site import Service, Site, running_site
from factdesk.store.jobs import Queue, queue_lengths
from factdesk.store.stories import StoryRecord
from tests.fixtures.servers import wait_for

PATIENCE_SECONDS = 600
WARM_UP_STORIES = 10


@contextmanager
def held(workers: list[Service]) -> Iterator[None]:
    """Let a queue fill, so that the workers are then timed by themselves."""
    for worker in workers:
        worker.process.suspend()
    try:
        yield
    finally:
        for worker in workers:
            worker.process.resume()


def empty(site: Site, queue: Queue) -> None:
    def is_empty() -> bool:
        with site.database.read() as session:
            return not queue_lengths(session)[queue]

    wait_for(is_empty, seconds=PATIENCE_SECONDS)


def submit(site: Site, pages: list[bytes], numbers: range) -> None:
    for number, page in zip(numbers, itertools.cycle(pages)):
        story = {"file": base64.b64encode(page).decode(), "link": f"https://news.example/{number}"}
        requests.post(f"{site.url}/api/v1/stories", json=story, timeout=60).raise_for_status()


def processor_seconds(services: list[Service]) -> float:
    return sum(sum(process.cpu_times()[:2]) for each in services for process in each.family())


def measure(pages: list[bytes], *, stories: int, model_workers: int) -> None:
    with running_site("servers", model_workers=model_workers, analyses_per_minute=100_000) as site:
        fetch, *models = site.workers
        for worker, core in zip(models, itertools.cycle(os.sched_getaffinity(0))):
            for thread in worker.process.threads():
                os.sched_setaffinity(thread.id, {core})
        submit(site, pages, range(-WARM_UP_STORIES, 0))
        empty(site, Queue.FETCH)
        empty(site, Queue.MODEL)
        roles = {"web": [site.web], "fetch": [fetch], "model": models}
        before = {role: processor_seconds(services) for role, services in roles.items()}
        with held(models):
            submit(site, pages, range(stories))
            empty(site, Queue.FETCH)
            with site.database.read() as session:
                waiting = queue_lengths(session)[Queue.MODEL]
        began = time.monotonic()
        empty(site, Queue.MODEL)
        rate = waiting / (time.monotonic() - began)
        with site.database.read() as session:
            sizes = [len(s.sentences) for s in session.scalars(select(StoryRecord.story)) if s]
        click.echo(
            f"{model_workers} model worker(s): {rate:.1f} stories/s, of {fmean(sizes):.0f} "
            f"sentences on average; load average {psutil.getloadavg()[0]:.1f}"
        )
        for role, services in roles.items():
            spent = (processor_seconds(services) - before[role]) / stories
            size = max(p.memory_info().rss for each in services for p in each.family()) / 1e6
            click.echo(f"  {role:6}{1000 * spent:5.0f} ms of CPU a story, {size:4.0f} MB a process")


@click.command(help=__doc__)
@data_argument
@click.option("--stories", default=200, type=click.IntRange(10, 900), show_default=True)
def main(data: Path, stories: int) -> None:
    for model_workers in (1, 2):
        measure(news_pages(data), stories=stories, model_workers=model_workers)


if __name__ == "__main__":
    main()
