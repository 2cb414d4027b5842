"""What a quantity is: an amount, a date or a score, at a place in a text."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Unit:
    """`factor` converts to the dimension's base unit. Each currency is a dimension of its own."""

    dimension: str
    factor: float = 1.0


NUMBER = Unit("number")
RANK = Unit("rank")


class Qualifier(Enum):
    EXACTLY = auto()
    ABOUT = auto()
    JUST_OVER = auto()
    JUST_UNDER = auto()
    OVER = auto()
    UNDER = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


@dataclass(frozen=True, slots=True)
class Amount:
    """A count, rank, percentage, sum of money or measure.

    `value` is in `unit` with its scale word applied. `step` is the worth of its last written digit:
    100,000 for "40.4 million". `until` is the upper end of a range.
    """

    start: int
    end: int
    value: float
    unit: Unit = NUMBER
    qualifier: Qualifier = Qualifier.EXACTLY
    step: float = 1.0
    until: float | None = None


@dataclass(frozen=True, slots=True)
class Date:
    """A day, month or year, as far as it is given. A season or decade has a `last_year`."""

    start: int
    end: int
    year: int | None = None
    month: int | None = None
    day: int | None = None
    last_year: int | None = None


@dataclass(frozen=True, slots=True)
class Score:
    """Numbers joined by dashes, such as a result or a record: "17–13", "6–3–1"."""

    start: int
    end: int
    parts: tuple[int, ...]


type Quantity = Amount | Date | Score
