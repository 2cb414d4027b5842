"""Whether two quantities say the same."""

import math
import operator

from factdesk.quantities.values import NUMBER, RANK, Amount, Date, Qualifier, Quantity, Score

# Shares of a value. "About 650" reaches the first of these, "about 20,000" the second.
ABOUT_AT_LEAST, ABOUT_AT_MOST = 0.05, 0.15
ROUNDING = 0.02
CONVERSION = 0.005

_BOUNDS = {
    Qualifier.OVER: operator.gt,
    Qualifier.UNDER: operator.lt,
    Qualifier.AT_LEAST: operator.ge,
    Qualifier.AT_MOST: operator.le,
}


def comparable(one: Quantity, other: Quantity) -> bool:
    """Whether the two could measure the same thing. A bare number may have lost its unit."""
    match one, other:
        case Amount(), Amount():
            return one.unit.dimension == other.unit.dimension or NUMBER in (one.unit, other.unit)
        case Date(), Date():
            return bool((one.year and other.year) or (one.month and other.month))
        case (Score(), Amount() as amount) | (Amount() as amount, Score()):
            return amount.unit == NUMBER
    return isinstance(one, Score) and isinstance(other, Score)


def agree(one: Quantity, other: Quantity) -> bool:
    """Whether a reader would take the two for one value, given their wording and precision.

    A bound counts as a value near it: "at least 12" does not agree with 45. See `within_bound`.
    """
    match one, other:
        case Amount(), Amount():
            return comparable(one, other) and _amounts_agree(one, other)
        case Date(), Date():
            return comparable(one, other) and _dates_agree(one, other)
        case Score(), Score():
            return sorted(one.parts) in (sorted(other.parts), sorted(other.parts[:2])) or (
                sorted(one.parts[:2]) == sorted(other.parts)
            )
        case (Score() as score, Amount() as amount) | (Amount() as amount, Score() as score):
            return amount.unit != RANK and amount.value in score.parts
        case (Date() as date, Amount() as amount) | (Amount() as amount, Date() as date):
            # "1972" may have been a count after all.
            return amount.unit != RANK and not date.month and amount.value == date.year
    return False


def within_bound(bound: Quantity, other: Quantity) -> bool | None:
    """Whether `other` meets a bound such as "more than 50"; None if there is no such question."""
    if not (isinstance(bound, Amount) and isinstance(other, Amount) and comparable(bound, other)):
        return None
    if bound.qualifier not in _BOUNDS:
        return None
    value = other.value * _conversion(other, bound)
    if value == bound.value and other.qualifier == bound.qualifier:
        return True
    return bool(_BOUNDS[bound.qualifier](value, bound.value))


def difference(one: Quantity, other: Quantity) -> float:
    """How far `other` lies above (positive) or below `one`, to pick the nearest of several.

    Amounts differ by the logarithm of their ratio, and dates by centuries.
    """
    match one, other:
        case Amount(), Amount():
            return math.asinh(other.value * _conversion(other, one)) - math.asinh(one.value)
        case Date(), Date():
            parts = zip(_parts(one), _parts(other), (1, 12, 366), strict=True)
            return sum((b - a) / per_year for a, b, per_year in parts if a and b) / 100
    return 0.0


def _conversion(source: Amount, target: Amount) -> float:
    same_dimension = source.unit.dimension == target.unit.dimension
    return source.unit.factor / target.unit.factor if same_dimension else 1.0


def _amounts_agree(one: Amount, other: Amount) -> bool:
    low, high = _interval(one)
    other_low, other_high = _interval(other)
    conversion = _conversion(other, one)
    if conversion != 1:
        slack = CONVERSION * max(abs(one.value), abs(other.value * conversion))
        return low - slack <= other_high * conversion and other_low * conversion <= high + slack
    # Infoboxes give heights as bare metres or centimetres.
    if {one.unit.dimension, other.unit.dimension} == {"length", "number"} and any(
        math.isclose(one.value * slip, other.value) for slip in (100, 0.01)
    ):
        return True
    return low <= other.value <= high or other_low <= one.value <= other_high


def _interval(amount: Amount) -> tuple[float, float]:
    """The values that a writer might have put this way."""
    value, size = amount.value, abs(amount.value)
    if amount.until is not None:
        return value - amount.step / 2, amount.until + amount.step / 2
    place = _last_place(amount)
    near = max(ABOUT_AT_LEAST * size, min(place / 2, ABOUT_AT_MOST * size), amount.step / 2)
    match amount.qualifier:
        case Qualifier.ABOUT:
            return value - near, value + near
        case Qualifier.JUST_OVER:
            return value, value + max(near, amount.step * 0.99)
        case Qualifier.JUST_UNDER:
            return value - max(near, amount.step * 0.99), value
        case Qualifier.OVER | Qualifier.AT_LEAST:
            return value, value + min(place * 0.99, size / 2)
        case Qualifier.UNDER | Qualifier.AT_MOST:
            return value - min(place * 0.99, size / 4), value
    rounding = max(amount.step * 0.501, min(place / 2, ROUNDING * size) if size >= 1000 else 0)
    return value - rounding, value + rounding


def _last_place(amount: Amount) -> float:
    """The worth of the last digit that is not a trailing zero."""
    place = amount.step
    while place >= 1 and amount.value and amount.value % (place * 10) == 0:
        place *= 10
    return place


def _dates_agree(one: Date, other: Date) -> bool:
    if one.year and other.year and (one.last_year or other.last_year):
        last, other_last = one.last_year or one.year, other.last_year or other.year
        # One period must hold the other: 2001–02 and 2002–03 share a year but are two seasons.
        return (one.year <= other.year and other_last <= last) or (
            other.year <= one.year and last <= other_last
        )
    return all(a == b for a, b in zip(_parts(one), _parts(other), strict=True) if a and b)


def _parts(date: Date) -> tuple[int | None, int | None, int | None]:
    return date.year, date.month, date.day
