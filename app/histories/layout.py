"""Arranges revisions for reading: reverted edits with their revert, long changes cut short."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from factdesk.store.history.browsing import Filters
from factdesk.store.history.tables import LEAD
from factdesk.wiki.diff.words import Op, Segment
from factdesk.wiki.history import Block, Category, Revision

BLOCKS_SHOWN = 3
CHANGE_CHARACTERS = 900
CONTEXT_CHARACTERS = 90
ELLIPSIS = "…"
# From the chart's axis up: facts, wording, upkeep, damage, and revisions that changed no text.
STACKING = [
    *(Category.FACT_UPDATE, Category.ELABORATION, Category.VERIFICATION),
    *(Category.CLARIFICATION, Category.REPHRASE, Category.SIMPLIFYING, Category.GRAMMAR),
    *(Category.REFERENCE, Category.WIKIFICATION, Category.RECOVERY, Category.VANDALISM, None),
]


@dataclass(frozen=True)
class ShownBlock:
    """`number` counts from 1 within the revision, and is the block's address."""

    number: int
    block: Block
    segments: list[Segment]
    shortened: bool = False


def fold(newest_first: Iterable[Revision]) -> list[list[Revision]]:
    """Each revision alone, or a revert followed by what it undid. An edit war is one group."""
    groups: list[list[Revision]] = []
    group_of: dict[int | None, list[Revision]] = {}
    for revision in newest_first:
        group = group_of.get(revision.reverted_by)
        if group is None:
            groups.append(group := [])
        group.append(revision)
        group_of[revision.id] = group
    return groups


def all_blocks(revision: Revision) -> list[ShownBlock]:
    numbered = enumerate(revision.blocks, 1)
    return [ShownBlock(number, block, list(block.segments)) for number, block in numbered]


def main_blocks(revision: Revision, filters: Filters) -> list[ShownBlock]:
    """The few blocks that say why the revision is listed, in the page's order."""
    text, section = filters.text.strip().casefold(), filters.section.strip().casefold()

    def relevance(numbered: tuple[int, Block]) -> tuple[bool, ...]:
        block = numbered[1]
        return (
            bool(text) and text in f"{block.before}\n{block.after}".casefold(),
            (block.section or LEAD).casefold() == section,
            block.category is revision.category,
        )

    ranked = sorted(enumerate(revision.blocks, 1), key=relevance, reverse=True)
    return [_shortened(number, block) for number, block in sorted(ranked[:BLOCKS_SHOWN])]


def _shortened(number: int, block: Block) -> ShownBlock:
    segments: list[Segment] = []
    room, shortened = CHANGE_CHARACTERS, False
    for segment in _with_less_context(block.segments):
        if room <= 0:
            return ShownBlock(number, block, segments, shortened=True)
        # A long removal leaves room for the words that replace it.
        most = CHANGE_CHARACTERS // 2 if segment.op is Op.REMOVED else CHANGE_CHARACTERS
        cut = len(segment.text) > most
        segments.append(Segment(segment.op, segment.text[:most] + ELLIPSIS) if cut else segment)
        room -= len(segments[-1].text)
        shortened |= cut
    return ShownBlock(number, block, segments, shortened)


def _with_less_context(segments: tuple[Segment, ...]) -> Iterator[Segment]:
    for at, segment in enumerate(segments):
        text = segment.text
        if segment.op is Op.KEPT and len(text) > 2 * CONTEXT_CHARACTERS and len(segments) > 1:
            head = text[:CONTEXT_CHARACTERS].rsplit(" ", 1)[0] if at > 0 else ""
            tail = text[-CONTEXT_CHARACTERS:].split(" ", 1)[-1] if at < len(segments) - 1 else ""
            text = " ".join(filter(None, [head, ELLIPSIS, tail]))
        yield Segment(segment.op, text)
