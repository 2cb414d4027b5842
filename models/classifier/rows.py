"""A row of the `edits` data sets."""

from pydantic import BaseModel, NonNegativeInt

from factdesk.wiki.diff.words import diff_words
from factdesk.wiki.edits import Edit
from factdesk.wiki.history import Category


class EditRow(BaseModel):
    """A change in its context. `categories` lists every answer that counts as right."""

    before: str
    after: str
    lang: str | None = None
    page: str | None = None
    comment: str | None = None
    anonymous: bool | None = None
    reverts: bool | None = None
    reverted: bool | None = None
    blocks: NonNegativeInt | None = None
    moved: bool = False
    categories: list[Category] = []

    def edit(self) -> Edit:
        return Edit(
            segments=diff_words(self.before, self.after),
            moved=self.moved,
            comment=self.comment,
            anonymous=self.anonymous,
            reverts=self.reverts,
            reverted=self.reverted,
            blocks=self.blocks,
        )
