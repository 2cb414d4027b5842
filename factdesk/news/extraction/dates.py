"""The day on which a story was published, where the outlet is."""

import datetime as dt
import re

from htmldate import find_date

from factdesk.news.extraction.markup import Markup

_PUBLISHED_METAS = (
    "article:published_time",
    "datepublished",
    "og:article:published_time",
    "parsely-pub-date",
    "dcterms.issued",
    "dc.date.issued",
    "pubdate",
    "publishdate",
)
_DAY_IN_URL = re.compile(r"/(\d{4})[/-](\d\d)[/-](\d\d)\b")
_FIRST_YEAR = 1800


def find_day(markup: Markup, url: str | None) -> dt.date | None:
    declared = markup.declared("datePublished") + markup.meta(*_PUBLISHED_METAS)
    moments = [moment for text in declared if (moment := _moment(text))]
    if not moments:
        return _search(markup, url)
    first = moments[0]
    if first.utcoffset() != dt.timedelta(0):
        return first.date()
    # A time in UTC hides the outlet's own day, which another stamp or the address may give.
    times = (_moment(time.get("datetime", "")) for time in markup.tree.iter("time"))
    local = [m.date() for m in (*moments, *times) if m and m.utcoffset() and m == first]
    if (found := _DAY_IN_URL.search(url or "")) and (moment := _moment("-".join(found.groups()))):
        local.append(moment.date())
    return next((day for day in local if abs(day - first.date()).days <= 1), first.date())


def _search(markup: Markup, url: str | None) -> dt.date | None:
    day = find_date(markup.tree, url=url, original_date=True)
    # The thorough search takes a bare year, as in a copyright line, for the first of January.
    if day and day.endswith("-01-01"):
        day = find_date(markup.tree, url=url, original_date=True, extensive_search=False)
    return dt.date.fromisoformat(day) if day else None


def _moment(text: str) -> dt.datetime | None:
    try:
        moment = dt.datetime.fromisoformat(text)
    except ValueError:
        return None
    # Systems write the year 1 or 1970 for a date that was never set.
    unset = moment.year < _FIRST_YEAR or moment.date() == dt.date(1970, 1, 1)
    return None if unset else moment
