"""Feeds damaged real inputs to each parser that Factdesk has. The same seed gives the same run.

A parser may refuse an input. It must not break on one, or take long over it.
"""

import datetime as dt
import itertools
import json
import random
import re
import signal
import tempfile
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click
from pydantic import ValidationError

from app.labels.reading import read_labels
from benchmarks.rig.samples import data_argument, news_pages
from factdesk.citing.advice import with_citation
from factdesk.citing.citation import Citation
from factdesk.citing.references import cite
from factdesk.errors import FactdeskError
from factdesk.news.bylines import byline_names
from factdesk.news.hedges import is_hedged
from factdesk.news.language import READABLE_LANGUAGES
from factdesk.news.links import link_key, parse_link
from factdesk.news.reading import article_from_file
from factdesk.news.sentences import split_sentences
from factdesk.news.story import Story
from factdesk.quantities.reading import read_quantities
from factdesk.wiki.address import parse_address
from factdesk.wiki.diff.blocks import diff_texts
from factdesk.wiki.export import read_export, read_pages
from factdesk.wiki.readable.statements import read_statements
from factdesk.wiki.scope import Period
from tests.fixtures.mediawiki import export_xml

SLOW_SECONDS = 3
SAMPLE_BYTES = 3_000
PAGE_BYTES = 60_000
STRETCHED_BYTES = 50_000
WIKIPEDIA = "https://{lang}.wikipedia.org/w/api.php"
ODD = [
    *"{{ }} [[ ]] {| |} | = == ''' <ref> </ref> <ref <!-- --> <nowiki> </ < > & &# &#x; %".split(),
    *"%ff : // / \\ # ? @ [ ] ( ) { } \" ' , ; . - – ² ½ ٣ İ ß $ 0 -1 1e999 0000 null".split(),
    *["\n", "\r", "\t", " ", "\0", "\xa0", "\u2028", "\u202e", "\ufeff", "\U0001f600", "9" * 5000],
    *(
        f"{{{{{name}|"
        for name in ("convert", "birth date and age", "formatnum:", "cite web", "as of")
    ),
]
TOKEN = re.compile(rb"\w+|\W", re.DOTALL)


class TooSlowError(BaseException):
    """No parser's `except Exception` can swallow it."""


@dataclass(frozen=True)
class Parser:
    samples: list[bytes]
    parse: Callable[[bytes, str], object]


