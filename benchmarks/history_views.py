"""Times the views of a stored history of 15,000 revisions, and says how much room it takes.

python -m benchmarks.history_views DATA
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from flask.testing import FlaskClient

from app.factory import create_app
from factdesk.settings import Settings
from factdesk.store.jobs import Queue
from factdesk.wiki.scope import Scope
from workers.histories import submit_export
from workers.runner import Runner
from workers.services import Services
from workers.worker import SLOTS

EXPORT = "histories/en-anarchism.xml.xz"
REPEATS = 5
VIEWS = [
    "",
    "page=150",
    "page=300",
    "category=fact_update&category=elaboration&category=verification",
    "category=recovery",
    "hide_reverts=1",
    "since=2005-06&until=2005-08",
    "user=RJII",
    "section=Etymology",
    "text=proudhon",
    "text=e",
    "text=not+in+any+revision",
]


def time_views(client: FlaskClient, job_id: str) -> None:
    addresses = [f"/histories/{job_id}?{view}" for view in VIEWS] + [f"/api/v1/histories/{job_id}"]
    for address in addresses:
        seconds = []
        for _ in range(REPEATS):
            began = time.process_time()
            assert client.get(address).status_code == 200
            seconds.append(time.process_time() - began)
        print(f"{1000 * statistics.median(seconds):5.0f} ms  {address.replace(job_id, 'ID')}")


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, broker_url=None)
        with closing(Services.open(settings)) as services:
            content = (data / EXPORT).read_bytes()
            job = submit_export(
                services, content, name=EXPORT, title=None, scope=Scope(), share=False, visitor=None
            )
            runner, began = Runner(services, SLOTS), time.process_time()
            while any(runner.take_step(queue) for queue in Queue):
                pass
            print(
                f"{time.process_time() - began:5.0f} s   to import, classify and build the timeline"
            )
            time_views(create_app(services).test_client(), job.id)
        print(f"{Path(home, 'factdesk.sqlite').stat().st_size / 1e6:5.0f} MB  in the database")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
