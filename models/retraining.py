"""A new version from the live one and the annotators' labels, for any kind of model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from factdesk.errors import FactdeskError
from factdesk.settings import Device
from models.embeddings import SHIPPED
from models.examples import Example, Lineage, count_labels, rows_of
from models.model import model_class
from models.progress import OnProgress
from models.versions import Kind, read_manifest

LEAST_LABELS = 10
HELD_OUT = "held-out labels"


class TooFewLabelsError(FactdeskError):
    code = "too_few_labels"


@dataclass(frozen=True, slots=True)
class Lesson:
    """Rows to learn from, rows to be scored on, and unlabelled rows whose answers should stay."""

    kind: Kind
    taught: list[Example]
    held_out: list[Example]
    rehearsal: list[Example]

    @classmethod
    def plan(cls, kind: Kind, labelled: Sequence[Example], results: Sequence[Example]) -> Self:
        taught = [example for example in labelled if not example.held_out]
        held_out = [example for example in labelled if example.held_out]
        if count_labels(taught) < LEAST_LABELS:
            raise TooFewLabelsError(
                f"Retraining the {kind} takes {LEAST_LABELS} labels to learn from. There are "
                f"{count_labels(taught)}, and {count_labels(held_out)} held out for comparing."
            )
        # Rehearsing the old answers to something labelled would work against its labels.
        known = {example.key for example in labelled}
        rehearsal = {example.key: example for example in results if example.key not in known}
        return cls(kind, taught, held_out, list(rehearsal.values()))


def retrain(
    lesson: Lesson, live: Path | None, out: Path, progress: OnProgress, *, device: Device
) -> None:
    """Write the new version to `out`, and see that it runs."""
    model_type = model_class(lesson.kind)
    parent = read_manifest(live or SHIPPED / lesson.kind)
    taught, rehearsal = rows_of(lesson.taught), rows_of(lesson.rehearsal)
    model_type.retrain(live, taught, rehearsal, out, progress, device=device)
    learnt = {*Lineage.of(parent).learnt, *(example.key for example in lesson.taught)}
    manifest = read_manifest(out)
    manifest.training |= Lineage(parent=parent.name, learnt=sorted(learnt)).model_dump()
    manifest.write(out)
    model_type.record_scores(out, {HELD_OUT: rows_of(lesson.held_out)} if lesson.held_out else {})
