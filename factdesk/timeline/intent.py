"""What the classifier made of the part of a revision that changed one statement."""

from collections import Counter, defaultdict
from functools import cached_property

from factdesk.timeline.wording import words
from factdesk.wiki.history import Block, Category

type Intent = dict[Category, float]

# A word in this many blocks points to none of them.
COMMON_WORD = 20
_NO_OPINION: Intent = dict.fromkeys(Category, 1 / len(Category))


class Intents:
    def __init__(self, blocks: list[Block]) -> None:
        self._blocks = blocks

    def of(self, before: str, after: str) -> Intent:
        """The scores of the block that removed and added the most of the same words."""
        if len(self._blocks) <= 1:
            return self._blocks[0].scores if self._blocks else _NO_OPINION
        old, new = set(words(before)), set(words(after))
        votes: Counter[int] = Counter()
        for changed, holders in zip((old - new, new - old), self._holders, strict=True):
            for word in changed:
                if len(numbers := holders.get(word, [])) < COMMON_WORD:
                    votes.update(numbers)
        if not votes:
            return self._largest.scores
        return self._blocks[min(votes, key=lambda number: (-votes[number], number))].scores

    @cached_property
    def _largest(self) -> Block:
        return max(self._blocks, key=lambda block: len(block.before) + len(block.after))

    @cached_property
    def _holders(self) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
        """For each removed word, and for each added one, the numbers of its blocks."""
        removed: defaultdict[str, list[int]] = defaultdict(list)
        added: defaultdict[str, list[int]] = defaultdict(list)
        for number, block in enumerate(self._blocks):
            for word in set(words(block.before)):
                removed[word].append(number)
            for word in set(words(block.after)):
                added[word].append(number)
        return removed, added
