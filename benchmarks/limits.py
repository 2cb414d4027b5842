"""Sends input past each limit, and input ten times the usual size, to a capped process (Linux).

Each case goes through the web application and its jobs, in a process of its own.
"""

import gzip
import io
import itertools
import lzma
import random
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import click
from sqlalchemy import select

from app.factory import create_app
from benchmarks.rig.samples import data_argument
from factdesk import limits
from factdesk.settings import Settings
from factdesk.store.jobs import Job, Queue
from factdesk.wiki.export import read_export
from tests.fixtures.mediawiki import export_xml
from tests.fixtures.news import PARAGRAPHS, NewsSite, serve_news, story_page
from workers.runner import Runner
from workers.services import Services
from workers.worker import SLOTS, register_steps

MEMORY_CAP_BYTES = 2_000_000_000
TIME_CAP_SECONDS = 120
# Ten times the input may take this many times as long, which leaves room for noise and caches.
LINEAR = 15
MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Request:
    """An upload to `path`, or else a link."""

    path: str
    content: bytes = b""
    link: str = ""


@dataclass(frozen=True)
class Cost:
    outcome: str
    seconds: float
    megabytes: float


def measure(request: Request, allowed: str = "") -> Cost:
    with ProcessPoolExecutor(1) as child:
        try:
            return child.submit(_measure_capped, request, allowed).result()
        except BrokenProcessPool, MemoryError:
            return Cost("PASSED A CAP", TIME_CAP_SECONDS, MEMORY_CAP_BYTES / MEGABYTE)


def _measure_capped(request: Request, allowed: str) -> Cost:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP_BYTES, MEMORY_CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (TIME_CAP_SECONDS, TIME_CAP_SECONDS))
    with tempfile.TemporaryDirectory() as home:
        places = {"database_url": None, "broker_url": None, "wiki_api": "no-wiki://{lang}"}
        settings = Settings.model_validate({"home": home, "allow_hosts": allowed, **places})
        with closing(Services.open(settings)) as services:
            send = _sender(services)
            small = export_xml("Harbour", PARAGRAPHS) if request.path == "/histories" else None
            send(Request(request.path, small or story_page().encode()))
            began = time.process_time()
            outcome = send(request)
            seconds = time.process_time() - began
    return Cost(outcome, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)


def _sender(services: Services) -> Callable[[Request], str]:
    register_steps()
    app, runner = create_app(services), Runner(services, SLOTS)
    app.config["WTF_CSRF_ENABLED"] = False

    def send(request: Request) -> str:
        upload = {"file": (io.BytesIO(request.content), "file")}
        form = {"link": request.link} if request.link else upload
        reply = app.test_client().post(
            request.path, data=form, headers={"Accept": "application/json"}
        )
        if reply.json:
            return str(reply.json["code"])
        while any(runner.take_step(queue) for queue in Queue):
            pass
        with services.database.read() as session:
            job = session.scalars(select(Job).order_by(Job.created_at.desc()).limit(1)).one()
        return job.error_code or job.status.value

    return send


