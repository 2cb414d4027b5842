"""Where a language's wiki is, and the links to its pages."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import SplitResult, urlencode, urljoin, urlsplit

from factdesk.errors import InvalidInputError

DEFAULT_LANG = "en"
# A code becomes part of a host name, so it may hold nothing that could end or extend one.
LANG = r"(?:[a-z]{2,3}(?:-[a-z]{1,12}){0,2}|simple)"
WIKIPEDIA_HOST = re.compile(rf"(?:www\.)?(?:(?P<lang>{LANG})\.)?(?:m\.)?wikipedia\.org\.?")
WIKIMEDIA_DOMAINS = (
    "mediawiki.org",
    "wikibooks.org",
    "wikidata.org",
    "wikimedia.org",
    "wikinews.org",
    "wikipedia.org",
    "wikiquote.org",
    "wikisource.org",
    "wikiversity.org",
    "wikivoyage.org",
    "wiktionary.org",
)
# Languages whose standard code is not the one in their Wikipedia's address.
WIKI_LANGS = {"nb": "no", "gsw": "als", "yue": "zh-yue", "nan": "zh-min-nan", "en-simple": "simple"}
# Codes with a hyphen that name a Wikipedia. In any other, such as "en-GB", the rest is a region.
HYPHENATED_WIKIS = {
    "bat-smg",
    "be-tarask",
    "cbk-zam",
    "fiu-vro",
    "map-bms",
    "nds-nl",
    "roa-rup",
    "roa-tara",
    "zh-classical",
    "zh-min-nan",
    "zh-yue",
}


class BadLanguageError(InvalidInputError):
    code = "bad_language"


def checked_lang(text: str) -> str:
    """The code of the Wikipedia in the language that `text` gives."""
    lang = text.strip().lower().replace("_", "-")
    if not re.fullmatch(LANG, lang):
        raise BadLanguageError(f"“{text[:40]}” is not a language code such as en or nl.")
    if lang not in HYPHENATED_WIKIS and lang not in WIKI_LANGS:
        lang = lang.partition("-")[0]
    return WIKI_LANGS.get(lang, lang)


def wikipedia_lang(address: str) -> str | None:
    """The language of the Wikipedia that `address` is on, if it is on one."""
    match = re.match(rf"https?://({LANG})\.wikipedia\.org/", address.strip())
    return checked_lang(match[1]) if match else None


def host_lang(url: SplitResult, *, api: str, default: str) -> str | None:
    """The language of the wiki at `url`, if that is Wikipedia or the wiki that `api` names."""
    own_host = re.escape(urlsplit(api).netloc.lower()).replace(r"\{lang\}", f"(?P<lang>{LANG})", 1)
    match = WIKIPEDIA_HOST.fullmatch(url.hostname or "") or re.fullmatch(
        own_host, url.netloc.lower()
    )
    return checked_lang(match.groupdict().get("lang") or default) if match else None


@dataclass(frozen=True, slots=True)
class Site:
    """One language's wiki."""

    api: str

    @classmethod
    def of(cls, template: str, lang: str) -> Self:
        return cls(template.replace("{lang}", checked_lang(lang)))

    @property
    def is_wikimedia(self) -> bool:
        host = "." + (urlsplit(self.api).hostname or "").rstrip(".")
        return host.endswith(tuple(f".{domain}" for domain in WIKIMEDIA_DOMAINS))

    def link(self, **query: str | int) -> str:
        """An address on the wiki, such as `link(diff=12)` or `link(title=…, action="edit")`."""
        return f"{urljoin(self.api, 'index.php')}?{urlencode(query)}"
