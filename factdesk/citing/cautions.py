"""What an editor should know about a source before citing it."""

import re
from collections.abc import Iterable
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from factdesk.citing.archives import is_archive_today, original_link
from factdesk.news.links import parse_link, site_of
from factdesk.news.story import Article
from factdesk.news.wording import wording

type Concern = Literal[
    "deprecated_source", "archive_today", "opinion", "press_release", "living_person"
]

# From the English Wikipedia's list of perennial sources (WP:RSP), as of April 2026.
_DEPRECATED_SITES = """almayadeen.net breitbart.com cgtn.com dailycaller.com dailymail.co.uk
    dailymail.com dailystar.co.uk frontpagemag.com globaltimes.cn infowars.com lifesitenews.com
    mailonsunday.co.uk mintpressnews.com nationalenquirer.com newsbreak.com newsmax.com oann.com
    occupydemocrats.com presstv.com presstv.ir republicworld.com rt.com sputnikglobe.com
    sputniknews.com tasnimnews.com telesurtv.net thecradle.co theepochtimes.com
    thegatewaypundit.com thegrayzone.com thesun.co.uk wnd.com zerohedge.com""".split()
_RELEASE_SITES = """accesswire.com businesswire.com einpresswire.com globenewswire.com newswire.ca
    newswire.com openpr.com perssupport.nl presseportal.de prnewswire.co.uk prnewswire.com
    prweb.com""".split()

_OPINION = wording(r"""
    opinions?|op.?eds?|editorial(?:s|es)?|comment(?:ary|isfree)?|column(?:s|ists?|as?)?|letters
    |voices|opinie|commentaar|meinung|kommentare?|gastbeitrag|kolumnen?|tribunes?|chroniques?
    |[ée]ditos?|éditorial|opini[óo]n|opinioni|editorial[ei]|opini[ãa]o|colunas?
""")
_RELEASE = wording(r"""
    (?:press|news|media).?releases?|persbericht(?:en)?|presse(?:mitteilung|meldung)(?:en)?
    |communiqu[ée]s?.de.presse|(?:notas?|comunicados?).de.(?:prensa|imprensa)|comunicat[oi].stampa
""")
_RELEASE_OPENING = re.compile(
    r"(?i:for immediate release)|/(?:PRNewswire|CNW)\b|\((?:BUSINESS WIRE|GLOBE NEWSWIRE|ots)\)"
)
_OPENING_CHARACTERS = 600
_LABEL_SEPARATOR = re.compile(r": | [|–—-] ")

_CATEGORY = re.compile(
    r"\[\[\s*+(?:categor[yií]\w?|kategorie|catégorie)\s*+:([^\[\]|]++)", re.IGNORECASE
)
_LIVING = re.compile(
    r"(?:possibly )?living people|personas vivas|persone viventi|pessoas vivas", re.IGNORECASE
)
_BORN = re.compile(
    r"(?:19|20)\d\d births|(?:geboren|naissance en|nacidos en) (?:\w+ )?(?:19|20)\d\d",
    re.IGNORECASE,
)
_DIED = re.compile(r".*deaths|(?:gestorben|décès|fallecidos)\b.*", re.IGNORECASE)
_BIRTH_FIELD = re.compile(
    r"\|\s*+(?:birth_date|geboortedatum|geburtsdatum|date de naissance|fecha de nacimiento) *+="
    r"[^\n]{0,60}?\b(?:19|20)\d\d\b",
    re.IGNORECASE,
)
_DEATH_FIELD = re.compile(
    r"\|\s*+(?:death_date|(?:overlijdens|sterf|sterbe)datum|date de décès|fecha de fallecimiento)"
    r" *+= *+(?!<!--)[^\s|}]",
    re.IGNORECASE,
)

_MESSAGES: dict[Concern, str] = {
    "deprecated_source": "The English Wikipedia has deprecated this outlet. Find another source.",
    "archive_today": "Wikipedia has deprecated archive.today. Cite the story's own address.",
    "opinion": "This looks like an opinion piece. It supports its author's view, not facts.",
    "press_release": "This looks like a press release, which is not an independent source.",
    "living_person": (
        "The page is about a living person. A contentious claim needs a strong source."
    ),
}


class Caution(BaseModel):
    code: Concern
    message: str


def cautions(
    article: Article, *, wikitext: str = "", categories: Iterable[str] = ()
) -> list[Caution]:
    """`wikitext` and `categories` are those of the page, if there is one."""
    link = parse_link(article.url or "") or ""
    url = original_link(link) or ""
    labels = _labels(article, url)
    found: dict[Concern, object] = {
        "deprecated_source": _is_on(url, _DEPRECATED_SITES),
        "archive_today": is_archive_today(link),
        "opinion": any(map(_OPINION.fullmatch, labels)),
        "press_release": any(map(_RELEASE.fullmatch, labels))
        or _is_on(url, _RELEASE_SITES)
        or _RELEASE_OPENING.search(article.text, 0, _OPENING_CHARACTERS),
        "living_person": _is_about_living_person(wikitext, categories),
    }
    return [Caution(code=code, message=_MESSAGES[code]) for code in found if found[code]]


def _labels(article: Article, url: str) -> list[str]:
    """Where an outlet says what kind of piece this is. A word in a headline does not count."""
    folders = urlsplit(url).path.strip("/").split("/")[:-1]
    subdomains = site_of(url).split(".")[:-2]
    title = _LABEL_SEPARATOR.split(article.title or "")
    first_line = article.text[:_OPENING_CHARACTERS].partition("\n")[0]
    return [
        *folders,
        *subdomains,
        article.section or "",
        title[0],
        title[-1],
        _LABEL_SEPARATOR.split(first_line)[0],
    ]


def _is_on(url: str, sites: list[str]) -> bool:
    return f".{site_of(url)}".endswith(tuple(f".{site}" for site in sites))


def _is_about_living_person(wikitext: str, categories: Iterable[str]) -> bool:
    """Several wikis have no category for the living, so a birth without a death counts too."""
    names = [
        name.rpartition(":")[2].replace("_", " ").strip()
        for name in (*categories, *_CATEGORY.findall(wikitext))
    ]
    if any(map(_LIVING.fullmatch, names)):
        return True
    was_born = any(map(_BORN.fullmatch, names)) or _BIRTH_FIELD.search(wikitext)
    has_died = any(map(_DIED.fullmatch, names)) or _DEATH_FIELD.search(wikitext)
    return bool(was_born) and not has_died
