"""Which of a page's blocks are its story.

trafilatura finds the story. Its text is then traced back to the page's own blocks, where the
structure shows what it missed and what it took from outside the story.
"""

import re
from collections import Counter
from copy import deepcopy
from itertools import islice

import trafilatura
from lxml.html import HtmlElement
from rapidfuzz import fuzz

from factdesk import limits
from factdesk.news.errors import too_many_sentences
from factdesk.news.extraction.blocks import Block, prose_within, text_blocks
from factdesk.news.extraction.furniture import is_aside, name_words, strip_furniture

type Shape = tuple[object, ...]

# The story's container is the smallest element that holds this share of the prose found.
_CONTAINED = 0.8
_TRACED = 0.7
# In scripts without spaces, each character counts as a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|\w+")
_STANDFIRST_NAME = re.compile(
    r"\b(?:standfirst|lead(?:text)?|lede|intro\w*|de[c]?k|excerpt|summary|chap(?:o|eau)|teaser)\b"
)
_SURELY_TOO_MANY_SENTENCES = 3 * limits.STORY_SENTENCES
_FEWEST_COPIED = 3
_STANDFIRST_REACH = 15
_SHORTEST_OPENING = 50
_LONGEST_OPENING = 150
_SAME_TEXT = 90


def story_blocks(page: HtmlElement, *, title: str | None, summaries: list[str]) -> list[Block]:
    """`summaries` are the page's own descriptions of its story."""
    tree = deepcopy(page)
    strip_furniture(tree)
    blocks = text_blocks(tree)
    _check_length(blocks)
    blocks = [block for block in blocks if not is_aside(block) and not _is_headline(block, title)]
    found = _trace(trafilatura.extract(tree, include_comments=False) or "", blocks)
    prose = [block for block in found if block.is_prose]
    body = _mend(tree, blocks, set(found), prose) if prose else found
    body = _without_second_copy(body)
    while body and body[-1].is_heading:
        body.pop()
    if not body:
        return []
    return _standfirst(blocks[: blocks.index(body[0])], body, summaries) + body


def _check_length(blocks: list[Block]) -> None:
    """trafilatura takes long over text that is sure to be refused afterwards."""
    prose = [block.text for block in blocks if block.is_prose]
    if sum(max(1, text.count(". ")) for text in prose) > _SURELY_TOO_MANY_SENTENCES:
        raise too_many_sentences()


def _is_headline(block: Block, title: str | None) -> bool:
    return block.element.tag == "h1" or block.text == title


def _trace(extracted: str, blocks: list[Block]) -> list[Block]:
    """The blocks whose text was extracted. trafilatura may join blocks, or drop a few words."""
    lines = {tuple(_WORD.findall(line)) for line in extracted.splitlines()}
    known = set(_triples(_WORD.findall(extracted)))

    def was_extracted(words: list[str]) -> bool:
        if tuple(words) in lines:
            return bool(words)
        triples = _triples(words)
        return sum(triple in known for triple in triples) > _TRACED * len(triples)

    return [block for block in blocks if was_extracted(_WORD.findall(block.text))]


def _triples(words: list[str]) -> list[tuple[str, str, str]]:
    return list(zip(words, words[1:], words[2:], strict=False))


def _mend(
    tree: HtmlElement, blocks: list[Block], found: set[Block], prose: list[Block]
) -> list[Block]:
    """Drop what lies outside the story's container, and add paragraphs shaped like its own."""
    shapes: Counter[Shape] = Counter()
    for block in prose:
        shapes[_shape(block)] += len(block.text)
    [(usual, _)] = shapes.most_common(1)
    typical = max((b for b in prose if _shape(b) == usual), key=lambda block: len(block.text))
    within = prose_within(prose)
    holders = (e for e in typical.element.iterancestors() if within[e] >= _CONTAINED * within[tree])
    container = next(holders, tree)
    contained = set(container.iter())
    in_article = set(next(container.iterancestors("article"), container).iter())

    def belongs(block: Block) -> bool:
        # Metered sites wrap all but the first paragraphs, which then stand beside the container.
        is_beside = block.element.tag == "p" and block.element.getparent() is container.getparent()
        if block in found and (block.element in contained or (is_beside and block.is_prose)):
            return True
        is_paragraph = block.is_prose or block.element.tag == "p"
        return is_paragraph and block.element in in_article and _shape(block) == usual

    return [block for block in blocks if belongs(block)]


def _shape(block: Block) -> Shape:
    """What the paragraphs of one story share, even where advertisements part them."""
    element = block.element
    own = None if element.tag == "p" else element.get("class")
    parents = islice(element.iterancestors(), 1)
    return (element.tag, own, *((parent.tag, parent.get("class")) for parent in parents))


def _without_second_copy(body: list[Block]) -> list[Block]:
    """Some pages hold their story twice, once for phones. A pull quote alone is no second copy."""
    counts = Counter(block.text for block in body)
    if sum(count == 2 for count in counts.values()) < _FEWEST_COPIED:
        return body
    first = {block.text: block for block in reversed(body)}
    return [block for block in body if counts[block.text] != 2 or first[block.text] is block]


def _standfirst(before: list[Block], body: list[Block], summaries: list[str]) -> list[Block]:
    """The opening paragraph, which often stands apart from the rest and often holds the news."""
    openings = [text[:_LONGEST_OPENING] for text in summaries if len(text) > _SHORTEST_OPENING]
    for block in reversed(before[-_STANDFIRST_REACH:]):
        is_subtitle = block.is_heading and len(block.text) < _LONGEST_OPENING
        if not block.is_prose or is_subtitle or any(block.text == b.text for b in body):
            continue
        holders = islice(block.holders(), 2)
        names = name_words(" ".join(holder.get("class", "") for holder in holders))
        if _STANDFIRST_NAME.search(names) or any(
            fuzz.partial_ratio(opening, block.text) > _SAME_TEXT for opening in openings
        ):
            return [block]
    return []
