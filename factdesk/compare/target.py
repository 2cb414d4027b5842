"""The page that stories are to be compared with."""

from typing import Self

from pydantic import BaseModel

from factdesk.settings import Settings
from factdesk.wiki.address import parse_address
from factdesk.wiki.client import PageText, Wiki
from factdesk.wiki.site import checked_lang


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
