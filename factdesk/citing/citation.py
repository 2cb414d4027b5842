"""The fields of a citation, which an editor may correct."""

import datetime as dt
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel

from factdesk.citing.archives import is_archive_today, original_link
from factdesk.news.bylines import NAME_PARTICLES, byline_names, is_agency, names_outlet
from factdesk.news.language import primary_language
from factdesk.news.links import parse_link
from factdesk.news.plaintext import tidy
from factdesk.news.story import Article

_SUFFIXES = frozenset({"Jr", "Jr.", "Sr", "Sr.", "II", "III"})
_SPANISH_FULL_NAME = 4


def _citable_link(typed: str) -> str:
    if not typed.strip():
        return ""
    link = parse_link(typed)
    if link is None:
        raise ValueError("The address is not a web link.")
    return (original_link(link) or "") if is_archive_today(link) else link


def _language_code(typed: str) -> str:
    if typed.strip() and not primary_language(typed):
        raise ValueError("The language is not a code such as en or nl.")
    return primary_language(typed) or ""


Text = Annotated[str, AfterValidator(tidy)]


class Citation(BaseModel, frozen=True):
    """An empty field is left out. An author is "Family, Given", or a name without such parts."""

    url: Annotated[str, AfterValidator(_citable_link)] = ""
    title: Text = ""
    authors: list[Text] = []
    agency: Text = ""
    work: Text = ""
    date: dt.date | None = None
    accessed: dt.date
    lang: Annotated[str, AfterValidator(_language_code)] = ""

    @classmethod
    def of(cls, article: Article, *, accessed: dt.date) -> Self:
        url, work = parse_link(article.url or "") or "", article.publisher or ""
        # The outlet and its staff are no authors to a citation, which names the work already.
        names = [
            name
            for credit in article.authors
            for name in byline_names(credit)
            if not names_outlet(name, work, url)
        ]
        return cls(
            url=url,
            title=article.title or "",
            authors=[_family_first(name, article.lang) for name in names if not is_agency(name)],
            agency=", ".join(filter(is_agency, names)),
            work="" if is_archive_today(f"//{work}") else work,
            date=article.date,
            accessed=accessed,
            lang=article.lang,
        )


def _family_first(name: str, lang: str) -> str:
    """A guess, which is why the result can be edited."""
    words = name.replace(",", "").split()
    suffix = [words.pop()] if words[-1] in _SUFFIXES else []
    if len(words) == 1:
        return name
    is_spanish = lang == "es" and len(words) >= _SPANISH_FULL_NAME
    last = len(words) - (2 if is_spanish else 1)
    family = next((i for i in range(1, last) if words[i].lower() in NAME_PARTICLES), last)
    # "Ortega y Gasset" is one family name.
    if words[family] in ("y", "e") and family > 1:
        family -= 1
    return f"{' '.join(words[family:])}, {' '.join(words[:family] + suffix)}"
