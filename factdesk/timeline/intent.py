"""What the classifier made of the part of a revision that changed one statement."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from factdesk.timeline.wording import word_set, words
from factdesk.wiki.history import Block, Category

type Intent = dict[Category, float]

# A word in this many blocks points to none of them.
COMMON_WORD = 8
# What lies further into a long block is taken to belong to the largest.
INDEXED_CHARACTERS = 1_500
_NO_OPINION: Intent = dict.fromkeys(Category, 1 / len(Category))


class Intents:
    def __init__(self, blocks: list[Block]) -> None:
        self._blocks = blocks

    def of(self, before: str, after: str) -> Intent:
        """The scores of the block that removed and added the most of the same words."""
        if len(self._blocks) <= 1:
            return self._blocks[0].scores if self._blocks else _NO_OPINION
        old, new = word_set(before), word_set(after)
        removed, added = self._holders
        voters = [*map(removed.get, old - new), *map(added.get, new - old)]
        votes = Counter(chain.from_iterable(filter(None, voters)))
        if not votes:
            return self._largest.scores
        return self._blocks[min(votes, key=lambda number: (-votes[number], number))].scores

    @cached_property
    def _largest(self) -> Block:
        return max(self._blocks, key=lambda block: len(block.before) + len(block.after))

    @cached_property
    def _holders(self) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
        """For each removed word, and for each added one, the numbers of its blocks."""
        blocks = self._blocks
        return _index(block.before for block in blocks), _index(block.after for block in blocks)


def _index(texts: Iterable[str]) -> dict[str, list[int]]:
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for number, text in enumerate(texts):
        for word in set(words(text[:INDEXED_CHARACTERS])):
            holders[word].append(number)
    return {word: numbers for word, numbers in holders.items() if len(numbers) < COMMON_WORD}
