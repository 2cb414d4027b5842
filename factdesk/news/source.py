"""Where a story comes from: a link, pasted text, a page's HTML or a saved file."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from factdesk.errors import InvalidInputError
from factdesk.news.fetch import fetch_article
from factdesk.news.language import primary_language
from factdesk.news.links import parse_link
from factdesk.news.reading import (
    article_from_file,
    article_from_html,
    article_from_text,
    check_size,
)
from factdesk.news.story import Article
from factdesk.settings import Settings

QUOTED_LENGTH = 80


def _clean_link(typed: str) -> str:
    link = parse_link(typed)
    if link is None:
        raise InvalidInputError(f"“{typed.strip()[:QUOTED_LENGTH]}” is not a link to a web page.")
    return link


def _clean_language(typed: str) -> str:
    lang = primary_language(typed)
    if lang is None:
        raise InvalidInputError(f"“{typed[:QUOTED_LENGTH]}” is not a language code, such as nl.")
    return lang


Link = Annotated[str, AfterValidator(_clean_link)]
LanguageCode = Annotated[str, AfterValidator(_clean_language)]


class StorySource(BaseModel):
    """Exactly one of `url`, `text`, `html` and `file`."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    url: Link | None = Field(None, description="A link to fetch.")
    text: str | None = Field(None, description="The story as plain text.")
    html: str | None = Field(None, description="The story's web page.")
    file: bytes | None = Field(None, description="A saved HTML or text file, in base64.")
    link: Link | None = Field(None, description="Where `text` or `html` came from, to cite.")
    lang: LanguageCode | None = Field(None, description="The story's language, if not detected.")

    @model_validator(mode="after")
    def _has_one_story(self) -> Self:
        given = [part for part in (self.url, self.text, self.html, self.file) if part is not None]
        if len(given) != 1:
            raise InvalidInputError("Give exactly one of a link, text, HTML or a file.")
        content = given[0].encode() if isinstance(given[0], str) else given[0]
        check_size(len(content))
        if not content.strip():
            raise InvalidInputError("The story is empty.")
        return self

    def read(self, settings: Settings) -> Article:
        if self.url:
            return fetch_article(self.url, settings=settings, lang=self.lang)
        if self.html:
            return article_from_html(self.html, url=self.link, lang=self.lang)
        if self.file:
            article = article_from_file(self.file, lang=self.lang)
        else:
            article = article_from_text(self.text or "", lang=self.lang)
        return article.model_copy(update={"url": self.link or article.url})
