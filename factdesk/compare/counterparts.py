"""Sets each quantity of one text beside the quantity of another that it most likely answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from factdesk.quantities.agreement import agree, comparable, difference, within_bound
from factdesk.quantities.values import Amount, Quantity


class Relation(Enum):
    AGREES = auto()
    WITHIN_BOUND = auto()
    OUTSIDE_BOUND = auto()
    LOWER = auto()
    HIGHER = auto()
    ALONE = auto()


@dataclass(frozen=True, slots=True)
class Counterpart:
    quantity: Quantity
    other: Quantity | None
    relation: Relation

    @property
    def holds(self) -> bool:
        return self.relation in (Relation.AGREES, Relation.WITHIN_BOUND)

    @property
    def differs(self) -> bool:
        return self.other is not None and not self.holds


def counterparts(quantities: Sequence[Quantity], others: Sequence[Quantity]) -> list[Counterpart]:
    """One for each of `quantities`. A value that agrees with one of them answers no other."""
    free = [other for other in others if not any(agree(each, other) for each in quantities)]
    return [_counterpart(quantity, others, free) for quantity in quantities]


def _counterpart(
    quantity: Quantity, others: Sequence[Quantity], free: Sequence[Quantity]
) -> Counterpart:
    agreeing = [other for other in others if agree(quantity, other)]
    rivals = agreeing or [other for other in free if comparable(quantity, other)]
    if not rivals:
        return Counterpart(quantity, None, Relation.ALONE)
    other = min(rivals, key=lambda rival: _distance(quantity, rival))
    within = within_bound(quantity, other)
    if within is not None:
        relation = Relation.WITHIN_BOUND if within else Relation.OUTSIDE_BOUND
    elif agreeing:
        relation = Relation.AGREES
    else:
        relation = Relation.LOWER if difference(quantity, other) > 0 else Relation.HIGHER
    return Counterpart(quantity, other, relation)


def _distance(quantity: Quantity, other: Quantity) -> tuple[bool, float]:
    return _sort(quantity) != _sort(other), abs(difference(quantity, other))


def _sort(quantity: Quantity) -> str:
    return quantity.unit.dimension if isinstance(quantity, Amount) else type(quantity).__name__
