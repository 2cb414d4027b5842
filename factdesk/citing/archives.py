"""Links to archived copies of a story."""

import re

from factdesk.news.links import parse_link, site_of

_ARCHIVE_TODAY = re.compile(r"(?:.+\.)?archive\.(?:today|is|ph|fo|li|md|vn)")
_WAYBACK = "web.archive.org"
_ORIGINAL = re.compile(r"(?<=/)https?://?(?=\w)", re.IGNORECASE)


def is_archive_today(url: str) -> bool:
    """Wikipedia deprecated this archive, under all of its names."""
    return _ARCHIVE_TODAY.fullmatch(site_of(url)) is not None


def original_link(url: str) -> str | None:
    """The story's own address. None if `url` is an archive's short link, which hides it."""
    if not (is_archive_today(url) or site_of(url) == _WAYBACK):
        return url
    # A copy of a copy names the story last.
    *_, inner = None, *_ORIGINAL.finditer(url)
    link = inner and parse_link(f"{inner[0].rstrip('/')}//{url[inner.end() :]}")
    return link if link and not is_archive_today(link) else None
