"""The statements that leave and enter a page from one version to the next."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from factdesk.timeline.matching import Placed
from factdesk.wiki.diff.align import gaps
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.passages import PageReader, Passage, Section
from factdesk.wiki.readable.relevance import is_appendix, is_layout

# In words.
LONGEST_HEADING = 4

# What is left of a broken template or footnote.
_DEBRIS = re.compile(r"\| ?\w[\w ]{0,30}=|ref>|==|\|thumb\b")


def key_of(passage: Passage) -> str:
    """Statements with the same key are the same, wherever they stand and whatever they cite."""
    return f"{passage.field}={passage.text}" if passage.field else passage.text


class LivePage:
    """A page as it stands. Only the sections that an edit touched are compared."""

    def __init__(self, wikitext: str, lang: str) -> None:
        self._reader = PageReader(lang)
        self._content: dict[Section, list[Passage]] = {}
        self._copies: Counter[str] = Counter()
        self.become(wikitext)

    def holds(self, passage: Passage) -> bool:
        return key_of(passage) in self._copies

    def become(self, wikitext: str) -> tuple[list[Placed], list[Placed]]:
        """The statements that lost a copy, and those that were nowhere on the page before."""
        before = self._content
        self._content = {
            section: before[section] if section in before else _claims(section)
            for section in _content_sections(self._reader.read(wikitext))
        }
        old, new = _changed(before, self._content), _changed(self._content, before)
        old_keys, new_keys = ([key_of(passage) for passage, _ in side] for side in (old, new))
        spots = gaps(old_keys, new_keys)
        balance: Counter[str] = Counter()
        for old_start, old_end, new_start, new_end in spots:
            balance.subtract(old_keys[old_start:old_end])
            balance.update(new_keys[new_start:new_end])
        lost = {key for key, count in balance.items() if count < 0}
        gained = {key for key, count in balance.items() if count > 0 and key not in self._copies}
        self._copies.update(balance)
        for key in balance:
            if not self._copies[key]:
                del self._copies[key]
        return (
            _place(old, [spot[:2] for spot in spots], wanted=lost),
            _place(new, [spot[2:] for spot in spots], wanted=gained),
        )


def _content_sections(sections: list[Section]) -> Iterator[Section]:
    appendix_level = 0
    for section in sections:
        if not appendix_level or section.level <= appendix_level:
            appendix_level = section.level if is_appendix(section.title) else 0
        if not appendix_level:
            yield section


def _claims(section: Section) -> list[Passage]:
    return list(filter(_is_claim, section.passages))


@lru_cache(maxsize=2048)
def _is_claim(passage: Passage) -> bool:
    if passage.field:
        return not is_layout(passage.field, passage.text)
    if _DEBRIS.search(passage.text):
        return False
    return passage.kind is not Kind.SENTENCE or _is_sentence(passage.text)


def _is_sentence(text: str) -> bool:
    """A stray name or date has only capitalised words, and a heading has no full stop."""
    words = text.split()
    if not text.isascii() and text.lower() == text.upper():
        return True
    is_complete = len(words) > LONGEST_HEADING or text.rstrip("\"”’'»)").endswith((".", "!", "?"))
    return is_complete and any(word[0].islower() for word in words[1:])


def _changed(
    content: dict[Section, list[Passage]], other: dict[Section, list[Passage]]
) -> list[tuple[Passage, str]]:
    return [
        (passage, section.title)
        for section, passages in content.items()
        if section not in other
        for passage in passages
    ]


def _place(
    passages: Sequence[tuple[Passage, str]], spots: list[tuple[int, int]], *, wanted: set[str]
) -> list[Placed]:
    placed = {
        key: Placed(*passages[order], order, spot)
        for spot, (start, end) in enumerate(spots)
        for order in range(start, end)
        if (key := key_of(passages[order][0])) in wanted
    }
    return list(placed.values())
