"""A word as the network reads it: its pieces, its kind, its shape and the marks around it."""

import re
import struct
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from models.classifier.cues import SUMMARY_CUES, TEXT_CUES
from models.embeddings import PAD, load_embeddings

PIECES = 4
LONGEST_WORD = 40
WORD_START = "▁"

_MARKS = (
    *(
        "",
        "[[",
        "]]",
        "{{",
        "}}",
        "''",
        "==",
        "</",
        "/>",
        "<!",
        "]].",
        "]],",
        "...",
        "\n",
        " ",
    ),
    *".,;:!?()[]{}<>|=*#\"'-–—%&/“”’«»",
)
_MARK_NUMBERS = {mark: number for number, mark in enumerate(_MARKS)}
_SHAPES = re.compile(
    r"([a-zß-ÿ]+)|([A-ZÀ-Þ][a-zß-ÿ]+)|([A-ZÀ-Þ]+)|((?:1[89]|20)\d\d)|(\d\d?)|(\d[\d.,]*)"
    r"|(https?:.*)|(.*\|.*)|(.*=.*)|(.*[<>].*)|(.*\d.*)|(.*['’].*)|(.*-.*)|(\w+)|(.+)|()"
)
_PARTS = re.compile(r"(\W*)(.*\w|)(\W*)", re.DOTALL)

TRAIT_SIZES = (
    TEXT_CUES.size,
    SUMMARY_CUES.size,
    _SHAPES.groups + 1,
    PIECES + 3,
    len(_MARKS) + 1,
    len(_MARKS) + 1,
)
_ROW = struct.Struct(f"={PIECES + len(TRAIT_SIZES)}q")


def encode_words(words: Iterable[str]) -> NDArray[np.int64]:
    """A row for each word: the ids of its first `PIECES` pieces, then its traits."""
    rows = b"".join([_encode(word[:LONGEST_WORD]) for word in words])
    return np.frombuffer(rows, np.int64).reshape(-1, PIECES + len(TRAIT_SIZES))


@lru_cache(maxsize=1 << 17)
def _encode(word: str) -> bytes:
    parts = _PARTS.fullmatch(word)
    assert parts is not None
    lead, core, trail = parts.groups()
    shape = _SHAPES.fullmatch(core)
    assert shape is not None
    # The text is already cut into words, and the rest of the tokenizer costs five times as much.
    pieces = load_embeddings().tokenizer.model.tokenize(WORD_START + core) if core else []
    lowered = core.lower()
    return _ROW.pack(
        *[piece.id for piece in pieces[:PIECES]],
        *[PAD] * (PIECES - len(pieces)),
        TEXT_CUES.of(lowered),
        SUMMARY_CUES.of(lowered),
        shape.lastindex,
        min(len(pieces), PIECES + 2),
        _mark(lead),
        _mark(trail),
    )


@lru_cache(maxsize=1 << 12)
def _mark(marks: str) -> int:
    known = (_MARK_NUMBERS[marks[:size]] for size in (3, 2, 1) if marks[:size] in _MARK_NUMBERS)
    return next(known, len(_MARKS))
