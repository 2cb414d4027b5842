"""Classes of telling words, the same in every language. Class 0 is every other word."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

LONGEST_STEM = 12
SHORTEST_STEM = 3


class Cues:
    def __init__(self, classes: Mapping[str, str]) -> None:
        self.size = len(classes) + 1
        self._classes: dict[str, int] = {}
        for number, words in enumerate(classes.values(), start=1):
            for word in words.split():
                self._classes.setdefault(word, number)
        self._openings = {word[:SHORTEST_STEM] for word in self._classes if word.endswith("*")}
        self.of = lru_cache(maxsize=1 << 16)(self._look_up)

    def count(self, words: Iterable[str]) -> list[int]:
        """How many of these lower-case words are of each class."""
        counts = [0] * self.size
        for number in map(self.of, words):
            counts[number] += 1
        return counts

    def _look_up(self, word: str) -> int:
        if (number := self._classes.get(word, 0)) or word[:SHORTEST_STEM] not in self._openings:
            return number
        for length in range(min(len(word), LONGEST_STEM), SHORTEST_STEM - 1, -1):
            if number := self._classes.get(word[:length] + "*", 0):
                break
        return number


_CLASSES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
TEXT_CUES = Cues(_CLASSES["text"])
SUMMARY_CUES = Cues(_CLASSES["summary"])
