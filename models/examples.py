"""Rows with the names that keep learning and scoring apart."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import BaseModel

from models.versions import checksum

HELD_OUT_ONE_IN = 5


@dataclass(frozen=True, slots=True)
class Example:
    """`key` names the story, edit or pair, whatever its labels. `labels` counts those it has."""

    key: str
    row: BaseModel
    labels: int = 0

    @property
    def held_out(self) -> bool:
        """The key decides, so no retraining on any site ever learns from these."""
        return int(checksum(self.key.encode()), 16) % HELD_OUT_ONE_IN == 0


def count_labels(examples: Iterable[Example]) -> int:
    return sum(example.labels for example in examples)


def rows_of(examples: Iterable[Example]) -> list[BaseModel]:
    return [example.row for example in examples]
