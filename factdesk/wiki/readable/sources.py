"""The sources behind a page's footnotes."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from pydantic import BaseModel

from factdesk.wiki.readable.inline import CITATION_NEEDED, plain_text
from factdesk.wiki.readable.syntax import FOOTNOTE, Template, templates_in

MAX_CITATION_LENGTH = 5_000
MAX_TITLE_LENGTH = 200

_NAME = re.compile(r"""name\s*=\s*(?:"([^"]*)|'([^']*)|([^\s/]+))""", re.IGNORECASE)
_SHORT_NAME = re.compile(r"\{\{\s*[Rr]\s*\|([^|}]*)")
_ADDRESS = re.compile(r"https?://[^\s\[\]<>|{}\"]+")
_LABELLED_LINK = re.compile(r"\[https?://[^\s\[\]]++([^\[\]]++)\]")


class Source(BaseModel, frozen=True):
    """A cited work, as far as its citation describes it. `date` is spelled as it was cited."""

    url: str | None
    title: str | None
    date: str | None


class Bibliography:
    """Turns footnotes into sources, looking up the named ones in the page that they are on."""

    def __init__(self, wikitext: str, lang: str) -> None:
        self._wikitext = wikitext
        self._lang = lang

    def sources(self, footnotes: Iterable[str]) -> tuple[Source, ...]:
        found = (self._source(footnote) for footnote in footnotes if footnote != CITATION_NEEDED)
        return tuple(dict.fromkeys(source for source in found if source.url or source.title))

    @cached_property
    def _named(self) -> dict[str, str]:
        defined = (match for match in FOOTNOTE.finditer(self._wikitext) if match["body"])
        return {_name(match): match["body"] for match in defined}

    def _source(self, footnote: str) -> Source:
        if match := FOOTNOTE.fullmatch(footnote):
            name = _name(match)
            footnote = match["body"] or (self._named.get(name, "") if name else "")
        if short := _SHORT_NAME.match(footnote):
            footnote = self._named.get(short[1].strip(), "")
        return _describe(footnote[:MAX_CITATION_LENGTH], self._lang)


@lru_cache(maxsize=2048)
def _describe(citation: str, lang: str) -> Source:
    address = _ADDRESS.search(citation)
    url = address[0] if address else None
    for _, _, template in templates_in(citation):
        if title := _title(template):
            cited = _ADDRESS.match(template.get("url", "online", "lire en ligne"))
            date = template.get("date", "datum", "fecha", "year", "jaar", "jahr", "année", "año")
            return Source(
                url=cited[0] if cited else url, title=_plain(title, lang), date=_plain(date, lang)
            )
    link = _LABELLED_LINK.search(citation)
    title = link[1] if link else _ADDRESS.sub("", citation).strip("[] ")
    return Source(url=url, title=_plain(title, lang), date=None)


def _plain(wikitext: str, lang: str) -> str | None:
    return plain_text(wikitext, lang)[:MAX_TITLE_LENGTH] or None


def _name(footnote: re.Match[str]) -> str:
    match = _NAME.search(footnote["attributes"])
    return "".join(match.groups("")).strip() if match else ""


def _title(template: Template) -> str:
    """A short footnote has no title but its authors and year."""
    if template.key.startswith(("sfn", "harv")):
        return " ".join(template.positional)
    return template.get("title", "titel", "titre", "título", "titulo", "tittel")
