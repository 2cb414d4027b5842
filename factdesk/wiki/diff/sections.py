"""The section that a line of wikitext is in."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

import mwparserfromhell

LONGEST_HEADING = 300


class Sections:
    """The headings over a run of lines that begins in the section `first`."""

    def __init__(self, lines: Sequence[str], first: str) -> None:
        self._lines, self._first = lines, first
        self._headings = [
            at for at, line in enumerate(lines) if line[:1] == "=" and _is_heading(line)
        ]

    def of(self, numbers: Sequence[int]) -> str:
        """The title over the first of these lines that is not blank."""
        line = next((at for at in numbers if self._lines[at]), numbers[0])
        above = bisect_right(self._headings, line)
        return _title(self._lines[self._headings[above - 1]]) if above else self._first


def section_before(text: str, start: int) -> str:
    """The title of the last heading before the line at `start`. The lead has none."""
    while start:
        start = text.rfind("\n=", 0, start) + 1
        if _is_heading(line := text[start : text.index("\n", start)]):
            return _title(line)
    return ""


def _is_heading(line: str) -> bool:
    return 2 < len(line) <= LONGEST_HEADING and line[0] == "=" == line.rstrip()[-1]


@lru_cache(maxsize=4096)
def _title(heading: str) -> str:
    title = heading.strip().strip("=")
    return str(mwparserfromhell.parse(title).strip_code()).strip()
