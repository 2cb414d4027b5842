"""Text that left one place in a page and arrived at another, perhaps reworded on the way."""

from collections import defaultdict, deque
from collections.abc import Mapping

from rapidfuzz import fuzz, process

# Shorter text, such as a table's `|-`, recurs by chance.
SHORTEST_MOVE = 8
SHORTEST_REWORDING = 40
# Unequal texts are compared pair by pair on their openings, and only while the pairs are few.
COMPARED_CHARACTERS = 400
COMPARED_PAIRS = 2_500


def counterparts(
    removed: Mapping[int, str], added: Mapping[int, str], *, likeness: float
) -> dict[int, int]:
    """Pair the keys of removed texts with those of equal, or else similar, added texts.

    `likeness` is the least share of characters, from 0 to 100, that similar texts have in common.
    """
    places: defaultdict[str, deque[int]] = defaultdict(deque)
    for key, text in added.items():
        if len(text) >= SHORTEST_MOVE:
            places[text].append(key)
    pairs = {key: places[text].popleft() for key, text in removed.items() if places.get(text)}
    sources = _openings(removed, without=set(pairs))
    targets = _openings(added, without=set(pairs.values()))
    if len(sources) * len(targets) <= COMPARED_PAIRS:
        pairs |= _most_alike(sources, targets, likeness)
    return pairs


def _openings(texts: Mapping[int, str], *, without: set[int]) -> dict[int, str]:
    return {
        key: text[:COMPARED_CHARACTERS]
        for key, text in texts.items()
        if len(text) >= SHORTEST_REWORDING and key not in without
    }


def _most_alike(
    sources: dict[int, str], targets: dict[int, str], likeness: float
) -> dict[int, int]:
    candidates = [
        (-score, source, target)
        for source, text in sources.items()
        for _, score, target in process.extract_iter(
            text, targets, scorer=fuzz.ratio, score_cutoff=likeness
        )
    ]
    pairs: dict[int, int] = {}
    for _, source, target in sorted(candidates):
        if source not in pairs and target not in pairs.values():
            pairs[source] = target
    return pairs
