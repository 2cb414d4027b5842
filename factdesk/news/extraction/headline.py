"""A story's title and outlet."""

import re

from rapidfuzz import fuzz

from factdesk.news.bylines import names_outlet
from factdesk.news.extraction.markup import Markup, text_of
from factdesk.news.links import site_of

_SEPARATOR = re.compile(r"\s[-–—|·•»/]\s|\s::\s|\s?[|｜ㅣ]\s?")
# East Asian titles set the outlet off without spaces.
_TIGHT_SEPARATOR = re.compile(r"[-_：](?=[^-_：]+$)")
_LONGEST_NAME = 50
_MOST_NAME_WORDS = 4
_LONGEST_TITLE = 300
_MOST_HEADINGS = 20
_SAME_STORY = 60


def find_outlet(markup: Markup, url: str | None) -> str | None:
    names = [
        *markup.meta("og:site_name"),
        *markup.declared("publisher"),
        *markup.meta("application-name", "dc.publisher", "publisher"),
        *_outlet_in_tab_title(markup, url),
    ]
    for name in names:
        name = _SEPARATOR.split(name)[0].strip()
        if name and len(name) <= _LONGEST_NAME and not name.startswith(("http", "@", "www.")):
            return name
    return site_of(url or "") or None


def find_title(markup: Markup, *, outlet: str | None, url: str | None) -> str | None:
    """The title that the page offers for sharing, unless it is padded or cut short."""

    def cleaned(titles: list[str]) -> list[str]:
        titles = [_without_outlet(title[:_LONGEST_TITLE], outlet, url) for title in titles]
        titles = [title.strip(" |–—-") for title in titles]
        return [title for title in titles if title and not names_outlet(title, outlet, url)]

    tab, headings = cleaned(_tab_title(markup)), cleaned(_headings(markup))
    headline = cleaned(markup.declared("headline"))
    declared = cleaned(markup.meta("og:title")) + headline + cleaned(markup.meta("twitter:title"))
    title = next(iter(declared + tab), None)
    if title is None:
        return next(iter(headings), None)
    shown = max(headings + headline, key=lambda text: _likeness(text, title), default=title)
    if _likeness(shown, title) == 100 or shown.startswith(title.rstrip(".…")):
        return shown
    # The tab's title is worded for search engines, so the headline on the page outranks it.
    worded_for_search = tab and _likeness(title, tab[0]) == 100
    related = title.startswith(shown) or _likeness(shown, title) >= _SAME_STORY
    if worded_for_search and (related or (shown in headings and shown in headline)):
        return shown
    # Some sites give every page the same title, which leaves the one heading to tell.
    is_sole_headline = len(headings) == 1 and len(headings[0].split()) > len(title.split())
    return headings[0] if is_sole_headline and not declared else title


def _likeness(first: str, second: str) -> float:
    return fuzz.ratio(first, second, processor=lambda text: re.sub(r"\W", "", text.casefold()))


def _without_outlet(title: str, outlet: str | None, url: str | None) -> str:
    """The longest part of a title that names the outlet, as in "Ferry sinks | World | Post"."""
    for separator in (_SEPARATOR, _TIGHT_SEPARATOR):
        first, *rest = separator.split(title)
        if rest and names_outlet(first, outlet, url):
            return title[len(first) :].lstrip(" -–—|·•»/:")
        for found in separator.finditer(title):
            if names_outlet(separator.split(title[found.end() :])[0], outlet, url):
                return max(title[: found.start()].split(" | "), key=len)
    return title


def _outlet_in_tab_title(markup: Markup, url: str | None) -> list[str]:
    """A short, capitalised last part of the tab's title that the headline lacks is the outlet."""
    headings = " ".join(_headings(markup))
    for title in _tab_title(markup):
        first, *rest = _SEPARATOR.split(title)
        if named := [part for part in (first, *rest) if names_outlet(part, None, url)]:
            return named
        words = rest[-1].split() if rest and title not in headings else []
        if (
            0 < len(words) <= _MOST_NAME_WORDS
            and not words[0].islower()
            and not words[-1].islower()
        ):
            return rest[-1:]
    return []


def _tab_title(markup: Markup) -> list[str]:
    titles = markup.tree.xpath("(//title[not(ancestor::svg)])[1]")
    return [text[:_LONGEST_TITLE] for title in titles if (text := text_of(title))]


def _headings(markup: Markup) -> list[str]:
    texts = map(text_of, markup.tree.findall(".//h1")[:_MOST_HEADINGS])
    return list(dict.fromkeys(text for text in texts if 0 < len(text) <= _LONGEST_TITLE))
