"""Texts as the network reads them: token ids, and for a pair a mark on each token.

The marks hand the network what exact code knows better: which words the two texts share, and how
their quantities compare.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from factdesk.compare.counterparts import Relation, counterparts
from factdesk.compare.passages import SUBJECT_MARK
from factdesk.compare.wording import MAX_CHARACTERS, Wording
from models.embeddings import END, PAD, START, WIDTH, load_embeddings, pad
from models.runtime import Batch
from models.weights import Array

MAX_TOKENS = 110

PLAIN, PADDING = 0, PAD
SHARED_WORD, OWN_WORD, SHARED_NAME, OWN_NAME = range(PADDING + 1, PADDING + 5)
_RELATION_MARKS = {relation: mark for mark, relation in enumerate(Relation, start=OWN_NAME + 1)}
_MARKS_PER_TEXT = max(_RELATION_MARKS.values()) + 1
MARKS = 2 * _MARKS_PER_TEXT


@dataclass(frozen=True, slots=True)
class Marked:
    """A text to be read, and a mark for each of its tokens."""

    text: str
    marks: Sequence[int]


type MarkedPair = tuple[Marked, Marked]


def token_ids(text: str) -> list[int]:
    return [START, *_tokens(text)[0], END]


def mark_pair(claim: Wording, evidence: Wording) -> MarkedPair:
    """The page's subject counts for the claim's marks, and is no part of the passage as read."""
    head, found, _ = evidence.text.partition(SUBJECT_MARK)
    return (
        _marked(claim, evidence, skipped=0, first_mark=0),
        _marked(
            evidence, claim, skipped=len(head + found) * bool(found), first_mark=_MARKS_PER_TEXT
        ),
    )


def as_batch(pairs: Sequence[MarkedPair], readings: Mapping[str, Array]) -> Batch:
    """`readings` has the vector of each token of each text."""
    batch = {}
    for name, texts in zip(("claim", "evidence"), zip(*pairs, strict=True), strict=True):
        marks = batch[f"{name}_marks"] = pad([text.marks for text in texts])
        states = batch[name] = np.zeros((*marks.shape, WIDTH), np.float32)
        for row, text in zip(states, texts, strict=True):
            row[: len(text.marks)] = readings[text.text]
    return batch


def _marked(wording: Wording, other: Wording, *, skipped: int, first_mark: int) -> Marked:
    text = wording.text[skipped:]
    _, ends = _tokens(text)
    marks = [PLAIN] * len(ends)

    def mark(start: int, end: int, value: int) -> None:
        for place in range(bisect_right(ends, start - skipped), bisect_right(ends, end - skipped)):
            marks[place] = value

    for word in wording.words:
        if word.is_content:
            shared, own = (SHARED_WORD, OWN_WORD)
            if word.capitalised and word.start > skipped:
                shared, own = (SHARED_NAME, OWN_NAME)
            mark(word.start, word.end, shared if other.has(word) else own)
    for each in counterparts(wording.quantities, other.quantities):
        mark(each.quantity.start, each.quantity.end, _RELATION_MARKS[each.relation])
    return Marked(text, [first_mark + mark for mark in (PLAIN, *marks, PLAIN)])


@lru_cache(maxsize=4096)
def _tokens(text: str) -> tuple[Sequence[int], Sequence[int]]:
    """Each token's id, and where in the text it ends."""
    encoding = load_embeddings().tokenizer.encode(text[:MAX_CHARACTERS])
    return encoding.ids[:MAX_TOKENS], [end for _, end in encoding.offsets[:MAX_TOKENS]]
