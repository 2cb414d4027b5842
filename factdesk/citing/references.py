"""The `<ref>` to paste: the page's own if it has one for the story, and otherwise a new one."""

import re

from pydantic import BaseModel

from factdesk.citing.archives import original_link
from factdesk.citing.citation import Citation
from factdesk.citing.templates import citation_template
from factdesk.news.links import link_key, site_of
from factdesk.wiki.readable.syntax import FOOTNOTE, without_comments

_ADDRESS = re.compile(r"https?://[^\s\[\]<>|{}\"]+", re.IGNORECASE)
_NOWIKI = re.compile(r"<nowiki>[^<]*+(?:<(?!/?nowiki>)[^<]*+)*+</nowiki>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\b(name|group)\s*+=\s*+("[^"]+"|'[^']+'|[^\s"'/]+)""", re.IGNORECASE)


class Reference(BaseModel):
    """`is_cited` says that the page has the link, and `is_reused` that `wikitext` points to it."""

    wikitext: str
    is_cited: bool
    is_reused: bool


def cite(citation: Citation, *, wiki: str, wikitext: str = "") -> Reference:
    """`wiki` is a language code, and `wikitext` the page's, if there is a page."""
    wikitext = _in_effect(wikitext)
    is_cited = _has_link(wikitext, citation.url)
    if is_cited and (reused := _named_reference(wikitext, citation.url)):
        return Reference(wikitext=reused, is_cited=True, is_reused=True)
    template = citation_template(citation, wiki=wiki, wikitext=wikitext)
    return Reference(wikitext=f"<ref>{template}</ref>", is_cited=is_cited, is_reused=False)


def cites_link(wikitext: str, url: str) -> bool:
    """Whether the page has this link, whatever its scheme, prefix, tracking or archive."""
    return _has_link(_in_effect(wikitext), url)


def _in_effect(wikitext: str) -> str:
    return _NOWIKI.sub("", without_comments(wikitext))


def _has_link(wikitext: str, url: str) -> bool:
    story = original_link(url) or url
    site, key = site_of(story), link_key(story)
    # Punctuation after a bare link is not part of it.
    addresses = (
        spelling
        for found in _ADDRESS.findall(wikitext)
        if site and site in found.lower()
        for spelling in (found, found.rstrip(".,;:)"))
    )
    links = (original_link(address.replace("&amp;", "&")) for address in addresses)
    return any(link and link_key(link) == key for link in links)


def _named_reference(wikitext: str, url: str) -> str | None:
    for footnote in FOOTNOTE.finditer(wikitext):
        attributes = {
            name.lower(): value for name, value in _ATTRIBUTE.findall(footnote["attributes"])
        }
        if "name" in attributes and _has_link(footnote["body"] or "", url):
            return f"<ref {' '.join(f'{name}={value}' for name, value in attributes.items())} />"
    return None
