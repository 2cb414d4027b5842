"""How well the annotators agree, and how often they agree with the model."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from factdesk.review.content import LABELS, Kind
from factdesk.store.review import Answer, Item, Sample

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Agreement:
    """`share` is the chance that a second annotator repeats an answer.

    Krippendorff's `alpha` is None where every answer is the same, which leaves it undefined.
    """

    items: int
    share: float
    alpha: float | None


@dataclass(frozen=True, slots=True)
class Accuracy:
    """An estimate with its 95% interval."""

    items: int
    estimate: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Quality:
    settled: dict[str, int]
    overall: Agreement | None
    by_label: dict[str, Agreement]
    # The model with the latest results comes first.
    accuracy: dict[str, Accuracy]


def measure(session: Session, kind: Kind) -> Quality:
    units = _double_answers(session, kind)
    used = {label for unit in units for label in unit}
    return Quality(
        settled=count_settled(session, kind),
        overall=agreement(units) if units else None,
        by_label={label: agreement_on(label, units) for label in LABELS[kind] if label in used},
        accuracy={model: accuracy(marks) for model, marks in _sample_marks(session, kind).items()},
    )


def count_settled(session: Session, kind: Kind) -> dict[str, int]:
    query = select(Item.label, func.count()).filter_by(kind=kind).group_by(Item.label)
    counts = dict(session.execute(query).all())
    return {label: counts.get(label, 0) for label in LABELS[kind]}


def agreement(units: Sequence[Sequence[str]]) -> Agreement:
    """Each unit is the two or more answers to one item."""
    repeats = [_repeated(label, unit) for unit in units for label in unit]
    return Agreement(len(units), fmean(repeats), _alpha(units))


def agreement_on(label: str, units: Sequence[Sequence[str]]) -> Agreement:
    """Agreement on whether this label applies."""
    repeats = [_repeated(label, unit) for unit in units for given in unit if given == label]
    alpha = _alpha([[given == label for given in unit] for unit in units])
    return Agreement(sum(label in unit for unit in units), fmean(repeats), alpha)


def accuracy(marks: Sequence[tuple[float, float]]) -> Accuracy:
    """From (mark, weight) pairs: a Wilson interval at Kish's effective sample size."""
    values, weights = zip(*marks, strict=True)
    estimate = fmean(values, weights)
    size = sum(weights) ** 2 / math.sumprod(weights, weights)
    pull = Z_95**2 / size
    centre = (estimate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (max(estimate * (1 - estimate), 0) + pull / 4)) / (1 + pull)
    return Accuracy(len(marks), estimate, max(centre - reach, 0), min(centre + reach, 1))


def _repeated(label: str, unit: Sequence[str]) -> float:
    return (unit.count(label) - 1) / (len(unit) - 1)


def _alpha(units: Sequence[Sequence[object]]) -> float | None:
    if len({label for unit in units for label in unit}) < 2:
        return None
    # NLTK is slow to load, and only this page needs it.
    from nltk.metrics.agreement import AnnotationTask

    data = [(who, at, label) for at, unit in enumerate(units) for who, label in enumerate(unit)]
    return float(AnnotationTask(data).alpha())


def _double_answers(session: Session, kind: Kind) -> list[list[str]]:
    query = select(Answer.item_key, Answer.label).join(Item)
    units = defaultdict(list)
    for key, label in session.execute(query.where(Item.kind == kind, Item.answer_count > 1)):
        if label is not None:
            units[key].append(label)
    return list(units.values())


def _sample_marks(session: Session, kind: Kind) -> dict[str, list[tuple[float, float]]]:
    """A disputed item earns the share of its answers that agree, so that hard ones stay in."""
    agrees = Answer.label == Sample.suggestion
    agreeing = select(func.count()).where(Answer.item_key == Sample.item_key, agrees)
    query = (
        select(Sample, Item.label, Item.answer_count, agreeing.scalar_subquery())
        .join(Item)
        .where(Item.kind == kind, Sample.reached, Item.label.is_not(None) | Item.disputed)
        .order_by(Sample.analysed_at.desc())
    )
    marks = defaultdict(list)
    for sample, label, answers, agreed in session.execute(query):
        mark = agreed / answers if label is None else float(label == sample.suggestion)
        marks[sample.model].append((mark, sample.weight))
    return marks
