"""A page's article, put together from the parts that the other modules find."""

from copy import deepcopy

from factdesk.news.extraction.authors import find_authors
from factdesk.news.extraction.blocks import text_blocks
from factdesk.news.extraction.body import story_blocks
from factdesk.news.extraction.dates import find_day
from factdesk.news.extraction.furniture import strip_unseen
from factdesk.news.extraction.headline import find_outlet, find_title
from factdesk.news.extraction.markup import Markup, parse_markup
from factdesk.news.extraction.obstacles import Reading, check_is_story
from factdesk.news.language import story_language
from factdesk.news.links import is_home_page, parse_link
from factdesk.news.story import Article


def extract_article(html: str, *, url: str | None, lang: str | None) -> Article:
    markup = parse_markup(html)
    given, url = url, url or _own_address(markup)
    outlet = find_outlet(markup, url)
    title = find_title(markup, outlet=outlet, url=url)

    seen = deepcopy(markup.tree)
    strip_unseen(seen)
    blocks = text_blocks(seen)
    body = story_blocks(seen, title=title, summaries=markup.summaries)
    if not any(block.is_prose for block in body):
        body = markup.declared_body() or body
    check_is_story(Reading(markup, url, title or "", blocks, body))

    text = "".join(f"{block.text}\n" for block in body)
    declared = [markup.tree.get("lang"), *markup.meta("content-language", "og:locale")]
    return Article(
        # Careless sites name their front page as the address of every story.
        url=None if url and not given and is_home_page(url) else url,
        title=title,
        authors=find_authors(markup, blocks, title=title, outlet=outlet, url=url),
        date=find_day(markup, url),
        publisher=outlet,
        section=_section(markup),
        lang=story_language(text, chosen=lang, declared=next(filter(None, declared), None)),
        text=text,
    )


def _section(markup: Markup) -> str | None:
    kinds = " ".join(markup.declared("@type"))
    if "Opinion" in kinds or "true" in markup.meta("article:opinion"):
        return "Opinion"
    return next(iter(markup.meta("article:section") + markup.declared("articleSection")), None)


def _own_address(markup: Markup) -> str | None:
    canonical = [link.get("href", "") for link in markup.tree.iterfind(".//link[@rel='canonical']")]
    return next(filter(None, map(parse_link, canonical + markup.meta("og:url"))), None)
