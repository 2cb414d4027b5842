"""What one editor waits for: a warm server's answer to a saved page, and the cold command line."""

import base64
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import click
import requests

from benchmarks.rig.samples import data_argument, news_pages
from benchmarks.rig.site import Site, running_site
from factdesk.paths import ROOT

EVERY_NTH_PAGE = 14
POLL_SECONDS = 0.02
IDLE_SECONDS = 5
COLD_RUNS = 3
STORY = ROOT / "app" / "stories" / "example.html"


def seconds_to_result(site: Site, page: bytes) -> float:
    stories, began = f"{site.url}/api/v1/stories", time.monotonic()
    job = requests.post(stories, json={"file": base64.b64encode(page).decode()}, timeout=60).json()
    while job["status"] not in {"done", "failed"}:
        time.sleep(POLL_SECONDS)
        job = requests.get(f"{stories}/{job['id']}", timeout=60).json()
    return time.monotonic() - began


def idle_share(site: Site) -> float:
    def spent() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in site.web.family())

    before = spent()
    time.sleep(IDLE_SECONDS)
    return (spent() - before) / IDLE_SECONDS


def cold_seconds(*arguments: str) -> float:
    began = time.monotonic()
    subprocess.run([sys.executable, "-m", "app.cli", *arguments], check=True, capture_output=True)
    return time.monotonic() - began


@click.command(help=__doc__)
@data_argument
def main(data: Path) -> None:
    with running_site("embedded") as site:
        waits = [seconds_to_result(site, page) for page in news_pages(data)[::EVERY_NTH_PAGE]]
        [worker] = site.worker_processes()
        click.echo(f"Submit to result: median {median(waits):.2f} s, longest {max(waits):.2f} s")
        click.echo(f"The worker: {worker.memory_info().rss / 1e6:.0f} MB")
        click.echo(f"Idle: {idle_share(site):.1%} of a core")
    for arguments in (["--help"], ["facts", str(STORY)]):
        seconds = median(cold_seconds(*arguments) for _ in range(COLD_RUNS))
        click.echo(f"factdesk {arguments[0]}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
