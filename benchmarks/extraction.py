"""How well and how fast saved pages are read, beside plain trafilatura.

python -m benchmarks.extraction DATA
"""

import gzip
import json
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import click
import trafilatura
from pydantic import BaseModel

from factdesk.errors import FactdeskError
from factdesk.news.reading import article_from_file

SHINGLE_WORDS = 4


class Fields(BaseModel):
    """What a page holds. In the truth, None means unknown."""

    title: str | None = None
    authors: list[str] | None = None
    date: str | None = None
    body: str | None = None


@dataclass(frozen=True, slots=True)
class SavedPage:
    id: str
    content: bytes
    truth: Fields

    @property
    def held_out(self) -> bool:
        """A third of the outlets, whose pages are not looked at while rules are written."""
        return zlib.crc32(self.id.split("-")[1].encode()) % 3 == 0


@dataclass(frozen=True, slots=True)
class Scores:
    body_f1: float
    title: float
    date: float
    authors: float
    refused: int
    milliseconds: float


def load_pages(data: Path) -> list[SavedPage]:
    """The saved pages that hold a story."""
    news = data / "news"
    tags = json.loads((news / "tags.json").read_bytes())
    return [
        SavedPage(
            row["id"],
            gzip.decompress((news / "pages" / f"{row['id']}.html.gz").read_bytes()),
            Fields.model_validate(row),
        )
        for row in map(json.loads, (news / "truth.jsonl").read_bytes().splitlines())
        if not {"not-article", "paywall-stub"}.intersection(tags.get(row["id"], ()))
    ]


def read_with_factdesk(page: SavedPage) -> Fields:
    try:
        article = article_from_file(page.content)
    except FactdeskError:
        return Fields()
    date = article.date.isoformat() if article.date else None
    return Fields(title=article.title, authors=article.authors, date=date, body=article.text)


def read_with_trafilatura(page: SavedPage) -> Fields:
    found = trafilatura.extract_with_metadata(page.content, include_comments=False)
    if found is None:
        return Fields()
    authors = found.author.split("; ") if found.author else []
    body = trafilatura.xml.xmltotxt(found.body, include_formatting=False)
    return Fields(title=found.title, authors=authors, date=found.date, body=body)


def score(read: Callable[[SavedPage], Fields], pages: Sequence[SavedPage]) -> Scores:
    """A refused page counts as wrong in every field."""
    start = time.process_time()
    pairs = [(read(page), page.truth) for page in pages]
    seconds = time.process_time() - start
    overlaps = [overlap(found.body or "", truth.body) for found, truth in pairs if truth.body]
    precision, recall = map(fmean, zip(*overlaps, strict=True))
    return Scores(
        body_f1=2 * precision * recall / (precision + recall),
        title=fmean(words(f.title) == words(t.title) for f, t in pairs if t.title),
        date=fmean(f.date == t.date for f, t in pairs if t.date),
        authors=fmean(names(f.authors) == names(t.authors) for f, t in pairs if t.authors),
        refused=sum(found.body is None for found, _ in pairs),
        milliseconds=1000 * seconds / len(pages),
    )


def overlap(found: str, truth: str) -> tuple[float, float]:
    """Precision and recall over shingles."""
    ours, theirs = shingles(found), shingles(truth)
    shared = (ours & theirs).total()
    return shared / max(1, ours.total()), shared / max(1, theirs.total())


def shingles(text: str) -> Counter[tuple[str, ...]]:
    tokens = words(text)
    starts = range(max(1, len(tokens) - SHINGLE_WORDS + 1))
    return Counter(tokens[start : start + SHINGLE_WORDS] for start in starts)


def words(text: str | None) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", (text or "").casefold()))


def names(authors: list[str] | None) -> set[tuple[str, ...]]:
    return set(map(words, authors or ()))


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    pages = load_pages(data)
    click.echo("| Pages | Reader | Body F1 | Title | Date | Authors | Refused | ms/page |")
    click.echo("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name, held_out in (("tuning", False), ("held out", True)):
        part = [page for page in pages if page.held_out == held_out]
        for reader, read in (
            ("Factdesk", read_with_factdesk),
            ("trafilatura", read_with_trafilatura),
        ):
            found = score(read, part)
            click.echo(
                f"| {len(part)} {name} | {reader} | {found.body_f1:.3f} | {found.title:.1%} "
                f"| {found.date:.1%} | {found.authors:.1%} | {found.refused} "
                f"| {found.milliseconds:.0f} |"
            )


if __name__ == "__main__":
    main()
