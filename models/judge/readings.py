"""The encoder's vector for each token of a text."""

import threading
from collections import OrderedDict
from collections.abc import Iterable

import numpy as np

from models.embeddings import pad
from models.judge.inputs import token_ids
from models.runtime import Runner, group_by_length
from models.weights import Array

READER = "reader"
# About two long pages and their stories, in 40 MB.
TOKENS_KEPT = 50_000
BATCHES_AT_ONCE = 64


def read(runner: Runner, texts: Iterable[str]) -> dict[str, Array]:
    """In half precision, which is ample and halves the memory."""
    unique = list(dict.fromkeys(texts))
    ids = [token_ids(text) for text in unique]
    groups = list(group_by_length([len(row) for row in ids], tokens=runner.batch_tokens))
    readings = {}
    for start in range(0, len(groups), BATCHES_AT_ONCE):
        some = groups[start : start + BATCHES_AT_ONCE]
        batches = ({"ids": pad([ids[place] for place in group])} for group in some)
        for group, output in zip(some, runner.run(batches, part=READER), strict=True):
            for place, states in zip(group, output, strict=True):
                readings[unique[place]] = states[: len(ids[place])].astype(np.float16)
    return readings


class RecentReadings:
    """Keeps the latest readings, so that a passage is read once for retrieval and every verdict."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._kept = OrderedDict[str, Array]()
        self._tokens = 0
        self._lock = threading.Lock()

    def __call__(self, texts: Iterable[str]) -> dict[str, Array]:
        wanted = dict.fromkeys(texts)
        with self._lock:
            readings = {text: self._kept[text] for text in wanted if text in self._kept}
        readings |= read(self._runner, (text for text in wanted if text not in readings))
        with self._lock:
            for text, states in readings.items():
                self._tokens += len(states) - len(self._kept.pop(text, ()))
                self._kept[text] = states
            while self._tokens > TOKENS_KEPT:
                self._tokens -= len(self._kept.popitem(last=False)[1])
        return readings
