"""How much an event matters to someone who skims a long period."""

import math
import re

from factdesk.timeline.damage import Made
from factdesk.timeline.substance import Substance
from factdesk.timeline.wording import word_set, words
from factdesk.wiki.history import Category

# These add up.
BASE = 1.0
IN_LEAD = 1.0
TURNING_POINT = 1.5
NEW_VALUE = 1.5
SOURCED = 0.5
DOUBTED_REMOVAL = 0.75
HIGHEST = BASE + IN_LEAD + TURNING_POINT + NEW_VALUE + SOURCED
# These scale the sum.
LISTED = 0.5
SHORT_LIVED = 0.7
RESTORED = 0.4
INITIAL = 0.5
CROWDING = 0.2

_TURNING_POINT = re.compile(
    r"""die[ds] | dead | deaths? | killed | casualties | injured | arrested | convicted | sentenced
    | resigned | elected | appointed | married | overle(?:ed|den|ijden\w*) | sterf\w+ | doden
    | gewonden? | opgepakt | aangehouden | veroordeeld | afgetreden | gekozen | benoemd | starb
    | gestorben | tote | verhaftet | verurteilt | gewählt | morte?s? | décédée? | décès | tuée?s?
    | condamnée? | élue? | murió | falleci\w+ | muert[eo]s? | detenid[oa] | condenad[oa]""",
    re.VERBOSE,
)


def importance(made: Made, change: Substance | None, *, undone: bool, reverses: bool) -> float:
    """From 0 to 1. One of many changes in a revision counts for less than one made on its own."""
    step, shift = made.step, made.shift
    is_update = bool(change and (change.replaces_value or change.gained.values))
    news = set(words(f"{shift.field or ''} {shift.after}")) if shift.after else set()
    if not (change and change.replaces_value):
        news -= word_set(shift.before)
    score = BASE
    score += IN_LEAD * (not shift.section)
    score += TURNING_POINT * any(map(_TURNING_POINT.fullmatch, news))
    score += NEW_VALUE * is_update * (1 + shift.intent[Category.FACT_UPDATE]) / 2
    score += SOURCED * bool(shift.after and shift.sources)
    score += DOUBTED_REMOVAL * (not shift.after) * shift.intent[Category.VERIFICATION]
    scales = (
        (LISTED, not shift.is_prose and not shift.field),
        (SHORT_LIVED, undone),
        (RESTORED, reverses and bool(shift.after)),
        (INITIAL, step.initial),
    )
    score *= math.prod(scale for scale, applies in scales if applies)
    return round(score / HIGHEST / math.pow(len(step.shifts), CROWDING), 3)
