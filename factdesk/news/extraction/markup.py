"""A parsed page, and what it declares about itself in meta tags and JSON-LD."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml import etree
from lxml.html import HtmlElement, HTMLParser

from factdesk import limits
from factdesk.errors import TooLargeError
from factdesk.news.extraction.blocks import Block, text_blocks
from factdesk.news.plaintext import tidy

type Record = dict[str, Any]

_STORY_TYPE = re.compile(r"Article|BlogPosting|Report\b|Review\b|PressRelease", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>")
# libxml2 drops what follows these end tags, and lxml cannot handle these characters in a tree.
_UNPARSABLE = re.compile(r"</(?i:html|body)\s*>|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_VALUE = 1_000
_MOST_VALUES = 30
_MOST_HEADLINES = 2


@dataclass(frozen=True, slots=True)
class Markup:
    """`story` is the JSON-LD record of the page's story, and is empty if there is none."""

    tree: HtmlElement
    metas: dict[str, list[str]]
    records: list[Record]
    story: Record

    def meta(self, *names: str) -> list[str]:
        return [value for name in names for value in self.metas.get(name, [])[:_MOST_VALUES]]

    def declared(self, key: str) -> list[str]:
        """The story's values for a schema.org property. A person or body is given by its name."""
        values = []
        for value in _as_list(self.story.get(key))[:_MOST_VALUES]:
            if isinstance(value, dict):
                value = _name(value) or self._name_of(value.get("@id"))
            values += [_plain(text) for text in _as_list(value) if isinstance(text, str)]
        return [value for value in values if value]

    @property
    def summaries(self) -> list[str]:
        return self.meta("description", "og:description")

    @property
    def is_paid(self) -> bool:
        return str(self.story.get("isAccessibleForFree")).lower() == "false"

    def declared_body(self) -> list[Block]:
        """The story's text as the page gives it to search engines, if it is free to read."""
        body = self.story.get("articleBody")
        if self.is_paid or not isinstance(body, str):
            return []
        return text_blocks(_parse(html.unescape(body).replace("\n", "<br>")))

    def _name_of(self, record_id: object) -> object:
        named = (r["name"] for r in self.records if "name" in r and r.get("@id") == record_id)
        return next(named, None) if record_id else None


def parse_markup(page: str) -> Markup:
    tree = _parse(page)
    if tree.xpath("count(//*)") > limits.STORY_ELEMENTS:
        raise TooLargeError(f"The page has more than the limit of {limits.STORY_ELEMENTS:,} tags.")
    metas = defaultdict(list)
    for meta in tree.iter("meta"):
        names = {
            meta.get(key, "").lower() for key in ("name", "property", "itemprop", "http-equiv")
        }
        if content := _plain(meta.get("content", "")):
            for name in names - {""}:
                metas[name].append(content)
    records = list(_json_records(tree))
    return Markup(tree, dict(metas), records, _story_record(records))


def text_of(element: HtmlElement) -> str:
    return " ".join(block.text for block in text_blocks(element))


def _parse(page: str) -> HtmlElement:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    source = _UNPARSABLE.sub("", page).encode(errors="replace")
    tree = etree.fromstring(source + b" ", parser)
    return tree if isinstance(tree, HtmlElement) else parser.makeelement("html")


def _story_record(records: list[Record]) -> Record:
    """Plug-ins often describe one story twice. Many stories make a list, such as a front page."""
    stories = [record for record in records if _STORY_TYPE.search(str(record.get("@type")))]
    if len({str(story.get("headline")) for story in stories}) > _MOST_HEADLINES:
        return {}
    return {key: value for story in reversed(stories) for key, value in story.items()}


def _json_records(tree: HtmlElement) -> Iterator[Record]:
    for script in tree.iterfind(".//script[@type='application/ld+json']"):
        source = (script.text or "").strip().removeprefix("//").strip()
        source = source.removeprefix("<![CDATA[").removeprefix("<!--").strip()
        try:
            # Real pages have raw newlines in strings, and stray characters after the value.
            data, _ = json.JSONDecoder(strict=False).raw_decode(source)
        except ValueError, RecursionError:
            continue
        for record in _as_list(data):
            if isinstance(record, dict):
                inner = _as_list(record.get("@graph")) + _as_list(record.get("mainEntity"))
                yield from (found for found in [record, *inner] if isinstance(found, dict))


def _name(record: Record) -> object:
    parts = (record.get("givenName"), record.get("familyName"))
    return record.get("name") or " ".join(part for part in parts if isinstance(part, str))


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _plain(value: str) -> str:
    """Publishing systems often escape a value twice, or leave tags in it."""
    return tidy(_TAG.sub("", html.unescape(html.unescape(value[:_LONGEST_VALUE]))))
