"""Who added some words to a page, when, and what became of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from factdesk.timeline.events import Event
from factdesk.timeline.wording import words

MOST_WORDS = 40

# Text copied from a page brings its footnote marks along.
_FOOTNOTE_MARK = re.compile(r"\[[^\[\]]{1,20}\]")


@dataclass(frozen=True, slots=True)
class Provenance:
    """`added` brought the words in, and `removed` took them out for the last time.

    `origin` is where the fact began, if it was first put in other words.
    """

    added: Event
    removed: Event | None
    origin: Event | None


def searchable(field: str | None, text: str) -> str:
    """The words in lower case, each between two spaces."""
    return f" {' '.join(words(f'{field or ""} {text}'))} " if text else ""


def needles(query: str) -> list[list[str]]:
    """What to look for in `searchable` text: the phrase, or failing that each of its words."""
    asked = words(_FOOTNOTE_MARK.sub(" ", query))[:MOST_WORDS]
    phrase = [_needle(" ".join(asked))] if asked else []
    return [phrase, list(map(_needle, asked))][: min(len(asked), 2)]


def _needle(phrase: str) -> str:
    """A word may be the beginning of a longer one, but 12 is not 120."""
    return f" {phrase} " if phrase[-1].isdecimal() else f" {phrase}"


def trace(thread: Iterable[Event], wanted: list[str]) -> Provenance:
    """The fate of words that stand in at least one event of a fact's whole thread."""
    events = list(thread)

    def says(event: Event, text: str) -> bool:
        haystack = searchable(event.field, text)
        return all(needle in haystack for needle in wanted)

    added = next(event for event in events if says(event, event.after))
    last = next(e for e in reversed(events) if says(e, e.after) or says(e, e.before))
    return Provenance(
        added=added,
        removed=None if says(last, last.after) else last,
        origin=None if added is events[0] else events[0],
    )
