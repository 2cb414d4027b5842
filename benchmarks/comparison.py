"""Seconds to compare a story with a page: at the usual size, and at the limits."""

import json
import resource
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import click

from factdesk import limits
from factdesk.news.sentences import split_sentences
from factdesk.wiki.export import read_pages
from factdesk.wiki.history import Page
from models.judge.cases import scored_story
from models.judge.model import Judge
from models.scorer.model import Scorer

PAGE_BYTES = 100_000
STORY_SENTENCES = 40
PAGES_TIMED = 5


def time_comparison(
    texts: Sequence[str], page: Page, wikitext: str, scorer: Scorer, judge: Judge
) -> str:
    story = scored_story(texts, "en", scorer)
    seconds = []
    for _ in range(2):
        # Processor time adds up all threads, so it is the time that one core would take.
        start = time.process_time()
        judge.compare(*story, page, wikitext)
        seconds.append(time.process_time() - start)
    return (
        f"{len(texts)} sentences, {len(wikitext.encode()) // 1000} KB ({page.title}): "
        f"{seconds[0]:.2f} s, and {seconds[1]:.2f} s once the page has been seen"
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--at-limits", is_flag=True, help="Also time the largest story on the largest page.")
def main(data: Path, at_limits: bool) -> None:
    scorer, judge = Scorer.load(device="cpu"), Judge.load(device="cpu")
    rows = map(json.loads, (data / "news" / "truth.jsonl").read_bytes().splitlines())
    stories = [
        [row["body"][start:end] for start, end in split_sentences(row["body"], "en")]
        for row in islice((row for row in rows if row["lang"] == "en" and row["body"]), 60)
    ]
    pages = [
        (export.page, snapshot.text)
        for export in read_pages(data / "histories" / "en-single-infobox-articles.xml.xz")
        for snapshot in export.snapshots
        if snapshot.text
    ]
    pages.sort(key=lambda page: abs(len(page[1].encode()) - PAGE_BYTES))
    long_enough = (story for story in stories if len(story) >= STORY_SENTENCES)
    for story, page in zip(long_enough, pages[:PAGES_TIMED], strict=False):
        click.echo(time_comparison(story[:STORY_SENTENCES], *page, scorer, judge))
    if at_limits:
        texts = list(
            islice(cycle(text for story in stories for text in story), limits.STORY_SENTENCES)
        )
        joined = "\n".join(text for _, text in pages).encode()[: limits.REVISION_BYTES]
        largest = Page(title="Many pages", lang="en"), joined.decode(errors="ignore")
        click.echo(time_comparison(texts[:STORY_SENTENCES], *largest, scorer, judge))
        click.echo(time_comparison(texts, *largest, scorer, judge))
    click.echo(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
