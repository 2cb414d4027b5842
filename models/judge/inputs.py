"""Texts as the network reads them: token ids, and for a pair a mark on each token.

The marks hand the network what exact code knows better: which words the two texts share, and how
their quantities compare.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from factdesk.compare.counterparts import Relation, counterparts
from factdesk.compare.wording import Wording
from models.embeddings import END, START, load_embeddings, pad
from models.runtime import Batch

CLAIM_TOKENS = 96
EVIDENCE_TOKENS = 160
VECTOR_TOKENS = 64

PLAIN, SHARED_WORD, OWN_WORD, SHARED_NAME, OWN_NAME = range(5)
_RELATION_MARKS = {relation: mark for mark, relation in enumerate(Relation, start=OWN_NAME + 1)}
MARKS_PER_TEXT = max(_RELATION_MARKS.values()) + 1


@dataclass(frozen=True, slots=True)
class EncodedPair:
    ids: list[int]
    marks: list[int]


def encode_texts(texts: Sequence[str]) -> list[list[int]]:
    return [[START, *ids, END] for ids in load_embeddings().encode(texts, max_tokens=VECTOR_TOKENS)]


def encode_pair(claim: Wording, evidence: Wording) -> EncodedPair:
    claim_ids, claim_marks = _marked(claim, evidence, CLAIM_TOKENS)
    evidence_ids, evidence_marks = _marked(evidence, claim, EVIDENCE_TOKENS)
    return EncodedPair(
        [START, *claim_ids, END, *evidence_ids, END],
        [PLAIN, *claim_marks, PLAIN, *(MARKS_PER_TEXT + mark for mark in [*evidence_marks, PLAIN])],
    )


def as_batch(pairs: Sequence[EncodedPair]) -> Batch:
    return {"ids": pad([pair.ids for pair in pairs]), "marks": pad([pair.marks for pair in pairs])}


def _marked(wording: Wording, other: Wording, limit: int) -> tuple[Sequence[int], list[int]]:
    ids, ends = _tokens(wording.text)
    marks = np.full(len(ids), PLAIN)

    def mark(start: int, end: int, value: int) -> None:
        marks[bisect_right(ends, start) : bisect_right(ends, end)] = value

    for word in wording.words:
        if word.is_content:
            shared, own = (SHARED_WORD, OWN_WORD)
            if word.capitalised and word.start > 0:
                shared, own = (SHARED_NAME, OWN_NAME)
            mark(word.start, word.end, shared if other.has(word) else own)
    for each in counterparts(wording.quantities, other.quantities):
        mark(each.quantity.start, each.quantity.end, _RELATION_MARKS[each.relation])
    return ids[:limit], marks[:limit].tolist()


@lru_cache(maxsize=2048)
def _tokens(text: str) -> tuple[Sequence[int], Sequence[int]]:
    """Each token's id, and where in the text it ends."""
    encoding = load_embeddings().tokenizer.encode(text)
    return encoding.ids, [end for _, end in encoding.offsets]
