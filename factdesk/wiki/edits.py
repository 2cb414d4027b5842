"""What the classifier is asked about a block, and how blocks decide their revision's category."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from factdesk.wiki.diff.blocks import SHORTEST_MOVED_WORDS
from factdesk.wiki.diff.words import Op, Segment, changed_words
from factdesk.wiki.history import FACTUAL, Block, Category

DAMAGE = frozenset({Category.VANDALISM, Category.RECOVERY})


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """A changed block with what is known of its revision. None is unknown, which is not false."""

    segments: tuple[Segment, ...]
    moved: bool = False
    comment: str | None = None
    anonymous: bool | None = None
    reverts: bool | None = None
    reverted: bool | None = None
    blocks: int | None = None

    @property
    def only_moved(self) -> bool:
        """Whether the move is the whole change, rather than a line's that was also edited."""
        if not self.moved:
            return False
        shorter, longer = sorted(
            len(changed_words(self.segments, op)) for op in (Op.REMOVED, Op.ADDED)
        )
        return not longer or shorter < SHORTEST_MOVED_WORDS <= longer


type Scores = dict[Category, float]
"""The probability of every category, the likeliest first."""
type Classify = Callable[[Sequence[Edit]], list[Scores]]


def revision_category(blocks: Sequence[Block]) -> tuple[Category, float]:
    """The category of a revision with these blocks, and the confidence of its surest such block.

    Damage or its repair wins if it is most of the revision; otherwise any factual change does.
    """
    weights: defaultdict[Category, float] = defaultdict(float)
    for block in blocks:
        size = 1 + len(block.before) + len(block.after)
        weights[block.category] += block.scores[block.category] * size**0.5
    category = max(weights, key=weights.__getitem__)
    if category not in DAMAGE:
        factual = (candidate for candidate in weights if candidate in FACTUAL)
        category = max(factual, key=weights.__getitem__, default=category)
    return category, max(block.scores[category] for block in blocks if block.category is category)
