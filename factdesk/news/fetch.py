"""Download a story from the public web, within the limits on size, time and redirects."""

import os
from dataclasses import dataclass
from http.client import responses
from string import punctuation
from urllib.parse import quote, urljoin

import requests
from urllib3.exceptions import HTTPError

from factdesk import limits
from factdesk.errors import InvalidInputError
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.guard import GuardedAdapter
from factdesk.news.links import parse_link, site_of
from factdesk.news.reading import article_from_download, check_size
from factdesk.news.story import Article
from factdesk.settings import Settings

_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Factdesk; reads one story for a Wikipedia editor)",
    "Accept": "text/html,application/xhtml+xml,text/plain;q=0.9,*/*;q=0.1",
}
_CHUNK_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Page:
    """A download. `url` is where the redirects ended."""

    url: str
    content_type: str | None
    content: bytes


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Hide redirects from requests, which would read their bodies without a limit."""


def fetch_article(url: str, *, settings: Settings, lang: str | None = None) -> Article:
    page = fetch_page(url, settings=settings)
    return article_from_download(
        page.content, url=page.url, content_type=page.content_type, lang=lang
    )


def fetch_page(url: str, *, settings: Settings) -> Page:
    link = parse_link(url)
    if link is None:
        raise InvalidInputError("That is not a web link. A link starts with https:// or http://.")
    adapter = GuardedAdapter(allow_hosts=settings.allow_hosts, seconds=limits.FETCH_SECONDS)
    with _Session() as session:
        session.mount("http://", adapter)
        session.mount("https://", adapter)
        session.headers.update(_HEADERS)
        # A proxy would resolve names past the guard, and .netrc would send passwords along.
        session.trust_env = False
        session.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
        try:
            page = _follow_redirects(session, link)
        except (requests.RequestException, HTTPError) as error:
            raise (_broken(link, error) if adapter.seconds_left else _too_slow(link)) from error
        # A reply that states no length looks complete when the deadline cuts it off.
        if not adapter.seconds_left:
            raise _too_slow(link)
    return page


def _follow_redirects(session: requests.Session, url: str) -> Page:
    for _ in range(limits.FETCH_REDIRECTS + 1):
        with session.get(url, stream=True, timeout=limits.FETCH_SECONDS) as response:
            if not response.is_redirect:
                _check_status(response.status_code, site_of(url))
                return Page(url, response.headers.get("Content-Type"), _read(response))
            url = _redirect_target(url, response.headers["Location"])
    raise UnreadableStoryError(
        "too_many_redirects", f"The link redirects more than {limits.FETCH_REDIRECTS} times."
    )


def _redirect_target(url: str, location: str) -> str:
    try:
        # Headers are read as Latin-1, so this gives back the very bytes that the site sent.
        target = parse_link(urljoin(url, quote(location, safe=punctuation, encoding="latin-1")))
    except ValueError:
        target = None
    if target is None:
        raise UnreadableStoryError("unreachable", "The link redirects to no usable web address.")
    return target


def _read(response: requests.Response) -> bytes:
    content = bytearray()
    for chunk in response.iter_content(_CHUNK_BYTES):
        content += chunk
        check_size(len(content))
    return bytes(content)


def _check_status(status: int, site: str) -> None:
    answer = f"HTTP {status} {responses.get(status, '')}".strip()
    match status:
        case 200 | 203:
            return
        case 401 | 403 | 451:
            raise UnreadableStoryError("forbidden", f"{site} refused to send the story ({answer}).")
        case 402:
            raise UnreadableStoryError(
                "paywall", f"{site} has the story behind a paywall ({answer})."
            )
        case 404 | 410:
            raise UnreadableStoryError("not_found", f"{site} has no page at this link ({answer}).")
        case _:
            raise UnreadableStoryError("http_error", f"{site} sent no story, only {answer}.")


def _too_slow(url: str) -> UnreadableStoryError:
    return UnreadableStoryError(
        "timeout", f"{site_of(url)} timed out: no story came within {limits.FETCH_SECONDS} seconds."
    )


def _broken(url: str, error: Exception) -> UnreadableStoryError:
    site = site_of(url)
    match error:
        case requests.exceptions.SSLError():
            message = (
                f"No secure connection to {site} could be made: its certificate or TLS failed."
            )
        case (
            requests.exceptions.ChunkedEncodingError() | requests.exceptions.ContentDecodingError()
        ):
            message = f"The reply from {site} was cut off or damaged."
        case _:
            message = f"{site} could not be reached: the connection failed."
    return UnreadableStoryError("unreachable", message)
