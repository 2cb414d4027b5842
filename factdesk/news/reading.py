"""From what a user brings (a page, a saved file, pasted text) to an article."""

import datetime as dt

import trafilatura
from w3lib.encoding import html_to_unicode

from factdesk import limits
from factdesk.errors import TooLargeError
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.language import story_language
from factdesk.news.story import Article


def article_from_html(html: str, *, url: str | None = None, lang: str | None = None) -> Article:
    check_size(len(html))
    found = trafilatura.bare_extraction(html, url=url, with_metadata=True, include_comments=False)
    if not isinstance(found, trafilatura.settings.Document) or not found.text:
        raise UnreadableStoryError("no_story", "No story was found on this page.")
    return Article(
        url=url or found.url,
        title=found.title,
        authors=found.author.split("; ") if found.author else [],
        date=dt.date.fromisoformat(found.date) if found.date else None,
        publisher=found.sitename,
        lang=story_language(found.text, chosen=lang),
        text=found.text + "\n",
    )


def article_from_text(text: str, *, lang: str | None = None) -> Article:
    check_size(len(text))
    text = "".join(f"{line.strip()}\n" for line in text.splitlines() if line.strip())
    if not text:
        raise UnreadableStoryError("no_story", "The text is empty.")
    return Article(lang=story_language(text, chosen=lang), text=text)


def article_from_file(data: bytes, *, lang: str | None = None) -> Article:
    return article_from_download(data, url=None, content_type=None, lang=lang)


def article_from_download(
    data: bytes, *, url: str | None, content_type: str | None, lang: str | None
) -> Article:
    if data.startswith(b"%PDF-"):
        raise UnreadableStoryError("pdf", "This is a PDF, which Factdesk cannot read.")
    _, text = html_to_unicode(content_type, data, url=url)
    if text.lstrip().startswith("<"):
        return article_from_html(text, url=url, lang=lang)
    return article_from_text(text, lang=lang)


def check_size(size: int) -> None:
    if size > limits.STORY_BYTES:
        raise TooLargeError(
            f"The story is larger than the limit of {limits.STORY_BYTES // 10**6} MB."
        )
