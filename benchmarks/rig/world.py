"""An invented news site and wiki on loopback, which misbehave when told to."""

import datetime as dt
import hashlib
import json
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, override
from urllib.parse import parse_qsl, urlsplit

from tests.fixtures.news import PARAGRAPHS, story_page

REVISIONS = 30
FIRST_EDIT = dt.datetime(2024, 3, 1, tzinfo=dt.UTC)
DRIP_SECONDS = 0.5
DRIPPED_BYTES = 120
# Well within the time that a fetch may take.
HELD_SECONDS = 10


@dataclass
class World:
    """Every path is a story, but for /api.php, and those under /dripping and /deadly."""

    host: str = ""
    news_seconds: float = 0
    wiki_status: int = 200
    on_deadly: Callable[[], None] = field(default=lambda: None)

    _released: threading.Event | None = None

    @contextmanager
    def holding_stories(self) -> Iterator[None]:
        """Keep the fetch workers waiting, so that the queue fills however fast they are."""
        released = self._released = threading.Event()
        try:
            yield
        finally:
            released.set()

    def delay_story(self) -> None:
        if self._released:
            self._released.wait(HELD_SECONDS)
        time.sleep(self.news_seconds)

    @property
    def settings(self) -> dict[str, Any]:
        return {"allow_hosts": self.host, "wiki_api": self.link("api.php")}

    def link(self, path: str) -> str:
        return f"http://{self.host}/{path}"


@contextmanager
def running_world() -> Iterator[World]:
    world = World()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            with suppress(OSError):
                _answer(self, world)

        @override
        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        world.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield world
        finally:
            server.shutdown()


def _answer(handler: BaseHTTPRequestHandler, world: World) -> None:
    address = urlsplit(handler.path)
    is_wiki = address.path == "/api.php"
    if address.path.startswith("/deadly"):
        world.on_deadly()
    handler.send_response(world.wiki_status if is_wiki else 200)
    handler.send_header("Content-Type", "application/json" if is_wiki else "text/html")
    handler.send_header("Retry-After", "1")
    handler.end_headers()
    if is_wiki:
        handler.wfile.write(json.dumps(_wiki_answer(dict(parse_qsl(address.query)))).encode())
        return
    page = story_page(PARAGRAPHS, title=f"Ferry sinks, report {address.path}").encode()
    if address.path.startswith("/dripping"):
        for byte in page[:DRIPPED_BYTES]:
            handler.wfile.write(bytes([byte]))
            time.sleep(DRIP_SECONDS)
    else:
        world.delay_story()
        handler.wfile.write(page)


def _wiki_answer(asked: dict[str, str]) -> dict[str, object]:
    """Every title is a page with the same short history."""
    page_id = int(asked.get("pageids") or zlib.crc32(asked["titles"].encode()))
    newest = int(asked.get("rvcontinue") or asked.get("rvstartid") or REVISIONS)
    numbers = range(newest, max(0, newest - int(asked.get("rvlimit", 1))), -1)
    with_text = "content" in asked.get("rvprop", "")
    page = {
        "pageid": page_id,
        "title": asked.get("titles", "Harbour"),
        "lastrevid": REVISIONS,
        "revisions": [_revision(number, with_text=with_text) for number in numbers],
    }
    more = {"continue": {"rvcontinue": str(numbers.stop)}} if numbers.stop else {}
    return {"query": {"pages": [page]}, **more}


def _revision(number: int, *, with_text: bool) -> dict[str, object]:
    text = f"The harbour has {number} berths.\n\n== Ferries ==\n{PARAGRAPHS[0]}"
    return {
        "revid": number,
        "timestamp": (FIRST_EDIT + dt.timedelta(days=number)).isoformat(),
        "user": f"Editor {number % 4}",
        "comment": "update",
        "sha1": hashlib.sha1(text.encode()).hexdigest(),
        "slots": {"main": {"content": text} if with_text else {}},
    }
