"""Edits as the network's inputs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from factdesk.wiki.diff.words import Op
from factdesk.wiki.edits import Edit
from models.classifier.features import summary_text
from models.classifier.words import encode_words
from models.embeddings import PAD, pad
from models.runtime import Batch

# What a step of the LSTM is a word of. Padding has the number `PAD`, as everywhere.
ROLES = {Op.KEPT: 0, Op.REMOVED: 2, Op.ADDED: 3}
FEWEST_RUN_WORDS = 4
# A word that is only pooled costs this share of one that the LSTM reads.
POOLED_COST = 1 / 8

_CITATION = re.compile(r"<ref\b(?:[^<]++|<(?!/?ref))*+</ref>")


class Config(BaseModel):
    """The network's shape. A `plain` one is the paper's: word vectors, an LSTM, dense layers."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    plain: bool = False
    context_words: NonNegativeInt = 4
    ordered_words: PositiveInt = 32
    word_width: PositiveInt = 64
    hidden: PositiveInt = 48
    dense_width: PositiveInt = 256
    dense_layers: int = Field(default=2, ge=1, le=3)
    dropout: float = Field(default=0.3, ge=0, lt=1)
    temperature: float = Field(default=1.0, gt=0)


@dataclass(frozen=True, slots=True)
class Reading:
    """An edit's words. The LSTM reads `steps` in order; the rest are pooled, however many."""

    steps: list[str]
    roles: list[int]
    removed: list[str]
    added: list[str]
    summary: list[str]

    @property
    def cost(self) -> int:
        """The time that the network needs, in steps of the LSTM."""
        return len(self.steps) + int(POOLED_COST * (len(self.removed) + len(self.added)))


def read(edit: Edit, config: Config) -> Reading:
    steps: list[str] = []
    roles: list[int] = []
    changed: dict[Op, list[str]] = {Op.REMOVED: [], Op.ADDED: []}
    segments, context = edit.segments, config.context_words
    runs = sum(segment.op is not Op.KEPT for segment in segments)
    share = max(FEWEST_RUN_WORDS, config.ordered_words // max(1, runs))
    for number, segment in enumerate(segments):
        text = _CITATION.sub(" <ref> ", segment.text) if "</ref>" in segment.text else segment.text
        words = text.split()
        if segment.op is not Op.KEPT:
            words = words or ["\n" if "\n" in text else " "]
            changed[segment.op] += words
            words = _ends(words, share - share // 4, share // 4)
        elif 0 < number < len(segments) - 1:
            words = _ends(words, context // 2, context // 2)
        else:
            words = _ends(words, context, 0) if number else _ends(words, 0, context)
        steps += words
        roles += [ROLES[segment.op]] * len(words)
    longest = config.ordered_words + 4 * context
    return Reading(
        steps[:longest] or [""],
        roles[:longest] or [ROLES[Op.KEPT]],
        list(dict.fromkeys(changed[Op.REMOVED])),
        list(dict.fromkeys(changed[Op.ADDED])),
        summary_text(edit.comment).split(),
    )


def _ends(words: list[str], first: int, last: int) -> list[str]:
    return words if len(words) <= first + last else words[:first] + words[len(words) - last :]


class Vocabulary:
    """The distinct words of some edits, so that the network makes each one's vector only once."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        lists = (words for r in readings for words in (r.steps, r.removed, r.added, r.summary))
        distinct = dict.fromkeys(chain.from_iterable(lists))
        self._places = dict(zip(distinct, count(PAD + 1), strict=False))
        # Rows of zeros, up to the one that padding points at, come before the words.
        self.words = np.pad(encode_words(distinct), ((PAD + 1, 0), (0, 0)))

    def collate(self, readings: Sequence[Reading], features: NDArray[np.float32]) -> Batch:
        """Some of the edits, with each word as its row in `words`."""
        return {
            "steps": self._pad(reading.steps for reading in readings),
            "roles": pad([reading.roles for reading in readings]),
            "removed": self._pad(reading.removed for reading in readings),
            "added": self._pad(reading.added for reading in readings),
            "summary": self._pad(reading.summary for reading in readings),
            "features": features,
        }

    def _pad(self, rows: Iterable[list[str]]) -> NDArray[np.int64]:
        return pad([list(map(self._places.__getitem__, row)) for row in rows])
