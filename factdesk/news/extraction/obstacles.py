"""Pages that stand in for a story: walls, stubs, front pages and empty shells.

A story may itself be about cookies or paywalls, so wording alone never refuses a page.
"""

import re
from dataclasses import dataclass
from itertools import groupby, takewhile

from factdesk.news.errors import Cause, UnreadableStoryError
from factdesk.news.extraction import notices
from factdesk.news.extraction.blocks import Block
from factdesk.news.extraction.markup import Markup
from factdesk.news.extraction.notices import says
from factdesk.news.links import is_home_page

# Sizes are in UTF-8 bytes, so that a dense script such as Chinese is not taken for short.
_LONGEST_STUB = 1_000
_LONGEST_BLURB = 500
_LONGEST_APOLOGY = 200
_SHORTEST_STORY = 12
_SURELY_A_SENTENCE = 80
_LONGEST_SMALL_PRINT = 1_500
_MOST_SMALL_PRINT_BLOCKS = 3
_SENTENCE_ENDS = tuple('.!?…。।"”’»“')
_RUN_BYTES = 5
_LEAST_ECHO = 0.15
_SHORTEST_HEADLINE = 15
_WHOLLY_LINKED = 0.8
_FEWEST_TEASERS = 3
_BLOCKS_TO_WALL = 8
_MOST_OPENING_BLOCKS = 2

_MESSAGES: dict[Cause, str] = {
    "bot_check": "The site sent a check for robots instead of the story.",
    "consent_wall": "The site sent a cookie consent wall instead of the story.",
    "front_page": "This is a front page or a list of stories, not one story.",
    "no_story": "No story was found on this page.",
    "not_found": "The site says that this page was not found.",
    "paywall": "The story is behind a paywall: the page holds no more than its opening.",
    "script_only": "The page builds its story with JavaScript, which Factdesk does not run.",
}


@dataclass(frozen=True, slots=True)
class Reading:
    """A page as it was read: all of its blocks, and those that were taken for its story."""

    markup: Markup
    url: str | None
    title: str
    blocks: list[Block]
    body: list[Block]

    @property
    def is_declared_story(self) -> bool:
        return bool(self.markup.story) or "article" in self.markup.meta("og:type")


def check_is_story(page: Reading) -> None:
    if cause := _obstacle(page):
        raise UnreadableStoryError(cause, _MESSAGES[cause])


def _obstacle(page: Reading) -> Cause | None:
    if _is_only(page, notices.BOT_CHECK):
        return "bot_check"
    if _is_only(page, notices.NOT_FOUND):
        return "not_found"
    if _is_paywalled(page):
        return "paywall"
    if _is_front_page(page):
        return "front_page"
    if _is_consent_wall(page):
        return "consent_wall"
    is_empty = not any(map(_is_sentence, page.body)) or _is_off_topic(page)
    has_scripts = page.markup.tree.find(".//script") is not None
    if _is_only(page, notices.NEEDS_SCRIPT) or (is_empty and has_scripts):
        return "script_only"
    return "no_story" if is_empty else None


def _is_sentence(block: Block) -> bool:
    """A date, a label or a menu entry is none."""
    if _size([block]) >= _SURELY_A_SENTENCE:
        return True
    return _size([block]) >= _SHORTEST_STORY and block.text.endswith(_SENTENCE_ENDS)


def _is_off_topic(page: Reading) -> bool:
    """When scripts hold the story back, what is left to extract is small print and teasers."""
    is_brief = (
        len(page.body) <= _MOST_SMALL_PRINT_BLOCKS and _size(page.body) <= _LONGEST_SMALL_PRINT
    )
    is_described = bool(page.markup.summaries) and page.is_declared_story
    return is_brief and is_described and _echo(page) < _LEAST_ECHO


def _echo(page: Reading) -> float:
    """How much of its title or summary the body repeats, in runs of bytes to suit any script."""
    body = " ".join(block.text for block in page.body).casefold().encode()

    def share(text: bytes) -> float:
        runs = [text[start : start + _RUN_BYTES] for start in range(len(text) - _RUN_BYTES)]
        return sum(run in body for run in runs) / max(1, len(runs))

    return max(share(text.casefold().encode()) for text in (page.title, *page.markup.summaries))


