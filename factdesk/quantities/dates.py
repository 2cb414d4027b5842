"""Dates, seasons and decades in running text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from factdesk.quantities.values import Date
from factdesk.quantities.vocabulary import Words, vocabulary

YEAR = r"(?:1\d|20)\d\d"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_DAY_ENDING = r"(?:st|nd|rd|th|er|º|\.)?"
_OF = r"\s(?:(?:of|de|del)\s)?"
_NOT_A_NUMBER_AFTER = r"(?!\w|[.,:]\d)"

# "May" is also a verb and "August" a name, so a month on its own needs one of these before it.
_BEFORE_A_MONTH = (
    "in|since|until|from|by|last|next|this|early|late|mid|of|before|after|and|to"
    "|sinds|tot|vanaf|begin|eind|medio|im|seit|bis|ende|anfang|en|depuis|desde|em|a|nel"
)


def read_dates(text: str, lang: str) -> Iterator[Date]:
    """Every date but a year on its own, which only its surroundings tell from a count."""
    months = vocabulary(lang).months
    for found in _pattern(lang).finditer(text):
        parts = {name.split("_")[0]: part for name, part in found.groupdict().items() if part}
        start = found.start("month_alone") if found["month_alone"] else found.start()
        if date := _date(parts, (start, found.end()), months, lang):
            yield date


@lru_cache(maxsize=32)
def _pattern(lang: str) -> re.Pattern[str]:
    month = vocabulary(lang).months.pattern
    spellings = [
        rf"(?P<year_iso>{YEAR})-(?P<month_iso>0[1-9]|1[0-2])-(?P<day_iso>{_DAY})",
        rf"(?P<first>{_DAY})(?P<mark>[./-])(?P<second>{_DAY})(?P=mark)(?P<year_digits>{YEAR})",
        rf"(?P<day_dmy>{_DAY}){_DAY_ENDING}{_OF}(?P<month_dmy>{month})"
        rf"(?:\.?,?{_OF}(?P<year_dmy>{YEAR}))?",
        rf"(?P<month_my>{month})\.?,?{_OF}(?P<year_my>{YEAR})",
        rf"(?P<month_mdy>{month})\.?\s(?P<day_mdy>{_DAY})(?:st|nd|rd|th)?"
        rf"(?:,?\s(?P<year_mdy>{YEAR}))?",
        rf"(?P<year_term>{YEAR})(?:\s?[–—/-]\s?|\s(?:to|tot|bis|à)\s(?=\d{{4}}))"
        rf"(?P<last>{YEAR}|'?\d\d)",
        r"(?P<decade>(?:1\d|20)\d0)(?:['’]?s|er)",
        rf"(?:{_BEFORE_A_MONTH})[\s-](?P<month_alone>{month})(?!\.?,?{_OF}\d|\s(?-i:[A-Z]))",
    ]
    return re.compile(
        rf"(?<![\w$€£])(?<!\d[.,])(?:{'|'.join(spellings)}){_NOT_A_NUMBER_AFTER}", re.IGNORECASE
    )


def _date(
    parts: dict[str, str], span: tuple[int, int], months: Words[int], lang: str
) -> Date | None:
    if "decade" in parts:
        decade = int(parts["decade"])
        return Date(*span, year=decade, last_year=decade + 9)
    year = int(parts["year"]) if "year" in parts else None
    if year and "last" in parts:
        last = _last_year(year, parts["last"].lstrip("'"))
        return Date(*span, year=year, last_year=last) if last >= year else None
    if "first" in parts:
        day, month = int(parts["first"]), int(parts["second"])
        if month > 12:
            day, month = month, day
        elif lang == "en" and day <= 12 and day != month:
            # British and American writers order the two differently.
            return Date(*span, year=year)
        return Date(*span, year, month, day) if month <= 12 else None
    name = parts["month"]
    if lang == "en" and name.islower():
        return None
    month = int(name) if name.isdecimal() else months[name]
    return Date(*span, year, month, int(parts["day"]) if "day" in parts else None)


def _last_year(year: int, digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    last = year - year % 100 + int(digits)
    return last + 100 if last < year and year % 100 >= 80 else last
