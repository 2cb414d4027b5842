"""Pasted and saved text, put into paragraphs."""

import re
import unicodedata
from itertools import pairwise

from factdesk import limits
from factdesk.news.errors import too_many_sentences

# Text copied from a terminal carries colour codes.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_SENTENCE_END = re.compile(r"""[.!?:…。！？]["'”’“»)]*$""")
_LIST_ITEM = re.compile(r"[-*•–] |\d{1,2}[.)] [A-Z]")
# "north-" joins "east" directly, but "first-" and "and second-class" keep their space.
_BROKEN_COMPOUND = re.compile(r"\w-\n(?!(?:and|or|to|en|of|und|oder)\b)")
_DANGLING = re.compile(r"(?: [a-z]{1,3}|,)$|[.!?] [A-Z]")
# However narrowly it is wrapped, a story within the limit has fewer lines than this.
_MOST_LINES = 40 * limits.STORY_SENTENCES
_WIDTHS = range(30, 133)
_LINES_PER_OUTLIER = 20
# Some wrappers count a little differently, or balance their lines.
_SLACK = 0.9


def tidy(text: str) -> str:
    """One line with single spaces, composed letters and no invisible characters."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def paragraphs(text: str) -> list[str]:
    """A line is a paragraph, unless the text was wrapped at a fixed width."""
    if text.count("\n") > _MOST_LINES:
        raise too_many_sentences()
    lines = [tidy(line) for line in text.splitlines()]
    width = _wrap_width(lines)
    found: list[list[str]] = []
    for previous, line in pairwise(["", *lines]):
        if line and previous and _continues(previous, line, width):
            found[-1].append(line)
        elif line:
            found.append([line])
    return [_join(paragraph) for paragraph in found]


def _wrap_width(lines: list[str]) -> int | None:
    """The width that most lines come close to where they break off in mid-sentence, if any."""
    broken = [(line, after) for line, after in pairwise(lines) if after and _breaks_off(line)]
    lengths = sorted(len(line) for line in lines if " " in line)
    if not broken or not lengths:
        return None
    width = lengths[-1 - len(lengths) // _LINES_PER_OUTLIER]
    full = [(line, after) for line, after in broken if _is_full(line, after, width)]
    # One full line before a capital may be a headline above its story, and so proves nothing.
    runs_on = any(
        line != lines[0] or not after[0].isupper() or _DANGLING.search(line) for line, after in full
    )
    ends_sentences = any(not _breaks_off(line) for line in lines if line)
    is_wrapped = width in _WIDTHS and 2 * len(full) >= len(broken) and runs_on and ends_sentences
    return width if is_wrapped else None


def _continues(previous: str, line: str, width: int | None) -> bool:
    if line[0].islower() and _breaks_off(previous):
        return True
    if width is None or _LIST_ITEM.match(line):
        return False
    return _is_full(previous, line, width)


def _breaks_off(line: str) -> bool:
    return bool(line) and not _SENTENCE_END.search(line[-4:])


def _is_full(line: str, after: str, width: int) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    return len(line) + 1 + len(after.partition(" ")[0]) > _SLACK * width


def _join(lines: list[str]) -> str:
    return _BROKEN_COMPOUND.sub(lambda found: found[0][:-1], "\n".join(lines)).replace("\n", " ")
