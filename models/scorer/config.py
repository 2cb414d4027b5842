"""What a scorer's network looks like, and where its highlights start."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

type Grade = Literal[0, 1, 2]

GRADES: tuple[Grade, ...] = (0, 1, 2)


class Config(BaseModel):
    """The paper's network has a deep frozen encoder, no `bottleneck` and no `context`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    max_tokens: int = Field(64, ge=1, le=510)
    layers: int = Field(3, ge=1, le=12)
    feed_forward: int = Field(768, ge=1, le=1536)
    bottleneck: NonNegativeInt = 96
    """The width that token vectors are cut to before the convolutions, or 0."""
    widths: tuple[PositiveInt, ...] = (2, 2, 3, 4, 4)
    filters: PositiveInt = 64
    gate: bool = True
    context: NonNegativeInt = 96
    """The size of the LSTM that reads a story's sentences, or 0 to score each one alone."""
    dropout: float = Field(0, ge=0, lt=1)
    thresholds: tuple[float, float] = (0.25, 0.6)
    """The lowest scores of grades 1 and 2."""
