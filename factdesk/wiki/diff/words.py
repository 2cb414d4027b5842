"""Word-level differences within a changed passage."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate

from factdesk.wiki.diff.align import Gap, gaps, without_equal_ends

CONTEXT_CHARACTERS = 200
# Unchanged text shorter than this is taken for chance between changes of twice its length.
CHANCE_CHARACTERS = 12
# A replacement is searched for kept words and marks only if its sides are no longer than these.
NARROWED_SHORTER = 300
NARROWED_LONGER = 3_000
# A long text that gives way to one this many times shorter was wiped out, not edited.
WIPED_RATIO = 10
ELLIPSIS = " … "

# A number keeps its separators and a doubled bracket is one mark, so that neither is cut in two.
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+|\[\[|\]\]|\{\{|\}\}|'{2,}|.", re.DOTALL)


class Op(StrEnum):
    KEPT = auto()
    REMOVED = auto()
    ADDED = auto()


@dataclass(frozen=True, slots=True)
class Segment:
    op: Op
    text: str


def diff_words(old: str, new: str) -> tuple[Segment, ...]:
    """The change from `old` to `new`, with at most `CONTEXT_CHARACTERS` either side of it."""
    if old == new:
        return (Segment(Op.KEPT, old),) if old else ()
    segments: list[Segment] = []
    at = 0
    for a, b, c, d in _differences(old, new):
        kept = old[at:a] if segments else old[max(0, a - CONTEXT_CHARACTERS) : a]
        if kept:
            segments.append(Segment(Op.KEPT, kept))
        if a < b:
            segments.append(Segment(Op.REMOVED, old[a:b]))
        if c < d:
            segments.append(Segment(Op.ADDED, new[c:d]))
        at = b
    if kept := old[at : at + CONTEXT_CHARACTERS]:
        segments.append(Segment(Op.KEPT, kept))
    return tuple(segments)


def changed_words(segments: Iterable[Segment], op: Op) -> str:
    """The removed or the added words, with an ellipsis between separate runs."""
    runs = (segment.text.strip() for segment in segments if segment.op is op)
    return ELLIPSIS.join(filter(None, runs))


def side(segments: Iterable[Segment], op: Op) -> str:
    """The old text in its context for `Op.REMOVED`, the new for `Op.ADDED`."""
    return "".join(segment.text for segment in segments if segment.op in (op, Op.KEPT))


def _differences(old: str, new: str) -> Iterator[Gap]:
    """Differing stretches of characters: found between spaces, then narrowed where short."""
    whole = without_equal_ends(old, new, separator=" ")
    shorter, longer = sorted((len(old), len(new)))
    if whole == (0, len(old), 0, len(new)) and longer > NARROWED_LONGER + WIPED_RATIO * shorter:
        yield whole
        return
    for gap in _narrowed(old, new, whole, _spaced_words):
        a, b, c, d = gap
        if min(b - a, d - c) <= NARROWED_SHORTER and max(b - a, d - c) <= NARROWED_LONGER:
            yield from _narrowed(old, new, gap, _TOKEN.findall)
        else:
            yield gap


def _spaced_words(text: str) -> list[str]:
    *words, last = text.split(" ")
    return [word + " " for word in words] + ([last] if last else [])


def _narrowed(old: str, new: str, gap: Gap, split: Callable[[str], list[str]]) -> list[Gap]:
    """The differences within a gap, joined where only a space or a stray word parts them."""
    old_start, old_end, new_start, new_end = gap
    if old_start == old_end or new_start == new_end:
        return [gap]
    old_parts, new_parts = split(old[old_start:old_end]), split(new[new_start:new_end])
    old_at = list(accumulate(map(len, old_parts), initial=old_start))
    new_at = list(accumulate(map(len, new_parts), initial=new_start))
    found: list[Gap] = []
    for a, b, c, d in gaps(old_parts, new_parts):
        gap = old_at[a], old_at[b], new_at[c], new_at[d]
        while found and _is_chance(old[found[-1][1] : gap[0]], found[-1], gap):
            previous = found.pop()
            gap = previous[0], gap[1], previous[2], gap[3]
        found.append(gap)
    return found


def _is_chance(kept: str, *neighbours: Gap) -> bool:
    return kept == " " or (
        len(kept) < CHANCE_CHARACTERS
        and all(2 * len(kept) < max(b - a, d - c) for a, b, c, d in neighbours)
    )
