"""Which of a revision's new statements continue which of its old ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from factdesk.timeline.wording import stems
from factdesk.wiki.readable.passages import Passage

# Shares of stems, from 0 to 1.
ALIKE_ANYWHERE = 0.55
ALIKE_IN_PLACE = 0.3
CONTAINED = 0.75
ABSORBED = 0.5
FEWEST_SHARED_STEMS = 3
# A stem that this many statements share says nothing about any of them, and would make matching
# quadratic.
COMMON_STEM = 25
RIVALS = 4


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """A statement that left or entered the page. Those at the same `spot` replaced each other."""

    passage: Passage
    section: str
    order: int
    spot: int


@dataclass(slots=True)
class Group:
    """Statements that are one fact. The first on each side are the most alike."""

    old: list[Placed] = field(default_factory=list)
    new: list[Placed] = field(default_factory=list)


type _Pair = tuple[Placed, Placed]


def match(old: Sequence[Placed], new: Sequence[Placed], *, rewrites: bool) -> list[Group]:
    """Group every statement: alone, with its successor, or with the halves of a split or merger.

    `rewrites` says that the edit is known to replace text rather than to add or delete it.
    """
    overlaps = _overlaps(old, new)
    groups: dict[Placed, Group] = {}
    for before, after in _candidates(old, new, overlaps, rewrites=rewrites):
        if before not in groups and after not in groups:
            groups[before] = groups[after] = Group([before], [after])
    _absorb(overlaps, groups)
    for placed in old:
        groups.setdefault(placed, Group(old=[placed]))
    for placed in new:
        groups.setdefault(placed, Group(new=[placed]))
    return list({id(groups[placed]): groups[placed] for placed in [*new, *old]}.values())


def _stems(placed: Placed) -> frozenset[str]:
    return stems(placed.passage.text)


def _overlaps(old: Sequence[Placed], new: Sequence[Placed]) -> dict[_Pair, int]:
    """How many stems each new statement shares with the old ones most like it, fields apart."""
    holders: defaultdict[str, list[Placed]] = defaultdict(list)
    for before in old if new else ():
        if before.passage.field is None:
            for stem in _stems(before):
                holders[stem].append(before)
    rare = {stem: group for stem, group in holders.items() if len(group) < COMMON_STEM}
    overlaps = {}
    for after in new if rare else ():
        if after.passage.field is None:
            own = _stems(after)
            related = Counter(chain.from_iterable(map(rare.__getitem__, sorted(rare.keys() & own))))
            for before, _ in related.most_common(RIVALS):
                overlaps[before, after] = len(_stems(before) & own)
    return overlaps


def _candidates(
    old: Sequence[Placed], new: Sequence[Placed], overlaps: dict[_Pair, int], *, rewrites: bool
) -> Iterator[_Pair]:
    """The pairs that may be one fact, the likeliest first."""
    yield from _field_pairs(old, new)
    likeness = {pair: _likeness(*pair, shared) for pair, shared in overlaps.items()}
    yield from sorted(filter(likeness.get, likeness), key=lambda pair: -likeness[pair])
    if rewrites:
        yield from _sole_replacements(old, new)


def _field_pairs(old: Sequence[Placed], new: Sequence[Placed]) -> Iterator[_Pair]:
    """A field keeps its name or, when it is renamed, its value."""
    by_name = {placed.passage.field: placed for placed in old if placed.passage.field}
    by_value = {placed.passage.text: placed for placed in by_name.values()}
    fields = [placed for placed in new if placed.passage.field]
    for after in fields:
        if before := by_name.get(after.passage.field or ""):
            yield before, after
    for after in fields:
        if before := by_value.get(after.passage.text):
            yield before, after


def _likeness(before: Placed, after: Placed, shared: int) -> float:
    """From 0, for statements that are too different to be one fact, to 1."""
    sizes = len(_stems(before)), len(_stems(after))
    share = 2 * shared / sum(sizes)
    contained = shared >= CONTAINED * min(sizes)
    if before.spot == after.spot:
        return share if share >= ALIKE_IN_PLACE or contained else 0
    is_enough = shared >= min(FEWEST_SHARED_STEMS, max(sizes))
    return share if is_enough and (share >= ALIKE_ANYWHERE or contained) else 0


def _sole_replacements(old: Sequence[Placed], new: Sequence[Placed]) -> Iterator[_Pair]:
    crowds = Counter(placed.spot for placed in [*old, *new])
    arrivals = {placed.spot: placed for placed in new if not placed.passage.field}
    for before in old:
        if crowds[before.spot] == 2 and before.spot in arrivals and not before.passage.field:
            yield before, arrivals[before.spot]


def _absorb(overlaps: dict[_Pair, int], groups: dict[Placed, Group]) -> None:
    """Add to a group the statements that are mostly made of what it lost, or of what it gained."""
    for before, after in sorted(overlaps, key=lambda pair: -overlaps[pair]):
        if (before in groups) == (after in groups):
            continue
        whole, piece = (before, after) if before in groups else (after, before)
        group = groups[whole]
        side = group.new if piece is after else group.old
        if _is_remainder(piece, whole=whole, partner=side[0]):
            side.append(piece)
            groups[piece] = group


def _is_remainder(piece: Placed, *, whole: Placed, partner: Placed) -> bool:
    own = _stems(piece) - _stems(partner)
    return len(own & _stems(whole)) >= max(ABSORBED * len(own), 1)
