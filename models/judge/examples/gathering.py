"""Gathers the judge's examples from a data folder."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from random import Random

from pydantic import BaseModel, Field, NonNegativeInt

from factdesk.compare.passages import Passage, read_passages
from factdesk.errors import InvalidInputError
from factdesk.wiki.export import read_pages
from factdesk.wiki.history import Page
from models.judge.examples.pages import PagePairs, written_claims
from models.judge.examples.relations import relation_pairs
from models.judge.examples.values import names_in
from models.judge.pairs import PairRow
from models.rows import read_rows


class Mixture(BaseModel, frozen=True, extra="forbid"):
    """How many examples each source gives."""

    vitaminc_real: NonNegativeInt = 23_000
    vitaminc_synthetic: NonNegativeInt = 4_000
    relations: NonNegativeInt = 14_000
    claim_rounds: NonNegativeInt = 3
    altered_per_page: NonNegativeInt = 4
    news_per_page: NonNegativeInt = 12
    kept_back: float = Field(default=0, ge=0, le=1)
    """The share of the pages whose written claims are left out, to tune on."""


class _PageRow(PairRow):
    page: str = ""


class _Case(BaseModel):
    page: str


class _Story(BaseModel):
    sentences: list[str]
    lang: str = "en"


def gather(data: Path, mixture: Mixture, seed: int) -> dict[str, list[PairRow]]:
    """Labelled pairs by their source."""
    rng = Random(seed)
    stories = read_rows(data / "labelled" / "articles-graded.train.jsonl.gz", _Story)
    news = [(sentence, story.lang) for story in stories for sentence in story.sentences]
    pages = list(_pages(data))
    claims = written_claims()
    written: list[PairRow] = []
    altered: list[PairRow] = []
    for page, passages in pages:
        if page.title not in claims:
            continue
        maker = PagePairs(page, passages, rng)
        if not is_kept_back(page.title, mixture.kept_back):
            for claim in claims[page.title]:
                written += maker.from_claim(claim, rounds=mixture.claim_rounds)
        altered += maker.from_own_sentences(mixture.altered_per_page)
        altered += maker.from_other_news(rng.sample(news, mixture.news_per_page))
    if not written:
        raise InvalidInputError(f"{data} lacks the pages that the judge's claims are about.")
    names = names_in(passage for _, passages in pages for passage in passages)
    return {
        "pairs-vitaminc-real": _labelled(data, "real", mixture.vitaminc_real, rng),
        "pairs-vitaminc-synthetic": _labelled(data, "synthetic", mixture.vitaminc_synthetic, rng),
        "written-claims": written,
        "altered-sentences": altered,
        "relations": relation_pairs(names, mixture.relations, seed),
    }


def is_kept_back(title: str, share: float) -> bool:
    return zlib.crc32(title.encode()) % 100 < share * 100


def _labelled(data: Path, source: str, count: int, rng: Random) -> list[PairRow]:
    """Whole pages are drawn, since their rows share texts and each text is read only once."""
    rows = read_rows(data / "labelled" / f"pairs-vitaminc-{source}.train.jsonl.gz", _PageRow)
    turns = {page: rng.random() for page in sorted({row.page for row in rows})}
    return [*sorted(rows, key=lambda row: (turns[row.page], row.evidence))[:count]]


def _pages(data: Path) -> Iterator[tuple[Page, list[Passage]]]:
    """The pages that are given in one revision each, but for those that the judge is scored on."""
    scored_on = {case.page for case in read_rows(data / "comparisons.jsonl", _Case)}
    for file in sorted(data.glob("histories/*-single-*")):
        for export in read_pages(file):
            texts = [snapshot.text for snapshot in export.snapshots if snapshot.text]
            if texts and export.page.title not in scored_on:
                yield export.page, read_passages(export.page, texts[-1])
