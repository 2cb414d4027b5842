"""Visitors submit and browse on a real site on loopback, while a 15,000-revision history runs."""

import random
import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import click
import numpy as np
import psutil
import requests

from benchmarks.rig.samples import data_argument, news_pages
from benchmarks.rig.site import SETUPS, Setup, running_site

LONG_HISTORY = "histories/en-anarchism.xml.xz"
TARGET_SECONDS = 0.3
TIMEOUT_SECONDS = 60
THINKING_SECONDS = (1, 3)
POLL_SECONDS = 0.5
SHARE_OF_SUBMISSIONS = 0.1
HISTORY_VIEWS = ["", "?page=2", "?category=fact_update", "?text=state", "/timeline"]
NO_ANSWER = 0


@dataclass
class Tally:
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    statuses: list[int] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)


class Visitor:
    """Has a cookie and a connection of its own, as a browser does."""

    def __init__(self, url: str, tally: Tally, deadline: float) -> None:
        self.url, self.tally, self.deadline = url, tally, deadline
        self.session = requests.Session()

    def ask(self, kind: str, path: str, **files: tuple[str, bytes]) -> requests.Response:
        began, reply = time.monotonic(), requests.Response()
        reply.status_code = NO_ANSWER
        try:
            reply = self.session.request(
                "POST" if files else "GET",
                self.url + path,
                files=files,
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        finally:
            self.tally.seconds[kind].append(time.monotonic() - began)
            self.tally.statuses.append(reply.status_code)
        return reply

    def upload(self, path: str, content: bytes) -> str:
        """Send a file from the home page, and give the address of its result."""
        [token, *_] = re.findall(r'name="csrf_token" value="(.+?)"', self.ask("home", "/").text)
        self.session.headers["X-CSRFToken"] = token
        reply = self.ask(f"upload to {path}", path, file=(f"{time.time()}", content))
        reply.raise_for_status()
        return reply.headers["Location"]

    def wait_for(self, result: str) -> bool:
        """Poll as a result's page does, and say whether the job ended in time."""
        while time.monotonic() < self.deadline:
            state = self.ask("poll", f"/jobs/{result.rpartition('/')[2]}").json()
            if state["status"] in {"done", "failed"}:
                return True
            time.sleep(POLL_SECONDS)
        return False


def keep_history_running(visitor: Visitor, histories: list[str], export: bytes) -> None:
    while visitor.wait_for(histories[-1]):
        histories.append(visitor.upload("/histories", export))


def browse(visitor: Visitor, seed: int, pages: list[bytes], histories: list[str]) -> None:
    chance, stories = random.Random(seed), []
    while time.monotonic() < visitor.deadline:
        time.sleep(chance.uniform(*THINKING_SECONDS))
        try:
            if chance.random() < SHARE_OF_SUBMISSIONS:
                began = time.monotonic()
                stories.append(visitor.upload("/stories", chance.choice(pages)))
                if visitor.wait_for(stories[-1]):
                    visitor.tally.waits.append(time.monotonic() - began)
                visitor.ask("story", stories[-1])
                continue
            views = [("home", "/"), ("history", histories[0] + chance.choice(HISTORY_VIEWS))]
            visitor.ask(*chance.choice(views + [("story", story) for story in stories[-1:]]))
        except requests.RequestException, KeyError, ValueError:
            # The tally has the status of the reply that could not be used.
            continue


def run(setup: Setup, data: Path, *, visitors: int, seconds: int) -> bool:
    pages, export, tally = news_pages(data), (data / LONG_HISTORY).read_bytes(), Tally()
    with (
        running_site(setup, analyses_per_minute=100_000) as site,
        ThreadPoolExecutor(visitors + 1) as pool,
    ):
        first, *crowd = (
            Visitor(site.url, tally, time.monotonic() + seconds) for _ in range(visitors + 1)
        )
        histories = [first.upload("/histories", export)]
        visits = [pool.submit(keep_history_running, first, histories, export)]
        visits += [pool.submit(browse, v, seed, pages, histories) for seed, v in enumerate(crowd)]
        for visit in visits:
            visit.result()
        locked = sum("database is locked" in line["event"] for line in site.log_lines())
    click.echo(f"{setup}: {visitors} visitors, {seconds} s, {len(histories) - 1} histories ended")
    return report(tally, locked)


def report(tally: Tally, locked: int) -> bool:
    """Say whether the targets are met."""
    pages = [each for kind in ("home", "story", "history") for each in tally.seconds[kind]]
    rows = {**tally.seconds, "all pages": pages, "story to result": tally.waits}
    for kind, seconds in rows.items():
        median, high, most = 1000 * np.percentile(seconds or [np.nan], [50, 95, 100])
        click.echo(
            f"  {kind:22}{len(seconds):6} times: "
            f"median {median:5.0f} ms, 95% {high:5.0f} ms, longest {most:5.0f} ms"
        )
    statuses = Counter(tally.statuses)
    click.echo(f"  Statuses: {dict(statuses)}. Database is locked: {locked} times.")
    click.echo(f"  Load average: {psutil.getloadavg()[0]:.1f}")
    clean = all(NO_ANSWER < status < 400 for status in statuses) and not locked
    return clean and bool(np.percentile(pages, 95) < TARGET_SECONDS)


@click.command(help=__doc__)
@data_argument
@click.option("--setup", "setups", multiple=True, default=SETUPS, type=click.Choice(SETUPS))
@click.option("--visitors", default=50, type=click.IntRange(1, 200), show_default=True)
@click.option("--seconds", default=120, type=click.IntRange(10, 600), show_default=True)
def main(data: Path, setups: tuple[Setup, ...], visitors: int, seconds: int) -> None:
    met = [run(setup, data, visitors=visitors, seconds=seconds) for setup in setups]
    if not all(met):
        raise click.ClickException("A target was missed.")


if __name__ == "__main__":
    main()
