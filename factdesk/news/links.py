"""Links as people type and share them."""

import re
from urllib.parse import SplitResult, unquote, urlsplit, urlunsplit

_TRACKING_PREFIXES = (
    "utm_",
    "pk_",
    "mtm_",
    "at_",
    "ns_",
    "mc_",
    "hsa_",
    "_hs",
    "wt_",
    "wt.",
    "itm_",
)
_TRACKING_NAMES = frozenset(
    """_ga _gl cmp cmpid dclid ecid fbclid gad_source gbraid gclid gclsrc guccounter guce_referrer
    guce_referrer_sig icid igsh igshid intcmp ito mbid mkt_tok msclkid ncid ocid ref_src ref_url
    s_cid smid smtyp sr_share srsltid taid ttclid twclid unlocked_article_code vero_id wbraid wtmc
    xtor yclid""".split()
)
_WEB_SCHEME = re.compile(r"https?://", re.IGNORECASE)
_HOME_PATH = re.compile(r"/?(?:index\.\w+|home/?)?")
_HOST = re.compile(r"[\w.:-]+")
# Without a scheme, only a path, a port or "www." tells a link from a title such as "Amazon.com".
_BARE_LINK = re.compile(
    r"""(?: www\.[\w.-]+ (?::\d+)? (?:[/?\#].*)?
          | (?:[\w-]+\.)+ (?:[a-z]{2,}|xn--[\w-]+) (?: :\d+ (?:[/?\#].*)? | /.* | \?.+=.* )
          | (?P<local> localhost | \d+(?:\.\d+){3} | \[[\da-f:.]+\] ) (?: :\d+ (?:[/?\#].*)? | /.* )
        )""",
    re.VERBOSE | re.IGNORECASE,
)
# Mail programs and chat apps put these around a link.
_WRAPPING = ' \t\r\n\u00a0\u200b\u200e\u200f\ufeff<>"“”'


def parse_link(typed: str) -> str | None:
    """The web address that was meant, without tracking, or None if `typed` is no link."""
    link = typed.strip(_WRAPPING)
    if not _WEB_SCHEME.match(link):
        bare = _BARE_LINK.fullmatch(link := link.removeprefix("//"))
        if not bare or " " in link:
            return None
        link = ("http://" if bare["local"] else "https://") + link
    parts = _split(link)
    if parts is None or not link.isprintable() or link.count(" ") > link.count("/"):
        return None
    # A name and password before the host must reach neither a result nor a citation.
    host = parts.netloc.rpartition("@")[2].lower()
    link = urlunsplit(parts._replace(netloc=host, path=parts.path or "/"))
    return without_tracking(link.replace(" ", "%20"))


def without_tracking(url: str) -> str:
    """`url` without tracking parameters, and without a fragment unless that selects the page."""
    address, _, fragment = url.partition("#")
    path, _, query = address.partition("?")
    kept = "&".join(pair for pair in query.split("&") if pair and not _is_tracking(pair))
    route = f"#{fragment}" if fragment.startswith(("!", "/")) else ""
    return path + (f"?{kept}" if kept else "") + route


def site_of(url: str) -> str:
    """The host in lower case, without "www." or a mobile prefix. Empty if there is none."""
    parts = _split(url)
    host = (parts and parts.hostname) or ""
    return re.sub(r"^(?:www\d?|m|mobile|amp)\.(?=.+\.)", "", host.rstrip("."))


def is_home_page(url: str) -> bool:
    parts = _split(url)
    return parts is not None and not parts.query and bool(_HOME_PATH.fullmatch(parts.path))


def link_key(url: str) -> str:
    """What two spellings of one story's address have in common."""
    parts = _split(without_tracking(url))
    if parts is None:
        return url
    path = unquote(parts.path).rstrip("/").removesuffix("/amp")
    query = "&".join(sorted(unquote(parts.query).split("&")))
    return f"{site_of(url)}{path}?{query}#{parts.fragment}"


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        usable = parts.port != 0 and _HOST.fullmatch(parts.hostname or "")
    except ValueError:
        return None
    return parts if usable else None


def _is_tracking(pair: str) -> bool:
    name = pair.partition("=")[0].lower().removeprefix("amp;")
    return name in _TRACKING_NAMES or name.startswith(_TRACKING_PREFIXES)
