"""Who wrote a story, by the page's metadata and its visible byline."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, islice

from lxml.html import HtmlElement

from factdesk.news.bylines import LONGEST_BYLINE, byline_names, is_agency, is_byline, names_outlet
from factdesk.news.extraction.blocks import Block
from factdesk.news.extraction.markup import Markup, text_of

_AUTHOR_METAS = (
    "author",
    "parsely-author",
    "article:author",
    "sailthru.author",
    "dc.creator",
    "byl",
)
_MARKING_ATTRIBUTES = ("class", "id", "rel", "itemprop", "data-testid", "href")
_BYLINE_NAME = re.compile(r"by-?line|auth?or|auteur|writer|creator|signature", re.IGNORECASE)
_OTHER_PEOPLE = re.compile(r"comment|related|teaser|photo|caption|quote|tweet", re.IGNORECASE)
_ACCOUNT = re.compile(r"[\d_@:]|admin|^[a-z]+$", re.ASCII)
_MOST_NAME_ELEMENTS = 30
_BLOCKS_BEFORE_HEADLINE = 3
_BLOCKS_AFTER_HEADLINE = 25


def find_authors(
    markup: Markup, blocks: list[Block], *, title: str | None, outlet: str | None, url: str | None
) -> list[str]:
    """The people credited. Without any, the newsroom or agency that the page credits."""

    def names_in(bylines: list[str]) -> list[str]:
        if outlet and not is_agency(outlet):
            bylines = [byline.replace(f" {outlet}", ",") for byline in bylines]
        names = (name for byline in bylines for name in byline_names(byline))
        return list(dict.fromkeys(name for name in names if not names_outlet(name, outlet, url)))

    credited = markup.declared("author")
    sources = [credited, *map(markup.meta, _AUTHOR_METAS), *_visible_bylines(blocks, title)]
    credits = [names_in(bylines) for bylines in sources]
    if teams := [names for names in credits if not all(map(is_agency, names))]:
        # Metadata often has room for one author alone.
        first = teams[0]
        fuller = (team for team in teams if len(first) == 1 < len(team) and first[0] in team)
        return next(fuller, first)
    newsrooms = [name for name in credited if not _ACCOUNT.search(name)]
    return newsrooms or next(filter(None, credits), [])


def _visible_bylines(blocks: list[Block], title: str | None) -> Iterator[list[str]]:
    """Each run of neighbouring blocks that credit someone, from the headline on."""
    titled = (i for i, block in enumerate(blocks) if block.is_heading and block.text == title)
    first_level = (i for i, block in enumerate(blocks) if block.element.tag == "h1")
    headline = next(chain(titled, first_level), -1)
    after = blocks[headline + 1 : headline + _BLOCKS_AFTER_HEADLINE]
    before = blocks[max(0, headline - _BLOCKS_BEFORE_HEADLINE) : max(0, headline)]
    for near in (after, before):
        for has_credit, run in groupby(map(_credits_in, near), key=bool):
            if has_credit:
                yield [credit for credits in run for credit in credits]


def _credits_in(block: Block) -> list[str]:
    element = block.element
    if len(block.text) > LONGEST_BYLINE or next(element.iterancestors("figure"), None) is not None:
        return []
    marked = map(text_of, _innermost_marked(element))
    if names := [text for text in marked if text and text in block.text and byline_names(text)]:
        return names
    is_marked = any(map(_is_marked, islice(block.holders(), 3)))
    return [block.text] if is_marked or is_byline(block.text) or is_agency(block.text) else []


def _innermost_marked(element: HtmlElement) -> list[HtmlElement]:
    """Where each name has an element of its own, that parts the names better than punctuation."""
    inline = islice(element.iterdescendants("a", "span"), _MOST_NAME_ELEMENTS)
    marked = [found for found in inline if _is_marked(found) and text_of(found)]
    outer = {ancestor for found in marked for ancestor in found.iterancestors("a", "span")}
    return [found for found in marked if found not in outer]


def _is_marked(element: HtmlElement) -> bool:
    """Blogs also name the author in the classes of the whole post, which is no byline."""
    names = " ".join(element.get(attribute, "") for attribute in _MARKING_ATTRIBUTES)
    is_named = _BYLINE_NAME.search(names) and not _OTHER_PEOPLE.search(names)
    return bool(is_named) and element.tag not in ("body", "article", "main")
