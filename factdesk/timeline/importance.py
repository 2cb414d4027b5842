"""How much an event matters to someone who skims a long period."""

import math

from factdesk.timeline.damage import Made
from factdesk.timeline.substance import Substance
from factdesk.wiki.history import Category

BASE = 1.0
PROMINENT = 1.0
NEW_VALUE = 1.5
CHANGED = 0.5
SOURCED = 0.5
DOUBTED_REMOVAL = 0.75
# These scale the sum.
LISTED = 0.5
SHORT_LIVED = 0.6
RETURNED = 0.4
INITIAL = 0.5
CROWDING = 0.15
HIGHEST = BASE + PROMINENT + NEW_VALUE + CHANGED + SOURCED


def importance(made: Made, change: Substance | None, *, undone: bool, reverses: bool) -> float:
    """From 0 to 1. One of many changes in a revision counts for less than one made on its own."""
    step, shift = made.step, made.shift
    score = BASE
    score += PROMINENT * (not shift.section)
    score += CHANGED * (change is not None)
    score += NEW_VALUE * bool(change and change.replaces_value)
    score += SOURCED * bool(shift.after and shift.sources)
    score += DOUBTED_REMOVAL * (not shift.after) * shift.intent[Category.VERIFICATION]
    scales = (
        (LISTED, not shift.is_prose and not shift.field),
        (SHORT_LIVED, undone),
        (RETURNED, reverses and bool(shift.after)),
        (INITIAL, step.initial),
    )
    score *= math.prod(scale for scale, applies in scales if applies)
    return round(score / HIGHEST / math.pow(len(step.shifts), CROWDING), 3)
