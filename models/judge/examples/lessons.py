"""What one source of examples gives."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from models.judge.pairs import PairRow

DATA = Path(__file__).parents[1] / "data"


class Triple(NamedTuple):
    """The claim's vector should lie nearer to that of its passage than to the distractor's."""

    claim: str
    passage: str
    distractor: str


@dataclass(frozen=True, slots=True)
class Lessons:
    pairs: list[PairRow] = field(default_factory=list)
    triples: list[Triple] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """Text on which the reader imitates the pretrained encoder."""
