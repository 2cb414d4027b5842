"""Reads what people type or paste to name a wiki page."""

import re
from dataclasses import dataclass, replace
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from factdesk.errors import InvalidInputError
from factdesk.wiki.site import DEFAULT_LANG, checked_lang, host_lang

SHORT_LINK_HOST = "w.wiki"
TITLE_BYTES = 255
FORBIDDEN_IN_TITLE = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd\ud800-\udfff]")
PERCENT_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")
DIRECTION_MARKS = re.compile(r"[\u200e\u200f\u202a-\u202e\ufeff]")
SCHEME = re.compile(r"(https?:)?//", re.IGNORECASE)
NUMBER = re.compile(r"[0-9]{1,15}")

# The names in the languages that most editors here use. The wiki is asked about any others.
SPECIAL_NAMESPACES = {"special", "speciaal", "spezial", "spécial", "especial"}
SPECIAL_PAGES = {
    "diff": {"diff", "mobilediff", "differenz", "unterschied"},
    "permalink": {
        "permanentlink",
        "permalink",
        "permanenteverwijzing",
        "permanenterlink",
        "lienpermanent",
        "enlacepermanente",
    },
    "redirect": {"redirect", "doorverwijzen", "weiterleitung", "redirection", "redirigir"},
    "title": {"pagehistory", "history", "editpage", "edit", "pageinfo", "info"},
}


class BadAddressError(InvalidInputError):
    code = "bad_address"


@dataclass(frozen=True, slots=True, kw_only=True)
class Address:
    """Names a page by exactly one of title, page id, revision id and short link.

    `step` is "prev", "next" or "cur" where the address means a revision relative to its own.
    """

    lang: str
    title: str | None = None
    page_id: int | None = None
    revision_id: int | None = None
    short_link: str | None = None
    step: str | None = None
    follow_redirect: bool = True


def is_wiki_address(text: str, *, api: str) -> bool:
    """Whether `text` is a link to Wikipedia, or to the wiki whose API template is `api`."""
    url = _split(text.strip())
    return url is not None and _url_lang(url, api=api, lang=DEFAULT_LANG) is not None


def parse_address(text: str, *, api: str, lang: str | None = None) -> Address:
    """Read a title or any link to a page. `lang` is the wiki of a bare title."""
    text = DIRECTION_MARKS.sub("", text).strip()
    lang = checked_lang(lang or DEFAULT_LANG)
    url = _split(text)
    if url and (url_lang := _url_lang(url, api=api, lang=lang)):
        return _read_url(url, url_lang, ends_in_question=text.partition("#")[0].endswith("?"))
    if SCHEME.match(text) and url:
        raise BadAddressError(f"{url.hostname} is not Wikipedia. Give a page's title or address.")
    if text.startswith("[[") and text.endswith("]]"):
        text = text[2:-2].partition("|")[0]
    # No title can hold a percent escape, so this one was copied from an address.
    return _read_title(unquote(text) if PERCENT_ESCAPE.search(text) else text, lang)


def special_address(lang: str, name: str, argument: str) -> Address:
    """The page that `Special:NAME/ARGUMENT` shows."""
    key = name.replace("_", "").replace(" ", "").casefold()
    kind, _, rest = argument.partition("/")
    if key in SPECIAL_PAGES["diff"]:
        *old, new = re.split(r"/|\.\.\.", argument)
        return _revision_address(lang, oldid=old[0] if old else None, diff=new)
    if key in SPECIAL_PAGES["permalink"]:
        return Address(lang=lang, revision_id=_number(argument))
    if key in SPECIAL_PAGES["redirect"] and kind == "page":
        return Address(lang=lang, page_id=_number(rest))
    if key in SPECIAL_PAGES["redirect"] and kind == "revision":
        return Address(lang=lang, revision_id=_number(rest))
    if key in SPECIAL_PAGES["title"]:
        return Address(lang=lang, title=_checked_title(argument))
    raise BadAddressError(f"“{name}” is a special page, which has no text or history of its own.")


def _split(text: str) -> SplitResult | None:
    try:
        url = urlsplit(text if SCHEME.match(text) else f"//{text}")
    except ValueError:
        return None
    return url if url.hostname else None


def _url_lang(url: SplitResult, *, api: str, lang: str) -> str | None:
    if not url.scheme and not ("." in url.netloc and (url.path or url.query)):
        # "AC/DC" and "Wikipedia.org" are titles.
        return None
    if url.hostname == SHORT_LINK_HOST:
        return lang
    return host_lang(url, api=api, default=lang)


def _read_url(url: SplitResult, lang: str, *, ends_in_question: bool) -> Address:
    if url.hostname == SHORT_LINK_HOST:
        return Address(lang=lang, short_link=unquote(url.path).strip("/"))
    query = dict(parse_qsl(url.query, keep_blank_values=True))
    if query.get("oldid") or NUMBER.fullmatch(query.get("diff", "").lstrip("0")):
        address = _revision_address(lang, oldid=query.get("oldid"), diff=query.get("diff"))
        direction = query.get("direction")
        return replace(address, step=direction) if direction in {"prev", "next"} else address
    if query.get("curid"):
        return Address(lang=lang, page_id=_number(query["curid"]))
    # The first part of the path is "wiki", a script, or a writing variant such as "zh-hant".
    in_path = unquote(url.path.removeprefix("/w/").lstrip("/").partition("/")[2])
    if in_path and ends_in_question and not query:
        in_path += "?"
    address = _read_title(query.get("title") or in_path, lang)
    return replace(address, follow_redirect=query.get("redirect") != "no")


def _revision_address(lang: str, *, oldid: str | None, diff: str | None) -> Address:
    """A diff stands for its newer side."""
    if diff in {None, "prev"}:
        return Address(lang=lang, revision_id=_number(oldid))
    if diff == "next":
        return Address(lang=lang, revision_id=_number(oldid), step="next")
    if diff in {"cur", "0", ""}:
        return Address(lang=lang, revision_id=_number(oldid), step="cur")
    return Address(lang=lang, revision_id=_number(diff))


def _read_title(text: str, lang: str) -> Address:
    title = text.partition("#")[0]
    namespace, colon, rest = title.partition(":")
    if colon and namespace.strip().casefold() in SPECIAL_NAMESPACES:
        name, _, argument = rest.partition("/")
        return special_address(lang, name, argument)
    return Address(lang=lang, title=_checked_title(title))


def _checked_title(text: str) -> str:
    title = " ".join(text.replace("_", " ").split())
    if not title:
        raise BadAddressError("That names no page. Give a page's title or its address.")
    if forbidden := FORBIDDEN_IN_TITLE.search(title):
        raise BadAddressError(f"No page's title can hold the character {forbidden[0]!r}.")
    if len(title.partition(":")[2].encode() or title.encode()) > TITLE_BYTES:
        raise BadAddressError(f"No page's title is longer than {TITLE_BYTES} bytes.")
    return title


def _number(text: str | None) -> int:
    if not text or not NUMBER.fullmatch(text):
        raise BadAddressError("The address lacks the number of a page or revision.")
    return int(text)