def _is_only(page: Reading, notice: re.Pattern[str]) -> bool:
    """Whether the page gives this notice, and little else."""
    if _size(page.body) > _LONGEST_STUB:
        return False
    if says(page.title, notice) and not page.markup.story:
        return True
    rest = [block for block in page.body if not says(block.text, notice)]
    if len(rest) < len(page.body):
        return _size(rest) < _LONGEST_APOLOGY
    return _size(rest) < _SHORTEST_STORY and _any_says(page.blocks, notice)


def _is_paywalled(page: Reading) -> bool:
    opening = list(takewhile(lambda block: not says(block.text, notices.PAYWALL), page.body))
    # Metered sites put their offer above or inside a story that is all there.
    if _size(page.body) - _size(opening) > _LONGEST_STUB:
        return False
    breaks_off = bool(opening) and opening[-1].text.endswith(("…", "..."))
    is_paid = page.markup.is_paid
    near = page.blocks if is_paid and not breaks_off else _after_story(page)
    if len(opening) < len(page.body) or _any_says(near, notices.PAYWALL):
        return breaks_off or _size(opening) <= _LONGEST_STUB
    is_opening_only = breaks_off or len(opening) <= _MOST_OPENING_BLOCKS
    return is_paid and is_opening_only and _size(opening) <= _LONGEST_STUB


def _after_story(page: Reading) -> list[Block]:
    """Where a wall would stand. A menu or footer that offers subscriptions is not one."""
    blocks = page.blocks
    if page.body:
        ends = [i for i, block in enumerate(blocks) if block.text == page.body[-1].text]
        blocks = blocks[ends[0] : ends[0] + 1 + _BLOCKS_TO_WALL] if ends else []
    return [block for block in blocks if not block.in_menu]


def _is_consent_wall(page: Reading) -> bool:
    size = _size(page.body)
    if size < _SHORTEST_STORY:
        # An empty shell may carry a cookie banner too, but it is scripts that hide its story.
        is_shell = page.markup.story or _any_says(page.blocks, notices.NEEDS_SCRIPT)
        return not is_shell and _any_says(page.blocks, notices.CONSENT)
    on_privacy = [
        block
        for block in page.body
        if notices.PRIVACY_TOPIC.search(block.text) or says(block.text, notices.CONSENT)
    ]
    if 2 * _size(on_privacy) < size or (page.is_declared_story and size > _LONGEST_STUB):
        return False
    headlines = [block for block in page.blocks if block.element.tag == "h1"]
    return _any_says(page.body + headlines, notices.CONSENT)


def _is_front_page(page: Reading) -> bool:
    """Many links to stories, with never more than a blurb between two of them."""
    teasers = {block for block in page.blocks if _is_teaser(block)}
    if len(teasers) < _FEWEST_TEASERS or page.markup.story:
        return False
    body = {block.text for block in page.body}
    runs = [list(run) for _, run in groupby(page.blocks, key=teasers.__contains__)]
    sizes = [_size([block for block in run if block.text in body]) for run in runs]
    is_list = sum(size > 0 for size in sizes) >= _FEWEST_TEASERS
    if page.url and is_home_page(page.url):
        return max(sizes) <= (_LONGEST_STUB if is_list else _LONGEST_BLURB)
    if max(sizes) > _LONGEST_BLURB:
        return False
    if any(size and _has_headline(run, page.title) for run, size in zip(runs, sizes, strict=True)):
        return is_list and not page.is_declared_story
    return is_list or not (body and page.is_declared_story)


def _is_teaser(block: Block) -> bool:
    is_worded = len(block.text) >= _SHORTEST_HEADLINE or notices.POINTER.match(block.text)
    return block.linked > _WHOLLY_LINKED and bool(is_worded) and not block.in_menu


def _has_headline(blocks: list[Block], title: str) -> bool:
    """A section's name is a single word, and the site's own name is never taken for the title."""
    headings = (block.text for block in blocks if block.element.tag == "h1")
    return any(
        len(text) >= _SHORTEST_HEADLINE or (text == title and " " in text) for text in headings
    )


def _any_says(blocks: list[Block], notice: re.Pattern[str]) -> bool:
    return any(says(block.text, notice) for block in blocks)


def _size(blocks: list[Block]) -> int:
    return sum(len(block.text.encode()) for block in blocks)
