"""Teach a judge annotators' labels without its forgetting the rest."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from factdesk.errors import InvalidInputError
from factdesk.settings import Device
from models.judge.examples.relations import relation_pairs
from models.judge.examples.values import STAND_IN_NAMES
from models.judge.inputs import mark_pair
from models.judge.learning import (
    Example,
    Schedule,
    as_examples,
    load_comparer,
    save_comparer,
    teach,
)
from models.judge.model import Judge
from models.judge.pairs import PairRow
from models.judge.readings import read
from models.progress import OnProgress
from models.versions import read_version

SCHEDULE = Schedule(epochs=8, batch=16, rate=3e-4, smoothing=0, weight_decay=0)
REHEARSED_PER_LABEL = 4
FEWEST_REHEARSED = 100


def retrain(
    live: Path,
    labelled: Sequence[PairRow],
    rehearsal: Sequence[PairRow],
    out: Path,
    progress: OnProgress,
    *,
    device: Device,
) -> None:
    """Only the comparer learns, so the same passages are found as before."""
    taught = as_examples(labelled)
    if not taught:
        raise InvalidInputError("There are no labelled pairs to learn from.")
    judge = Judge.load(live, device=device)
    kept = _present_answers(
        judge, rehearsal, max(REHEARSED_PER_LABEL * len(taught), FEWEST_REHEARSED)
    )
    parent = read_version(live, "judge")
    comparer = load_comparer(parent)
    readings = read(judge.runner, (side.text for pair, _ in taught + kept for side in pair))
    teach(comparer, taught + kept, readings, SCHEDULE, progress)
    save_comparer(
        parent, comparer, out, SCHEDULE, {"labelled": len(taught), "rehearsed": len(kept)}
    )


def _present_answers(judge: Judge, rehearsal: Sequence[PairRow], count: int) -> list[Example]:
    """Half of the pairs are the site's, if it has them; the rest are made up as in training."""
    own = Random(SCHEDULE.seed).sample(rehearsal, min(len(rehearsal), count // 2))
    made_up = relation_pairs(STAND_IN_NAMES, count - len(own), SCHEDULE.seed)
    pairs = [row.wordings() for row in own + made_up]
    return [
        (mark_pair(*pair), verdict) for pair, verdict in zip(pairs, judge.judge(pairs), strict=True)
    ]
