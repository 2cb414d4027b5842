"""Rows with the names that keep learning and scoring apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

from models.versions import Manifest, checksum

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


class Lineage(BaseModel):
    """Kept among a manifest's training settings, so that it travels with the version.

    `learnt` has the keys of the examples that the version and its ancestors learnt from.
    """

    parent: str | None = None
    learnt: list[str] = []

    @classmethod
    def of(cls, manifest: Manifest) -> Self:
        return cls.model_validate(manifest.training)


def count_labels(examples: Iterable[Example]) -> int:
    return sum(example.labels for example in examples)


def rows_of(examples: Iterable[Example]) -> list[BaseModel]:
    return [example.row for example in examples]
