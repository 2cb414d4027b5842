"""Revisions a second from export file to classified JSON, beside mwedittypes, and peak memory.

Start-up is left out. Each page runs in a new process, so that nothing is cached from the last.
Times are processor time, which adds up all threads and so is what one core would take.
"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path

import click

from factdesk.wiki.excerpt import Excerpt
from factdesk.wiki.export import read_export
from factdesk.wiki.formats import history_json
from factdesk.wiki.origin import Origin
from models.classifier.model import Classifier

PAGES = (
    "nl-raymond-poulidor",
    "en-love",
    "en-oblast",
    "en-2008-kosovo-declaration-of-independence",
    "en-greta-thunberg",
    "en-anarchism",
)
# mwedittypes would take hours over the longest page, so it gets this many evenly spaced revisions.
PEER_REVISIONS = 40
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def ours(path: Path) -> tuple[float, int]:
    """The seconds for the whole export, and the process's peak memory in bytes."""
    classifier = Classifier.load(device="cpu")
    start = time.process_time()
    export = read_export(path)
    revisions = Excerpt().revisions(export, classifier.classify)
    for piece in history_json(Origin(page=export.page, site=None), classifier.name, revisions):
        piece.encode()
    seconds = time.process_time() - start
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_BYTES


def theirs(path: Path, *, every: int) -> float:
    """The seconds for one revision, with the texts already in memory."""
    from mwedittypes import SimpleEditTypes

    export = read_export(path)
    texts = (snapshot.text for snapshot in export.snapshots if snapshot.text is not None)
    pairs = [pair for number, pair in enumerate(pairwise(texts)) if number % every == every // 2]
    SimpleEditTypes("wikitext", *pairs[0], lang=export.page.lang).get_diff()
    start = time.process_time()
    for old, new in pairs:
        SimpleEditTypes("wikitext", old, new, lang=export.page.lang).get_diff()
    return (time.process_time() - start) / len(pairs)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("pages", nargs=-1)
def main(data: Path, pages: tuple[str, ...]) -> None:
    click.echo(f"{'':30} revisions  mean KB  Factdesk/s  mwedittypes/s  times  peak MB")
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        for name in pages or PAGES:
            path = data / "histories" / f"{name}.xml.xz"
            sizes = [len(snapshot.text or "") for snapshot in read_export(path).snapshots]
            count = len(sizes)
            seconds, peak = pool.submit(ours, path).result()
            peer = pool.submit(theirs, path, every=max(1, count // PEER_REVISIONS)).result()
            click.echo(
                f"{name[:30]:30} {count:9,} {sum(sizes) / count / 1e3:8.0f} "
                f"{count / seconds:11,.0f} {1 / peer:14.1f} {peer * count / seconds:6.0f} "
                f"{peak / 1e6:8.0f}"
            )


if __name__ == "__main__":
    main()
