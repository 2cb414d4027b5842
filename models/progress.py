"""How training reports. A callback cancels the training by raising."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    stage: str
    step: int
    total: int
    loss: float


type OnProgress = Callable[[Progress], None]
