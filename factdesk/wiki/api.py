"""One polite request to a MediaWiki API: its pace, its retries and its errors."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any
from urllib.parse import quote, urlsplit

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from factdesk.errors import FactdeskError, SetbackError, TryLaterError
from factdesk.wiki.address import SHORT_LINK_HOST, BadAddressError
from factdesk.wiki.pace import Pace, Urgency
from factdesk.wiki.site import Site

type Json = dict[str, Any]

SHORT_LINK_URL = f"https://{SHORT_LINK_HOST}/"
TIMEOUT_SECONDS = (5, 45)
MAX_LAG_SECONDS = 5
DEFAULT_RETRY_SECONDS = 5
# How long a call waits for its turn, or for the wiki to recover, before it raises TryLaterError.
PATIENCE_SECONDS = {Urgency.AWAITED: 8, Urgency.OPTIONAL: 0.5, Urgency.BACKGROUND: 2}
BUSY_STATUSES = {429, 500, 502, 503, 504}
BUSY_CODES = ("maxlag", "ratelimited", "readonly", "internal_api_error_DB", "cirrussearch-too-busy")

log = logging.getLogger(__name__)


class WikiError(FactdeskError):
    code = "wiki_error"


class WikiUnreachableError(WikiError):
    code = "wiki_unreachable"


class WikiBusyError(SetbackError):
    """The wiki itself said to come back later. A plain `TryLaterError` is our own pacing."""

    code = "wiki_busy"


@dataclass(frozen=True, kw_only=True)
class Api:
    """`template` is the API's address with `{lang}` in it."""

    template: str
    contact: str | None
    pace: Pace
    urgency: Urgency = Urgency.AWAITED

    def site(self, lang: str) -> Site:
        return Site.of(self.template, lang)

    def query(self, lang: str, /, **parameters: str | int) -> Json:
        """The whole answer to `action=query`."""
        parameters |= {"action": "query", "format": "json", "formatversion": 2}
        if self.urgency is Urgency.BACKGROUND:
            parameters["maxlag"] = MAX_LAG_SECONDS
        site = self.site(lang)
        response, answer = self._get(site.api, parameters, paced=site.is_wikimedia)
        host = urlsplit(site.api).hostname
        if response.is_redirect:
            raise WikiError(f"{host} sends us elsewhere: it has no wiki in the language “{lang}”.")
        if "error" in answer:
            raise WikiError(f"{host} refused the request: {answer['error'].get('info')}")
        if not response.ok or not answer:
            raise WikiError(f"{host} answered HTTP {response.status_code}, and not as a wiki does.")
        if "warnings" in answer:
            log.info("%s warns: %s", host, answer["warnings"])
        return answer

    def expand(self, lang: str, short_link: str) -> str:
        """Where a w.wiki link leads. It is not followed: it may lead anywhere."""
        if not self.site(lang).is_wikimedia:
            raise BadAddressError(
                "Short links lead to Wikipedia, and this site reads another wiki."
            )
        response, _ = self._get(SHORT_LINK_URL + quote(short_link, safe="$"), {}, paced=True)
        if not response.is_redirect:
            raise BadAddressError(f"{SHORT_LINK_HOST}/{short_link} leads nowhere.")
        return response.headers["Location"]

    def _get(self, url: str, parameters: Json, *, paced: bool) -> tuple[requests.Response, Json]:
        deadline = time.monotonic() + PATIENCE_SECONDS[self.urgency]
        while True:
            try:
                return (self._get_in_turn if paced else self._get_now)(url, parameters)
            except TryLaterError as error:
                if time.monotonic() + error.seconds > deadline:
                    raise
                time.sleep(error.seconds)

    def _get_in_turn(self, url: str, parameters: Json) -> tuple[requests.Response, Json]:
        if seconds := self.pace.ask(self.urgency, has_contact=bool(self.contact)):
            raise TryLaterError("Wikimedia allows no more requests just now.", seconds=seconds)
        retry_after = 0.0
        try:
            return self._get_now(url, parameters)
        except WikiBusyError as error:
            retry_after = error.seconds
            raise
        finally:
            self.pace.finish(retry_after=retry_after)

    def _get_now(self, url: str, parameters: Json) -> tuple[requests.Response, Json]:
        host = urlsplit(url).hostname
        try:
            response = requests.get(
                url,
                params=parameters,
                headers={"User-Agent": user_agent(self.contact)},
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        except requests.Timeout as error:
            raise WikiUnreachableError(f"{host} did not answer in time.") from error
        except requests.RequestException as error:
            message = f"{host} cannot be reached. Check the connection and the language code."
            raise WikiUnreachableError(message) from error
        answer = _json(response)
        code = answer.get("error", {}).get("code", "")
        if response.status_code in BUSY_STATUSES or code.startswith(BUSY_CODES):
            reason = code or f"HTTP {response.status_code}"
            raise WikiBusyError(f"{host} is too busy ({reason}).", seconds=_retry_after(response))
        return response, answer


def user_agent(contact: str | None) -> str:
    """Only the operator's own contact goes in: a project link would share one rate limit."""
    about = f" ({quote(contact, safe="@:/%?=&#+~!$',; ")})" if contact else ""
    return f"Factdesk/{version('factdesk')}{about} {requests.utils.default_user_agent()}"


def _json(response: requests.Response) -> Json:
    """A proxy's error page is HTML, and counts as no answer."""
    with suppress(requests.JSONDecodeError):
        if isinstance(answer := response.json(), dict) and isinstance(
            answer.get("error", {}), dict
        ):
            return answer
    return {}


def _retry_after(response: requests.Response) -> float:
    with suppress(KeyError, InvalidHeader):
        return max(1, Retry().parse_retry_after(response.headers["Retry-After"]))
    return DEFAULT_RETRY_SECONDS
