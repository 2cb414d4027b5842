"""Times the timeline against the history that it is built from, and its pages.

python -m benchmarks.timeline DATA
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from app.factory import create_app
from factdesk.settings import Settings
from factdesk.store.jobs import Queue
from factdesk.timeline.building import Classified, all_events
from factdesk.wiki.excerpt import Excerpt
from factdesk.wiki.export import read_export
from factdesk.wiki.scope import Scope
from models.classifier.model import Classifier
from workers.histories import submit_export
from workers.runner import Runner
from workers.services import Services
from workers.worker import SLOTS, register_steps

LARGEST = "en-anarchism"
RUNS = [
    ("en-2008-kosovo-declaration-of-independence", 813),
    ("en-michael-jackson-prose", 1_500),
    ("en-greta-thunberg", 4_900),
    (LARGEST, 1_500),
    (LARGEST, 15_000),
]
VIEWS = [
    "",
    "?by=day&page=20",
    "?since=2006-01&until=2006-01",
    "?everything=1&page=200",
    "/search?words=Proudhon+was+the+first",
    "/search?words=no+such+words",
    "/changes?since=2003",
    "/feed.atom",
]
REPEATS = 5


def time_building(path: Path, revisions: int, classifier: Classifier) -> tuple[float, float]:
    """The seconds that the history and the timeline each take of one streamed run."""
    export = read_export(path)
    history_seconds = 0.0

    def timed() -> Iterator[Classified]:
        nonlocal history_seconds
        began = time.process_time()
        for pair in islice(Excerpt().with_texts(export, classifier.classify), revisions):
            history_seconds += time.process_time() - began
            yield pair
            began = time.process_time()

    began = time.process_time()
    all_events(timed(), export.page.lang)
    return history_seconds, time.process_time() - began - history_seconds


def time_pages(path: Path, services: Services) -> None:
    job = submit_export(
        services, path.read_bytes(), name="", title=None, scope=Scope(), share=False, visitor=None
    )
    register_steps()
    runner = Runner(services, SLOTS)
    while any(runner.take_step(queue) for queue in Queue):
        pass
    client = create_app(services).test_client()
    timeline = f"/histories/{job.id}/timeline"
    fact = client.get(timeline).text.rpartition("Most changed")[2].split("/facts/")[1].split('"')[0]
    for view in [*VIEWS, f"/facts/{fact}"]:
        seconds = []
        for _ in range(REPEATS):
            began = time.process_time()
            assert client.get(timeline + view).status_code == 200
            seconds.append(time.process_time() - began)
        print(f"{statistics.median(seconds) * 1000:6.0f} ms  timeline{view}")


def main(data: Path) -> None:
    classifier = Classifier.load(device="cpu")
    for name, revisions in RUNS:
        history, timeline = time_building(data / f"histories/{name}.xml.xz", revisions, classifier)
        print(
            f"{name[:28]:28} {revisions:6,} revisions: history {history:5.1f} s, "
            f"timeline {timeline:5.1f} s ({timeline / history:.2f} of it, "
            f"{1000 * timeline / revisions:.2f} ms a revision)"
        )
    with tempfile.TemporaryDirectory() as home:
        services = Services.open(Settings(home=Path(home), database_url=None, broker_url=None))
        time_pages(data / f"histories/{LARGEST}.xml.xz", services)
        services.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