def past_the_limits(news: NewsSite) -> Iterator[tuple[str, Request, str]]:
    """Each case's name, its request, and the code that it must be refused with."""
    stories = {
        "story of 10 MB and a byte": b"a" * (limits.STORY_BYTES + 1),
        "request of 31 MB": b"a" * (limits.REQUEST_BYTES + MEGABYTE),
        "5,001 sentences": b"The bridge opened. " * (limits.STORY_SENTENCES + 1),
        "10 MB of short sentences": b"It is. " * (limits.STORY_BYTES // 7),
        "10 MB without a full stop": b"the bridge opened and " * (limits.STORY_BYTES // 22),
        "10 MB of tags": b"<html>" + b"<p>a</p>" * (limits.STORY_BYTES // 8 - 1),
    }
    for name, content in stories.items():
        yield name, Request("/stories", content), "too_large"
    nested = b"<html>" + b"<div>" * (limits.STORY_BYTES // 5 - 2)
    yield "10 MB of nested tags", Request("/stories", nested), "no_story"
    for name, link, code in _hostile_links(news):
        yield name, Request("/stories", link=link), code
    head, revision, tail = _export_parts("a " * (limits.REVISION_BYTES // 2))
    opening, megabyte = export_xml("Bomb", ["@"]).partition(b"@")[0], lzma.compress(b"a" * MEGABYTE)
    copies = limits.EXPORT_UNPACKED_BYTES // len(revision) + 1
    exports = {
        "upload of 101 MB": bytes(limits.EXPORT_UPLOAD_BYTES + MEGABYTE),
        "revision of 2 MiB and a byte": export_xml("Long", ["a" * (limits.REVISION_BYTES + 1)]),
        "xz bomb, 10 GB in one text": lzma.compress(opening) + megabyte * 10_000,
        "xz bomb, 4 GB of revisions": b"".join(
            [lzma.compress(head), lzma.compress(revision) * copies, lzma.compress(tail)]
        ),
        "100,001 revisions": export_xml("Old", map(str, range(limits.HISTORY_REVISIONS + 1))),
    }
    for name, content in exports.items():
        yield name, Request("/histories", content), "too_large"
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    doctype = f'<!DOCTYPE mediawiki [<!ENTITY e0 "ha">{entities}]>'.encode()
    laughs = doctype + export_xml("Laughs", ["@"]).replace(b"@", b"&e9;")
    yield "entity bomb", Request("/histories", laughs), "bad_export"


def _hostile_links(news: NewsSite) -> Iterator[tuple[str, str, str]]:
    packed = {"Content-Type": "text/html", "Content-Encoding": "gzip"}
    bomb = gzip.compress(b"a" * MEGABYTE) * 5_000
    yield "gzip bomb, 5 GB from a site", news.add("/bomb", bomb, headers=packed), "too_large"
    twice = packed | {"Content-Encoding": "gzip, gzip"}
    yield "the same, packed twice", news.add("/2", gzip.compress(bomb), headers=twice), "too_large"
    yield "endless redirects", news.redirect("/round", "/round"), "too_many_redirects"


def _export_parts(text: str) -> tuple[bytes, bytes, bytes]:
    whole: bytes = export_xml("Bomb", [text])
    start, end = whole.index(b"<revision>"), whole.index(b"</page>")
    return whole[:start], whole[start:end], whole[end:]


def growing(data: Path) -> dict[str, Callable[[int], Request]]:
    """Makers of a usual input times a factor."""
    export = read_export(data / "histories" / "en-ethics.xml.xz")
    texts = [snapshot.text or "" for snapshot in export.snapshots]

    def prose(count: int) -> list[str]:
        sentences = itertools.islice(itertools.cycle(PARAGRAPHS), count)
        return [f"On day {day}: {sentence}" for day, sentence in enumerate(sentences)]

    def rewritten(count: int) -> list[str]:
        lines = prose(count)
        return ["\n\n".join(lines), "\n\n".join(random.Random(0).sample(lines, count)).upper()]

    def edited(count: int) -> list[str]:
        page = "\n\n".join(prose(count))
        return [page.replace(f"On day {day}:", "Later:") for day in range(50)]

    def story(text: str) -> Request:
        return Request("/stories", text.encode())

    def history(revisions: list[str]) -> Request:
        return Request("/histories", export_xml("Harbour", revisions))

    return {
        "text of 100 sentences": lambda times: story("\n\n".join(prose(100 * times))),
        "one paragraph of 100 sentences": lambda times: story(" ".join(prose(100 * times))),
        "page of 100 paragraphs": lambda times: story(story_page(prose(100 * times))),
        "real history of 100 revisions": lambda times: history(texts[-100 * times :]),
        "50 edits of a 50 KB page": lambda times: history(edited(500 * times)),
        "rewrite of a 50 KB page": lambda times: history(rewritten(500 * times)),
    }


@click.command(help=__doc__)
@data_argument
@click.option("--only", default="", help="Run the cases whose names hold this.")
def main(data: Path, only: str) -> None:
    missed = []
    with serve_news() as news:
        for name, request, code in past_the_limits(news):
            if only in name:
                cost = measure(request, news.host)
                click.echo(
                    f"{name:32}{cost.seconds:7.2f} s{cost.megabytes:6.0f} MB  {cost.outcome}"
                )
                missed += [name] * (cost.outcome != code)
    for name, make in growing(data).items():
        if only in name:
            usual, large = measure(make(1)), measure(make(10))
            click.echo(
                f"{name:32}{usual.seconds:7.2f} s{usual.megabytes:6.0f} MB; "
                f"ten times that{large.seconds:7.2f} s{large.megabytes:6.0f} MB  {large.outcome}"
            )
            missed += [name] * (large.outcome != "done" or large.seconds > LINEAR * usual.seconds)
    if missed:
        raise click.ClickException(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
