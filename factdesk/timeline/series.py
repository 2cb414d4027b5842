"""The numbers in a fact's thread, each followed through time."""

import datetime as dt
import re
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import Amount
from factdesk.timeline.events import Event, Fold
from factdesk.timeline.wording import FUNCTION_WORDS

MOST_AMOUNTS = 12
MOST_SERIES = 3

_CLOCK = re.compile(r"\b\d\d?(?::\d\d|\.\d\d(?= uur))")
_FOLLOWING_WORDS = re.compile(r"(?:[ -][^\W\d_]+){1,3}")


@dataclass(frozen=True, slots=True)
class Figure:
    """A number as it was `written`, with the words after it. `value` is in the base unit."""

    value: float
    dimension: str
    written: str
    label: str


@dataclass(frozen=True, slots=True)
class Point:
    """From `timestamp` on the page gave this figure, or none."""

    timestamp: dt.datetime
    figure: Figure | None


@dataclass(frozen=True, slots=True, eq=False)
class Series:
    points: list[Point]

    @property
    def figures(self) -> list[Figure]:
        return [point.figure for point in self.points if point.figure]


def find_series(thread: Iterable[Event], lang: str) -> list[Series]:
    """The numbers that took several values, the most restless first. Give rewordings too."""
    found: list[Series] = []
    for event in thread:
        if event.folded is not Fold.EDIT_WAR:
            _extend(found, event, lang)
    varied = [series for series in found if len({each.value for each in series.figures}) > 1]
    return sorted(varied, key=lambda series: -len(series.points))[:MOST_SERIES]


def _extend(found: list[Series], event: Event, lang: str) -> None:
    old, new = _figures(event.before, lang), _figures(event.after, lang)
    free = found[: -MOST_AMOUNTS * MOST_SERIES : -1]
    for before, after in _pair(old, new):
        series = next((series for series in free if _continues(series, before, after)), None)
        if series:
            free.remove(series)
        else:
            found.append(series := Series([]))
        last = series.points[-1].figure if series.points else None
        if (last and last.value) != (after and after.value):
            series.points.append(Point(event.timestamp, after))


def _continues(series: Series, before: Figure | None, after: Figure | None) -> bool:
    if not series.figures:
        return False
    last, is_shown = series.figures[-1], series.points[-1].figure is not None
    if before:
        return is_shown and last.value == before.value
    return not is_shown and after is not None and _role(last) == _role(after)


def _role(figure: Figure) -> tuple[str, str]:
    return figure.dimension, figure.label.partition(" ")[0]


def _pair(old: list[Figure], new: list[Figure]) -> list[tuple[Figure | None, Figure | None]]:
    """Figures pair up by the word after them, else by their value, else by their order."""
    pairs: list[tuple[Figure | None, Figure | None]] = []
    old, new = list(old), list(new)
    for key in (_role, attrgetter("value"), attrgetter("dimension")):
        for before in list(old):
            if after := next((after for after in new if key(after) == key(before)), None):
                pairs.append((before, after))
                old.remove(before)
                new.remove(after)
    return [*pairs, *((before, None) for before in old), *((None, after) for after in new)]


def _figures(text: str, lang: str) -> list[Figure]:
    # Blanks keep the places of the other numbers.
    clockless = _CLOCK.sub(lambda time: " " * len(time[0]), text)
    amounts = [found for found in read_quantities(clockless, lang) if isinstance(found, Amount)]
    return [_figure(text, amount) for amount in amounts[:MOST_AMOUNTS]]


def _figure(text: str, amount: Amount) -> Figure:
    following = _FOLLOWING_WORDS.match(text, amount.end)
    label = following[0][1:].split() if following else []
    while label and label[-1] in FUNCTION_WORDS:
        label.pop()
    return Figure(
        value=amount.value * amount.unit.factor,
        dimension=amount.unit.dimension,
        written=text[amount.start : amount.end],
        label=" ".join(label),
    )