def damage(sample: bytes, others: list[bytes], chance: random.Random) -> bytes:
    tokens = TOKEN.findall(sample)
    for _ in range(chance.randint(1, 8)):
        start = chance.randint(0, len(tokens))
        end = start + chance.choice([0, 1, 1, 2, 5, 50])
        odd, other = chance.choice(ODD).encode(), chance.choice(others)
        place = chance.randrange(len(other))
        changes = [b"", odd, odd, odd, chance.randbytes(1), other[place : place + 80]]
        tokens[start:end] = [chance.choice(changes)]
    if chance.random() < 0.1:
        # A long run of one piece is what makes a careless pattern quadratic.
        start = chance.randrange(len(tokens))
        piece = b"".join(tokens[start : start + chance.randint(1, 4)]) or b" "
        tokens.insert(start, piece * (STRETCHED_BYTES // len(piece)))
    return b"".join(tokens)


def of_text(samples: list[str], parse: Callable[[str, str], object]) -> Parser:
    return Parser(
        [sample.encode() for sample in samples if sample],
        lambda content, lang: parse(content.decode(errors="replace"), lang),
    )


def read_and_cite(content: bytes, lang: str) -> None:
    story = Story(source="", article=article_from_file(content), sentences=[], model="")
    with_citation(story, wiki=lang)


def parsers(data: Path) -> dict[str, Parser]:
    truths = [json.loads(line) for line in (data / "news/truth.jsonl").read_bytes().splitlines()]
    prose = [truth["body"][:SAMPLE_BYTES] for truth in truths if truth["body"]]
    links = [truth["url"] for truth in truths if truth["url"]]
    wikitext = [
        text[start : start + SAMPLE_BYTES]
        for path in sorted(data.glob("histories/*-single-*"))
        for export in itertools.islice(read_pages(path), 10)
        if (text := next(export.snapshots).text)
        for start in range(0, len(text), 5 * SAMPLE_BYTES)
    ]
    addresses = [
        "https://nl.m.wikipedia.org/wiki/Caf%C3%A9_(bar)#Top",
        "https://en.wikipedia.org/w/index.php?title=Love&diff=prev&oldid=12&curid=3",
        "en.wikipedia.org/wiki/Special:Diff/12/13",
        "[[:de:Liebe|love]]",
    ]
    labels = [
        '{"before": "two", "after": "three", "category": "fact_update"}\n',
        '{"title": "Bridge", "lang": "en", "sentences": ["It fell.", "Sad."], "grades": [2, 0]}\n',
        'before;after;category\r\n"two";three;fact_update\r\n',
        "claim,evidence,label\nIt fell.,It stands.,conflict\n",
    ]
    citation = Citation(url="https://news.example/bridge", title="Bridge", accessed=dt.date.min)
    pages = [page for page in news_pages(data) if len(page) < PAGE_BYTES]
    exports = [export_xml("Page", [text, text[::2]]) for text in ("One.", "Two [[words]].")]
    return {
        "saved pages": Parser(pages, read_and_cite),
        "saved text": Parser([text.encode() for text in prose], read_and_cite),
        "sentences": of_text(prose, split_sentences),
        "hedges": of_text(prose, is_hedged),
        "quantities": of_text(prose, read_quantities),
        "bylines": of_text(["By Ada de Voss and J. Li, AP"], lambda text, _: byline_names(text)),
        "links": of_text(links, lambda text, _: (link := parse_link(text)) and link_key(link)),
        "addresses": of_text(addresses, lambda text, _: parse_address(text, api=WIKIPEDIA)),
        "periods": of_text(
            ["2024-03-01T10:00+02:00", "2024-03", "9999", "0001"],
            lambda text, _: Period.model_validate({"since": text, "until": text}),
        ),
        "exports": Parser(exports, lambda content, _: list(read_export(content).snapshots)),
        "wikitext": of_text(wikitext, read_statements),
        "diffs": of_text(wikitext, lambda text, _: diff_texts(text, text[::-1][:99] + text[1:-9])),
        "references": of_text(
            wikitext, lambda text, lang: cite(citation, wiki=lang, wikitext=text)
        ),
        "labels": Parser(
            [text.encode() for text in labels], lambda content, _: read_labels(content, source="It")
        ),
    }


def fault_in(parser: Parser, content: bytes, lang: str) -> str | None:
    """What went wrong, and at which line of ours."""
    signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
    try:
        parser.parse(content, lang)
    except FactdeskError:
        return None
    except (Exception, TooSlowError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f for f in frames if "site-packages" not in f.filename and f.filename != __file__]
        if isinstance(error, ValidationError) and not ours:
            return None
        places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours[-2:]]
        return f"{type(error).__name__} at {', '.join(places)}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return None


def give_up(*_: object) -> None:
    raise TooSlowError


@click.command(help=__doc__)
@data_argument
@click.option("--seed", default=0, show_default=True)
@click.option("--inputs", default=1000, show_default=True, help="For each parser.")
@click.option("--only", default="", help="Run the parsers whose names hold this.")
def main(data: Path, seed: int, inputs: int, only: str) -> None:
    signal.signal(signal.SIGVTALRM, give_up)
    found: dict[str, bytes] = {}
    for name, parser in parsers(data).items():
        if only not in name:
            continue
        chance, before = random.Random(f"{seed} {name}"), len(found)
        for _ in range(inputs):
            content = damage(chance.choice(parser.samples), parser.samples, chance)
            lang = chance.choice(READABLE_LANGUAGES)
            if fault := fault_in(parser, content, lang):
                found.setdefault(f"{name}: {fault}", lang.encode() + b"\n" + content)
        click.echo(f"{name:12} {inputs} inputs, {len(found) - before} faults")
    if found:
        folder = Path(tempfile.mkdtemp(prefix="factdesk-fuzz-"))
        for number, (fault, content) in enumerate(found.items()):
            (folder / str(number)).write_bytes(content)
            click.echo(f"{folder / str(number)}  {fault}")
        raise click.ClickException("Each file has a language on its first line, then the input.")


if __name__ == "__main__":
    main()
