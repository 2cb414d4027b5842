"""How soon the next item shows after a key press, with a long history behind the queue.

python -m benchmarks.review DATA
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import click
from playwright.sync_api import Page, sync_playwright

PASSWORD = "only for a benchmark"
# From the key press until the frame with the next item has been drawn.
TIME_EACH_ITEM = """
window.waits = [];
let pressed;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
const card = document.querySelector("#card");
new MutationObserver(() => {
  if (!card.firstChild) return;
  requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - pressed)));
}).observe(card, { childList: true });
"""


@contextmanager
def first_admins_link() -> Iterator[str]:
    """Serves a new site that can reach no wiki."""
    with tempfile.TemporaryDirectory() as home:
        env = {k: v for k, v in os.environ.items() if not k.startswith("FACTDESK_")}
        env |= {"FACTDESK_HOME": home, "FACTDESK_WIKI_API": "no-wiki://{lang}"}
        command = [sys.executable, "-m", "app.cli", "serve", "--port", "0"]
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as server:
            try:
                assert server.stderr
                yield next(
                    found[1] for line in server.stderr if (found := re.search(r"open (\S+)", line))
                )
            finally:
                server.terminate()
                server.communicate()


def join(page: Page, link: str) -> str:
    """Returns the site's address."""
    page.goto(link)
    for name, value in {"name": "Admin", "password": PASSWORD, "again": PASSWORD}.items():
        page.locator(f"main [name={name}]").fill(value)
    page.keyboard.press("Enter")
    page.wait_for_url("**/")
    return page.url


def analyse(page: Page, site: str, export: Path) -> None:
    reply = page.request.post(
        f"{site}histories",
        multipart={
            "csrf_token": page.locator("[name=csrf_token]").first.input_value(),
            "share": "on",
            "file": {"name": export.name, "mimeType": "text/xml", "buffer": export.read_bytes()},
        },
    )
    state = reply.url.replace("/histories/", "/jobs/")
    while page.request.get(state).json()["status"] not in {"done", "failed"}:
        time.sleep(1)


def label(page: Page, *, items: int, pause_ms: int) -> list[float]:
    page.evaluate(f"() => {{{TIME_EACH_ITEM}}}")
    for _ in range(items):
        page.wait_for_selector("#card .asked-diff")
        page.keyboard.press("Enter")
        page.wait_for_timeout(pause_ms)
    waits: list[float] = page.evaluate("waits")
    return waits


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--history", default="en-anarchism", show_default=True)
@click.option("--items", default=120, show_default=True)
@click.option("--pause-ms", default=200, show_default=True, help="Between two key presses.")
@click.option("--chromium", default="/usr/bin/chromium", show_default=True)
def main(data: Path, history: str, items: int, pause_ms: int, chromium: str) -> None:
    with first_admins_link() as link, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        site = join(page, link)
        analyse(page, site, next((data / "histories").glob(f"{history}.xml*")))
        began = time.perf_counter()
        page.goto(f"{site}review?kind=edit")
        page.wait_for_selector("#card .asked-diff")
        click.echo(f"First item, with filling the queue: {time.perf_counter() - began:.2f} s")
        waits = label(page, items=items, pause_ms=pause_ms)
    click.echo(
        f"Next item, over {len(waits)}: median {median(waits):.0f} ms, "
        f"95th percentile {quantiles(waits, n=20)[-1]:.0f} ms, longest {max(waits):.0f} ms"
    )


if __name__ == "__main__":
    main()
