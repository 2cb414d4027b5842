"""The page that stories are to be compared with: named by the editor, or suggested."""

from typing import Self

from pydantic import BaseModel

from factdesk.compare.suggestions import rank_titles, search_names
from factdesk.news.story import Article
from factdesk.settings import Settings
from factdesk.wiki.address import parse_address
from factdesk.wiki.client import PageText, Wiki
from factdesk.wiki.site import checked_lang

SUGGESTIONS = 5
SEARCH_HITS = 10
NAMES_IN_SEARCH = 2


class Target(BaseModel, frozen=True):
    """A title or an address. A bare title is on `wiki`, or else in the story's language."""

    page: str
    wiki: str | None

    @classmethod
    def of(cls, page: str, wiki: str | None, settings: Settings) -> Self:
        """Refuses at once what can be no page's address."""
        lang = checked_lang(wiki) if wiki else None
        parse_address(page, api=settings.wiki_api, lang=lang)
        return cls(page=page.strip(), wiki=lang)

    def read(self, wiki: Wiki, *, story_lang: str) -> PageText:
        return wiki.read(wiki.address(self.page, lang=self.wiki or story_lang))


def suggest_targets(wiki: Wiki, article: Article, *, lang: str) -> list[str]:
    """The titles of the pages that a story seems to be about, from two requests."""
    names = search_names(article)
    if not names:
        return []
    named = wiki.articles_named(lang, names)
    found = wiki.search(lang, " ".join(names[:NAMES_IN_SEARCH]), limit=SEARCH_HITS)
    return rank_titles(article, [*named, *found])[:SUGGESTIONS]
