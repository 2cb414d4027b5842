"""Dates in the style that a page already uses."""

import datetime as dt
import re

from babel.dates import format_date

_ISO = "yyyy-MM-dd"
_DAY_FIRST = "d MMMM y"
_MONTH_FIRST = "MMMM d, y"
_SPANISH = "d 'de' MMMM 'de' y"
# Each wiki's usual style comes first.
_STYLES = {
    "en": (_DAY_FIRST, _MONTH_FIRST, _ISO),
    "nl": (_DAY_FIRST, _ISO),
    "fr": (_DAY_FIRST, _ISO),
    "es": (_SPANISH, _ISO),
}
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_SPELLINGS = {
    _ISO: r"\d{4}-\d\d-\d\d",
    _DAY_FIRST: r"\d\d?(?:er)? [^\W\d]{3,9} \d{4}",
    _MONTH_FIRST: rf"{_MONTH} \d\d?, \d{{4}}",
    _SPANISH: r"\d\d? de \w{4,10} de \d{4}",
}
_CITED = r"\| *+(?:date|datum|fecha) *+= *+"
_ASKED_FOR = re.compile(r"\{\{\s*+(?:use[ _]?)?(dmy|mdy)(?:[ _]?dates)?\s*+[|}]", re.IGNORECASE)


def date_style(wiki: str, wikitext: str) -> str:
    """What the page asks for, or else what its citations mostly use, or else its prose."""
    styles = _STYLES.get(wiki, (_ISO,))
    if wiki == "en" and (asked := _ASKED_FOR.search(wikitext)):
        return _DAY_FIRST if asked[1].lower() == "dmy" else _MONTH_FIRST

    def uses(style: str) -> tuple[int, int]:
        cited = re.findall(_CITED + _SPELLINGS[style], wikitext)
        return len(cited), len(re.findall(rf" {_SPELLINGS[style]}\b", wikitext))

    return max(styles, key=uses)


def spell_date(date: dt.date | None, style: str, wiki: str) -> str:
    if date is None:
        return ""
    return date.isoformat() if style == _ISO else format_date(date, style, locale=wiki)
