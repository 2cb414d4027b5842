"""What stands around and inside a story without being part of it."""

import re
from collections import Counter
from functools import lru_cache

from lxml import etree
from lxml.html import HtmlElement

from factdesk.news.bylines import is_byline
from factdesk.news.extraction import notices
from factdesk.news.extraction.blocks import Block, prose_within, text_blocks

_UNSEEN_TAGS = "title script style template svg iframe audio video canvas select textarea rt rp"
_FURNITURE_TAGS = frozenset(
    {"aside", "button", "dialog", "figcaption", "footer", "form", "label", "nav", "noscript"}
)
_FURNITURE_ROLES = frozenset(
    {"alertdialog", "complementary", "contentinfo", "dialog", "navigation", "search", "tooltip"}
)
_FURNITURE_NAME = re.compile(
    r"""\b(?: \w*caption | credits? | byline | breadcrumbs? | related\w* | recommend\w* | promo\w*
    | newsletter\w* | sign\ ?up | subscri(?:be|ption) | donat\w+ | share | sharing | comments
    | advert\w* | sponsor\w* | disqus | outbrain | taboola | cookies? | consent | modal | popup
    | tooltip | popover | hover\ ?card
    | (?:author|writer)\ (?:box|info|description|card|details) | bio | disclaimer
    | disclosure | copyright | affiliate | sr\ only | screen\ reader | visually\ ?hidden
    | print\ (?:only|header|footer) | read\ (?:more|also|next) | footer | most\ (?:read|popular)
    | trending | fact\ ?box | info\ ?box | gallery | ai\ summary | timestamp | tags | cta
    | (?:img|image|photo)\ desc\w*
    )\b""",
    re.VERBOSE,
)
# These class names describe the story or its layout ("tag-cookies", "has-share-bar").
_DESCRIPTIVE_NAME = re.compile(r"(?:tag|category|has|with|no|is)[-_]|.*[:\[]")
_HIDDEN_STYLE = re.compile(r"display:\s*none|visibility:\s*hidden")
# Whatever their name, elements that hold this share of a page's prose may well hold its story.
_LARGEST_FURNITURE = 0.4
_OVERLAY_NAME = re.compile(r"cookie|consent|dialog", re.IGNORECASE)
_OPENING_BLOCKS = 5

_LONGEST_ASIDE = 350
_MOSTLY_LINKED = 0.75
_LABEL = re.compile(r"[^:|]{2,30}[:|] ")
_LINKED_AFTER_LABEL = 0.55


def strip_unseen(tree: HtmlElement) -> None:
    etree.strip_elements(tree, *_UNSEEN_TAGS.split(), with_tail=False)


def strip_furniture(tree: HtmlElement) -> None:
    """Empty hidden elements, and those whose tag, role or name says that they are furniture."""
    blocks = text_blocks(tree)
    suspects = [element for element in tree.iterdescendants() if _is_furniture(element)]
    if _opens_clear_of(set(suspects), blocks):
        # The story is elsewhere, so these go even if a short story makes them look large.
        for element in filter(_is_never_the_story, suspects):
            element.clear(keep_tail=True)
    prose = prose_within(blocks)
    prose_by_kind: Counter[tuple[object, ...]] = Counter()
    for element in suspects:
        prose_by_kind[_kind(element)] += prose[element]
    headed = {ancestor for h1 in tree.iter("h1") for ancestor in h1.iterancestors()}
    for element in suspects:
        is_small = prose_by_kind[_kind(element)] <= _LARGEST_FURNITURE * prose[tree]
        if (is_small or element.tag == "figcaption") and element not in headed:
            element.clear(keep_tail=True)


def is_aside(block: Block) -> bool:
    """Whether a block points to another story, appeals to the reader, or signs the story."""
    text = block.text
    if len(text) > _LONGEST_ASIDE:
        return False
    least_linked = _LINKED_AFTER_LABEL if _LABEL.match(text) else _MOSTLY_LINKED
    if block.linked >= least_linked and not text.endswith((".", ".”", '."')):
        return True
    return is_byline(text) or any(
        notices.says(text, notice)
        for notice in (notices.POINTER, notices.APPEAL, notices.TIMESTAMP)
    )


def name_words(name: str) -> str:
    """A class name or id as lower-case words: "storyBody__text" gives "story body text"."""
    return re.sub(r"[\W_\d]+|(?<=[a-z])(?=[A-Z])", " ", name).lower()


def _opens_clear_of(suspects: set[HtmlElement], blocks: list[Block]) -> bool:
    """Whether a headline has prose right below it, both outside anything that may be furniture."""
    clear = [block for block in blocks if suspects.isdisjoint(block.holders())]
    return any(
        block.element.tag == "h1"
        and any(b.is_prose for b in clear[index + 1 : index + _OPENING_BLOCKS])
        for index, block in enumerate(clear)
    )


def _is_never_the_story(element: HtmlElement) -> bool:
    names = f"{element.get('id')} {element.get('class')} {element.get('role')}"
    return element.tag in ("aside", "dialog", "footer", "nav") or bool(_OVERLAY_NAME.search(names))


def _kind(element: HtmlElement) -> tuple[object, ...]:
    return element.tag, element.get("class"), element.get("id")


def _is_furniture(element: HtmlElement) -> bool:
    return bool(
        element.tag in _FURNITURE_TAGS
        or _names_furniture(element.get("class", ""))
        or _names_furniture(element.get("id", ""))
        or element.get("role") in _FURNITURE_ROLES
        or _HIDDEN_STYLE.search(element.get("style", ""))
    )


@lru_cache(maxsize=4096)
def _names_furniture(names: str) -> bool:
    return any(
        _FURNITURE_NAME.search(name_words(name))
        for name in names.split()
        if not _DESCRIPTIVE_NAME.match(name)
    )
