"""Where a text's sentences start and end."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from yasbd import BoundaryDetector, get_supported_langs
from yasbd.rules import load_rule

from factdesk import limits
from factdesk.news.errors import too_many_sentences

type Span = tuple[int, int]

# The detector sees this much at a time, which keeps it linear. A longer sentence is cut at a space.
LONGEST_SENTENCE = 1_000

_PARAGRAPH = re.compile(r"\S[^\n]*")
_TERMINATOR = re.compile(r"[.!?…]\S{0,3}\s|[。！？।؟].")
# French sets its closing guillemet off with a space; German opens a quotation with the same sign.
_CLOSED_STOP = re.compile(r"""([.!?])(["'”’“‘»«›‹)\]]{1,3}|\s[»›])(?=\s)""")
_ABBREVIATION = re.compile(r"\b(?:(?:[^\W\d]\.){2}|(?:Sen|Rep|Gov|Dr)s\.)$")
_LOOK_BACK = 5
_NEXT_WORD = re.compile(r"\s+(\w+)")
_ATTRIBUTION = re.compile(
    r"""(?<=[?!]["”’']) (?:[A-Z][\w'’.-]* ){1,3}(?:asked|said|wrote|shouted)\b"""
)


def split_sentences(text: str, lang: str) -> list[Span]:
    """Spans in code points, in order, without the white space between them.

    A newline always ends a sentence.
    """
    detector = _detector(lang)
    spans = (
        span
        for paragraph in _PARAGRAPH.finditer(text)
        for span in _split_paragraph(text, *paragraph.span(), detector)
    )
    if len(text.strip()) <= limits.STORY_SENTENCES * LONGEST_SENTENCE:
        found = list(islice(spans, limits.STORY_SENTENCES + 1))
        if len(found) <= limits.STORY_SENTENCES:
            return found
    raise too_many_sentences()


@cache
def _detector(lang: str) -> BoundaryDetector:
    # A quotation of several sentences holds several claims, so it is split like any other text.
    return BoundaryDetector(
        lang if lang in get_supported_langs() else "en", preserve_quote_and_paren=False
    )


@cache
def _starters(lang: str) -> frozenset[str]:
    return frozenset(load_rule(lang, ext_registry={}).COMMON_SENT_STARTERS)


def _split_paragraph(
    text: str, start: int, stop: int, detector: BoundaryDetector
) -> Iterator[Span]:
    while start < stop:
        window = text[start : min(stop, start + LONGEST_SENTENCE)]
        ends = _inner_ends(window, detector)
        if start + len(window) == stop:
            ends.append(len(window))
        offset = 0
        for end in ends or [window.rfind(" ") + 1 or len(window)]:
            piece = window[offset:end]
            if sentence := piece.strip():
                first = start + end - len(piece.lstrip())
                yield first, first + len(sentence)
            offset = end
        start += offset


def _inner_ends(window: str, detector: BoundaryDetector) -> list[int]:
    """The ends of all sentences in `window` but the last."""
    if not _TERMINATOR.search(window):
        return []
    # The detector overlooks a full stop before a closing quote, so the two change places.
    *ends, _ = detector.detect(_CLOSED_STOP.sub(r"\2\1", window))
    starters = _starters(detector.lang)
    return [end for end in ends if not _runs_on(window, end, starters)]


def _runs_on(window: str, end: int, starters: frozenset[str]) -> bool:
    """News has many capitals in mid-sentence, as in "U.S. Sen. Voss" and "'Why?' Voss asked"."""
    if _ABBREVIATION.search(window, max(0, end - _LOOK_BACK), end):
        following = _NEXT_WORD.match(window, end)
        return following is not None and following[1] not in starters
    return _ATTRIBUTION.match(window, end) is not None
