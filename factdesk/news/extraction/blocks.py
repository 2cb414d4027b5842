"""A page's text as a reader sees it: one block for each paragraph, heading, item or table row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from lxml import etree
from lxml.html import HtmlElement

from factdesk.news.plaintext import tidy

_BLOCK_TAGS = frozenset(
    """address article aside blockquote body br caption center dd details div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary
    table tr ul""".split()
)
_HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_MENU_TAGS = frozenset({"nav", "footer"})
_CELL_TAGS = frozenset({"td", "th"})
_SHORTEST_PROSE = 60
_MOST_LINKED_PROSE = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """`element` is the nearest block element, and `linked` the share of text inside links."""

    text: str
    element: HtmlElement
    linked: float

    @property
    def is_prose(self) -> bool:
        return len(self.text) >= _SHORTEST_PROSE and self.linked < _MOST_LINKED_PROSE

    @property
    def in_menu(self) -> bool:
        return any(holder.tag in _MENU_TAGS for holder in self.holders())

    def holders(self) -> Iterator[HtmlElement]:
        """The block's element and its ancestors, nearest first."""
        return chain([self.element], self.element.iterancestors())

    @property
    def is_heading(self) -> bool:
        return self.element.tag in _HEADING_TAGS


def text_blocks(root: HtmlElement) -> list[Block]:
    blocks: list[Block] = []
    holders = [root]
    pieces: list[str] = []
    links = linked = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        starts = event == "start"
        if element.tag in _BLOCK_TAGS or element is root:
            if pieces and (text := tidy("".join(pieces))):
                blocks.append(Block(text, holders[-1], min(1, linked / len(text))))
            pieces, linked = [], 0
            if starts:
                holders.append(element)
            else:
                holders.pop()
        elif element.tag == "a" and element.get("href") is not None:
            links += 1 if starts else -1
        elif element.tag in _CELL_TAGS and pieces:
            pieces.append(" ")
        if piece := (element.text if starts else element.tail):
            pieces.append(piece)
            linked += len(piece.strip()) if links else 0
    return blocks


def prose_within(blocks: list[Block]) -> Counter[HtmlElement]:
    """How many characters of prose each element holds, its descendants included."""
    prose: Counter[HtmlElement] = Counter()
    for block in blocks:
        if block.is_prose:
            for element in block.holders():
                prose[element] += len(block.text)
    return prose
