"""Word-level differences within a changed passage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from rapidfuzz.distance import Postfix, Prefix

from factdesk.wiki.diff.align import Gap, gaps

CONTEXT_CHARACTERS = 200
# Unchanged text shorter than this is taken for chance if longer changes stand on both sides of it.
CHANCE_CHARACTERS = 12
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
    head, tail = _equal_ends(old, new)
    old_tokens = _tokens(old[head : len(old) - tail], against=new)
    new_tokens = _tokens(new[head : len(new) - tail], against=old)
    segments: list[Segment] = []
    kept, at = old[max(0, head - CONTEXT_CHARACTERS) : head], 0
    for a, b, c, d in _joined(gaps(old_tokens, new_tokens), old_tokens):
        kept += "".join(old_tokens[at:a])
        if kept:
            segments.append(Segment(Op.KEPT, kept if segments else kept[-CONTEXT_CHARACTERS:]))
        if a < b:
            segments.append(Segment(Op.REMOVED, "".join(old_tokens[a:b])))
        if c < d:
            segments.append(Segment(Op.ADDED, "".join(new_tokens[c:d])))
        kept, at = "", b
    if kept := "".join(old_tokens[at:]) + old[len(old) - tail :][:CONTEXT_CHARACTERS]:
        segments.append(Segment(Op.KEPT, kept[:CONTEXT_CHARACTERS]))
    return tuple(segments)


def changed_words(segments: Iterable[Segment], op: Op) -> str:
    """The removed or the added words, with an ellipsis between separate runs."""
    runs = (segment.text.strip() for segment in segments if segment.op is op)
    return ELLIPSIS.join(filter(None, runs))


def side(segments: Iterable[Segment], op: Op) -> str:
    """The old text in its context for `Op.REMOVED`, the new for `Op.ADDED`."""
    return "".join(segment.text for segment in segments if segment.op in (op, Op.KEPT))


def _equal_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters at each end are equal, up to a space: those need no splitting."""
    head = old.rfind(" ", 0, Prefix.similarity(old, new)) + 1
    tail = min(Postfix.similarity(old, new), len(old) - head, len(new) - head)
    space = old.find(" ", len(old) - tail)
    return head, (len(old) - space if space >= 0 else 0)


def _tokens(text: str, *, against: str) -> list[str]:
    return _TOKEN.findall(text) if against else [text]


def _joined(found: Sequence[Gap], old: Sequence[str]) -> Iterator[Gap]:
    """Join changes that only a space or a stray short word keeps apart."""
    if not found:
        return
    a, b, c, d = found[0]
    for e, f, g, h in found[1:]:
        between = "".join(old[b:e])
        shorter_neighbour = min(max(b - a, d - c), max(f - e, h - g))
        if between == " " or (len(between) < CHANCE_CHARACTERS and e - b < shorter_neighbour):
            b, d = f, h
        else:
            yield a, b, c, d
            a, b, c, d = e, f, g, h
    yield a, b, c, d
