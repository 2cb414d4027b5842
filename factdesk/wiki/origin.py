"""Where a history comes from: the links to its wiki, and the credit that its text is owed."""

from dataclasses import dataclass

from pydantic import BaseModel

from factdesk.wiki.history import Page
from factdesk.wiki.site import Site

LICENCE = "CC BY-SA 4.0"
LICENCE_URL = "https://creativecommons.org/licenses/by-sa/4.0/"


class Credit(BaseModel):
    """`source` lists the text's authors. It is null for an export that names no Wikipedia."""

    notice: str
    source: str | None
    licence: str = LICENCE
    licence_url: str = LICENCE_URL


@dataclass(frozen=True, kw_only=True)
class Origin:
    """`site` is None where the revisions cannot be seen on a wiki."""

    page: Page
    site: Site | None
    invented: bool = False

    def link(self, **query: str | int) -> str | None:
        return self.site.link(**query) if self.site else None

    def diff_url(self, revision_id: int) -> str | None:
        return self.link(diff="prev", oldid=revision_id)

    @property
    def credit(self) -> Credit:
        authors = (
            "Invented text" if self.invented else f"Text by the editors of “{self.page.title}”"
        )
        return Credit(
            notice=f"{authors}, excerpted and labelled by Factdesk.",
            source=self.link(title=self.page.title, action="history"),
        )
