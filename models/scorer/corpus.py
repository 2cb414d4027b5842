"""Gather more stories for the teachers to read, above all in other languages than English."""

import gzip
import itertools
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field

from factdesk.errors import FactdeskError
from factdesk.news.language import READABLE_LANGUAGES
from factdesk.news.reading import article_from_file
from factdesk.news.sentences import split_sentences
from factdesk.wiki.export import read_pages
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.statements import read_statements
from models.rows import read_rows
from models.scorer.examples import MAX_SENTENCES
from models.scorer.rows import StoryRow
from models.scorer.sets import write_set

# Loose sentences and long pages are cut into runs of about a story's length.
RUN_SENTENCES = 24
SHORTEST_PROSE = 40


class Line(BaseModel):
    """A row of the sets of sentences, or of edits."""

    lang: str | None = None
    text: str = Field(validation_alias=AliasChoices("text", "before"))


def write_corpus(data: Path, out: Path) -> None:
    """A data folder for `train`: the sets of `data`, and unlabelled text from all of it."""
    (out / "labelled").mkdir(parents=True, exist_ok=True)
    for path in data.glob("labelled/articles-*"):
        shutil.copyfile(path, out / "labelled" / path.name)
    write_set(out, "articles-pages", _saved_pages(data))
    write_set(out, "articles-prose", _prose_stories(data))


def _saved_pages(data: Path) -> Iterator[StoryRow]:
    for path in sorted(data.glob("news/pages/*.html.gz")):
        try:
            article = article_from_file(gzip.decompress(path.read_bytes()))
        except FactdeskError:
            continue
        if article.lang in READABLE_LANGUAGES:
            spans = split_sentences(article.text, article.lang)
            sentences = [article.text[start:end] for start, end in spans]
            for part in itertools.batched(sentences, MAX_SENTENCES, strict=False):
                yield StoryRow(sentences=list(part), lang=article.lang, title=article.title)


def _prose(data: Path, lang: str) -> Iterator[str]:
    for wikitext in itertools.chain(_pages(data, lang), _lines(data, lang)):
        for statement in read_statements(wikitext, lang):
            if statement.kind is Kind.SENTENCE and len(statement.text) >= SHORTEST_PROSE:
                yield statement.text


def _pages(data: Path, lang: str) -> Iterator[str]:
    for path in sorted(data.glob(f"histories/{lang}-*")):
        for export in read_pages(path):
            *_, newest = export.snapshots
            yield newest.text or ""


def _lines(data: Path, lang: str) -> Iterator[str]:
    for kind in ("edits", "sentences"):
        for path in sorted(data.glob(f"labelled/{kind}-*.train.*")):
            yield from (row.text for row in read_rows(path, Line) if row.lang == lang)


def _prose_stories(data: Path) -> Iterator[StoryRow]:
    for lang in READABLE_LANGUAGES:
        sentences = dict.fromkeys(_prose(data, lang) if lang != "en" else ())
        for run in itertools.batched(sentences, RUN_SENTENCES, strict=False):
            yield StoryRow(sentences=list(run), lang=lang)
