"""Gathers every source of examples from a data folder, on all cores."""

import multiprocessing
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path
from random import Random

from pydantic import BaseModel, Field, NonNegativeInt

from factdesk.compare.passages import as_evidence, read_passages, subject_of
from factdesk.errors import InvalidInputError
from factdesk.wiki.export import read_pages
from factdesk.wiki.history import Page
from models.judge.examples.lessons import Lessons, Triple
from models.judge.examples.pages import Material, page_lessons, written_claims
from models.judge.examples.relations import relation_lessons
from models.judge.examples.values import Names, names_in
from models.judge.inputs import EncodedPair, encode_pair
from models.judge.pairs import LABELS, PairRow
from models.rows import read_rows

PAIRS_PER_TASK = 4000
TITLED_SHARE = 0.3


class Mixture(BaseModel, frozen=True, extra="forbid"):
    """How much the judge sees of each source."""

    labelled_epochs: NonNegativeInt = 3
    claim_rounds: NonNegativeInt = 8
    relation_pairs: NonNegativeInt = 110_000
    altered_per_page: NonNegativeInt = 30
    news_per_page: NonNegativeInt = 40
    kept_back: float = Field(default=0.15, ge=0, le=1)
    """The share of the pages whose written claims are left out, to tune on."""


@dataclass(frozen=True, slots=True)
class Example:
    pair: EncodedPair
    label: int


@dataclass(frozen=True, slots=True)
class Course:
    examples: list[Example] = field(default_factory=list)
    triples: list[Triple] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class _TitledRow(PairRow):
    page: str | None = None


class _Case(BaseModel):
    page: str


class _Story(BaseModel):
    sentences: list[str]
    lang: str = "en"


def gather(data: Path, mixture: Mixture, seed: int) -> Course:
    rng = Random(seed)
    news = [
        (sentence, story.lang)
        for source in ("graded", "dutch")
        for story in read_rows(data / "labelled" / f"articles-{source}.train.jsonl.gz", _Story)
        for sentence in story.sentences
    ]
    course = Course(texts=[sentence for sentence, _ in news])
    claims = written_claims()
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        tasks: list[Future[Course]] = [
            pool.submit(_encoded, source, Lessons(list(rows)))
            for source, all_rows in _labelled(data, mixture, rng)
            for rows in batched(all_rows, PAIRS_PER_TASK)  # noqa: B911
        ]
        pages = dict(_pages(data))
        fields = []
        for (title, lang), passages in zip(
            pages, pool.map(read_passages, map(_page, pages), pages.values()), strict=True
        ):
            own = [] if is_kept_back(title, mixture.kept_back) else claims.get(title, [])
            others = rng.sample(news, min(mixture.news_per_page, len(news)))
            material = Material(_page((title, lang)), passages, own, others)
            tasks.append(pool.submit(_from_page, material, mixture, rng.getrandbits(32)))
            fields += [passage for passage in passages if passage.statement.field]
        names = names_in(fields)
        for start in range(0, mixture.relation_pairs, PAIRS_PER_TASK):
            count = min(PAIRS_PER_TASK, mixture.relation_pairs - start)
            tasks.append(pool.submit(_from_relations, names, count, rng.getrandbits(32)))
        for task in tasks:
            part = task.result()
            course.examples.extend(part.examples)
            course.triples.extend(part.triples)
            course.texts.extend(part.texts)
            course.counts.update(part.counts)
    return course


def is_kept_back(title: str, share: float) -> bool:
    return zlib.crc32(title.encode()) % 100 < share * 100


def encode_rows(rows: Sequence[PairRow]) -> list[Example]:
    return [
        Example(encode_pair(*row.wordings()), LABELS.index(row.label)) for row in rows if row.label
    ]


def _labelled(data: Path, mixture: Mixture, rng: Random) -> Iterator[tuple[str, list[PairRow]]]:
    """Some rows get their page's title, as the passages in a comparison have."""
    files = sorted(data.glob("labelled/pairs-*.train.jsonl.gz"))
    if not files:
        raise InvalidInputError(f"{data} has no labelled/pairs-*.train.jsonl.gz.")
    for file in files:
        rows = read_rows(file, _TitledRow) * mixture.labelled_epochs
        yield (
            file.name.partition(".")[0],
            [
                row.model_copy(update={"evidence": as_evidence(subject_of(row.page), row.evidence)})
                if row.page and rng.random() < TITLED_SHARE
                else row
                for row in rows
            ],
        )


def _pages(data: Path) -> Iterator[tuple[tuple[str, str], str]]:
    """The pages that are given in one revision each, but for those that the judge is scored on."""
    scored_on = {case.page for case in read_rows(data / "comparisons.jsonl", _Case)}
    for file in sorted(data.glob("histories/*-single-*")):
        for export in read_pages(file):
            texts = [snapshot.text for snapshot in export.snapshots if snapshot.text]
            if texts and export.page.title not in scored_on:
                yield (export.page.title, export.page.lang), texts[-1]


def _page(name: tuple[str, str]) -> Page:
    return Page(title=name[0], lang=name[1])


def _from_page(material: Material, mixture: Mixture, seed: int) -> Course:
    lessons = page_lessons(
        material, rounds=mixture.claim_rounds, altered=mixture.altered_per_page, seed=seed
    )
    return _encoded("pages", lessons)


def _from_relations(names: Names, count: int, seed: int) -> Course:
    return _encoded("relations", relation_lessons(names, count, seed))


def _encoded(source: str, lessons: Lessons) -> Course:
    examples = encode_rows(lessons.pairs)
    return Course(examples, lessons.triples, lessons.texts, Counter({source: len(examples)}))
