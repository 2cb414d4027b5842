"""Where two sequences of lines or words differ, in close to linear time."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz.distance import LCSseq, Postfix, Prefix

# An exact alignment takes a bit for every pair of items. Larger inputs are first cut at anchors.
EXACT_PAIRS = 4_000 * 4_000
ANCHOR_ROUNDS = 3

type Gap = tuple[int, int, int, int]
"""The start and end of a differing stretch in the old sequence, then in the new."""
type _Match = tuple[int, int, int]


def gaps(old: Sequence[str], new: Sequence[str], *, rounds: int = ANCHOR_ROUNDS) -> list[Gap]:
    """The stretches that differ, in order. Everything between them is equal."""
    shortest = min(len(old), len(new))
    head = _first_difference(old, new, default=shortest)
    tail = min(_first_difference(reversed(old), reversed(new), default=shortest), shortest - head)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old) * len(new) <= 1:
        return [(head, head + len(old), head, head + len(new))] if old or new else []
    return [(a + head, b + head, c + head, d + head) for a, b, c, d in _inner(old, new, rounds)]


def without_equal_ends(old: str, new: str, *, separator: str) -> Gap:
    """The characters from the first word or line that differs to the last, with its separator."""
    head = old.rfind(separator, 0, Prefix.similarity(old, new)) + 1
    tail = min(Postfix.similarity(old, new), len(old) - head, len(new) - head)
    end = old.find(separator, len(old) - tail) + 1 or len(old)
    return head, end, head, end + len(new) - len(old)


def _first_difference(old: Iterable[str], new: Iterable[str], *, default: int) -> int:
    for at, (one, other) in enumerate(zip(old, new, strict=False)):
        if one != other:
            return at
    return default


def _inner(old: Sequence[str], new: Sequence[str], rounds: int) -> Iterator[Gap]:
    pairs = len(old) * len(new)
    if pairs > EXACT_PAIRS and rounds:
        for a, b, c, d in _between(_anchors(old, new), len(old), len(new)):
            for e, f, g, h in gaps(old[a:b], new[c:d], rounds=rounds - 1):
                yield a + e, a + f, c + g, c + h
    else:
        matches = _longest_common(old, new) if pairs <= EXACT_PAIRS else []
        yield from _between(matches, len(old), len(new))


def _between(matches: Iterable[_Match], old_length: int, new_length: int) -> Iterator[Gap]:
    old_at = new_at = 0
    for old_start, new_start, size in (*matches, (old_length, new_length, 0)):
        if old_at < old_start or new_at < new_start:
            yield old_at, old_start, new_at, new_start
        old_at, new_at = old_start + size, new_start + size


def _longest_common(old: Sequence[str], new: Sequence[str]) -> list[_Match]:
    # rapidfuzz compares hashes, which can collide; numbers cannot.
    numbers, absent = dict(zip(old, range(len(old)), strict=True)), len(old)
    operations = LCSseq.editops(
        list(map(numbers.__getitem__, old)), [numbers.get(item, absent) for item in new]
    )
    return [(match.a, match.b, match.size) for match in operations.as_matching_blocks()]


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[_Match]:
    """The longest chain of items that occur once on each side, as in patience diff."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {item: at for at, item in enumerate(new) if new_counts[item] == 1 == old_counts[item]}
    ends: list[int] = []
    links: list[tuple[int, int, int]] = []
    for old_at, item in enumerate(old):
        if (new_at := places.get(item)) is not None:
            length = bisect_left(ends, new_at)
            ends[length : length + 1] = [new_at]
            links.append((old_at, new_at, length))
    chain: list[_Match] = []
    for old_at, new_at, length in reversed(links):
        if length == len(ends) - len(chain) - 1:
            chain.append((old_at, new_at, 1))
    return chain[::-1]
