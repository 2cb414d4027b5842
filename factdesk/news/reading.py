"""From what a user brings (a download, a saved file, pasted text) to an article."""

import re
from email import message_from_bytes

import chardet
from w3lib.encoding import html_to_unicode

from factdesk import limits
from factdesk.errors import TooLargeError
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.language import story_language
from factdesk.news.links import parse_link
from factdesk.news.plaintext import paragraphs
from factdesk.news.story import Article

_HEAD = 4_096
_STORY_TYPES = ("text/html", "application/xhtml+xml", "text/plain", "application/octet-stream", "")
_PAGE = re.compile(r"^<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE | re.MULTILINE)
_FRAGMENT = re.compile(r"<(?:!--|\?xml|[a-z][a-z\d]*[\s>])", re.IGNORECASE)
_OTHER_TEXT = re.compile(r"(?P<rtf>\{\\rtf)|(?P<rss>(?:<\?.*?\?>\s*){0,2}<(?:rss|feed)\b)")
_MHTML = re.compile(rb"^Content-Type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
_SAVED_FROM = re.compile(
    r"<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(\S+)"
)
_KINDS = {
    "image": "an image",
    "audio": "a sound recording",
    "video": "a video",
    "wordprocessingml": "a Word document",
    "opendocument": "an OpenDocument file",
    "ole-storage": "an Office document",
    "bplist": "a Safari web archive",
    "zip": "a compressed archive",
    "json": "JSON data",
    "rss": "a news feed",
    "atom": "a news feed",
    "rtf": "an RTF document",
}


def article_from_html(html: str, *, url: str | None = None, lang: str | None = None) -> Article:
    """Without `url`, the address is the one that the page or the browser that saved it gives."""
    # Pasted text needs none of the HTML libraries, which take a while to load.
    from factdesk.news.extraction.article import extract_article

    check_size(len(html.encode(errors="replace")))
    if url is None and (saved := _SAVED_FROM.search(html, 0, _HEAD)):
        url = saved[1]
    return extract_article(html, url=parse_link(url or ""), lang=lang)


def article_from_text(text: str, *, lang: str | None = None) -> Article:
    """The user chose this text, so all of it is the story, however short."""
    check_size(len(text.encode(errors="replace")))
    text = "".join(f"{paragraph}\n" for paragraph in paragraphs(text))
    if not text:
        raise UnreadableStoryError("no_story", "The text is empty.")
    return Article(lang=story_language(text, chosen=lang), text=text)


def article_from_file(data: bytes, *, lang: str | None = None) -> Article:
    """A page saved as HTML or MHTML, or a text file."""
    check_size(len(data))
    data, url = _unpack_mhtml(data) if _MHTML.search(data, 0, _HEAD) else (data, None)
    # Saving often changes a page's encoding but not its declaration, so the bytes decide.
    content = data.decode(_text_encoding(data), "replace")
    return _article_from_content(content, url=url, lang=lang)


def article_from_download(
    data: bytes, *, url: str, content_type: str | None, lang: str | None
) -> Article:
    """A server's reply, decoded as a browser would."""
    media_type = (content_type or "").partition(";")[0].strip().lower()
    if media_type not in _STORY_TYPES:
        raise _not_text(media_type)
    # Servers also send PDFs and images under the wrong type.
    _text_encoding(data[:_HEAD])
    _, content = html_to_unicode(content_type, data, url=url)
    if "html" in media_type:
        return article_from_html(content, url=url, lang=lang)
    return _article_from_content(content, url=url, lang=lang)


def check_size(size: int) -> None:
    if size > limits.STORY_BYTES:
        megabytes = limits.STORY_BYTES // 10**6
        raise TooLargeError(f"The story is larger than the limit of {megabytes} MB.")


def _article_from_content(content: str, *, url: str | None, lang: str | None) -> Article:
    start = content[:_HEAD].lstrip("\ufeff \t\r\n")
    if other := _OTHER_TEXT.match(start):
        raise _not_text(other.lastgroup or "")
    if _PAGE.search(start) or _FRAGMENT.match(start):
        return article_from_html(content, url=url, lang=lang)
    return article_from_text(content, lang=lang).model_copy(update={"url": url})


def _unpack_mhtml(data: bytes) -> tuple[bytes, str | None]:
    for part in message_from_bytes(data).walk():
        page = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(page, bytes):
            return page, parse_link(str(part.get("Content-Location", "")))
    raise UnreadableStoryError("no_story", "This MHTML file holds no web page.")


def _text_encoding(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=limits.STORY_BYTES, prefer_superset=True)
    if found["encoding"] is None:
        raise _not_text(found["mime_type"] or "")
    return found["encoding"]


def _not_text(media_type: str) -> UnreadableStoryError:
    if "pdf" in media_type:
        return UnreadableStoryError("pdf", "This is a PDF, which Factdesk cannot read.")
    kind = next(
        (name for word, name in _KINDS.items() if word in media_type), "another kind of file"
    )
    return UnreadableStoryError("not_text", f"This is {kind}, not a web page or plain text.")
