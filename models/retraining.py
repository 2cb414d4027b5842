"""A new version from the live one and the annotators' labels, for any kind of model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from factdesk.errors import FactdeskError
from factdesk.settings import Device
from models.embeddings import SHIPPED
from models.model import model_class
from models.progress import OnProgress
from models.row_readers import READERS
from models.versions import Kind, read_manifest

LEAST_LABELS = 10
HELD_OUT = "held-out labels"


class TooFewLabelsError(FactdeskError):
    code = "too_few_labels"


@dataclass(frozen=True, slots=True)
class Lesson:
    """Rows to learn from, rows to be scored on, and unlabelled rows whose answers should stay."""

    kind: Kind
    taught: list[BaseModel]
    held_out: list[BaseModel]
    rehearsal: list[BaseModel]

    @classmethod
    def plan(cls, kind: Kind, labelled: Sequence[BaseModel], results: Sequence[BaseModel]) -> Self:
        reader = READERS[kind]
        taught = [row for row in labelled if not reader.is_held_out(row)]
        held_out = [row for row in labelled if reader.is_held_out(row)]
        if (count := reader.count_labels(taught)) < LEAST_LABELS:
            raise TooFewLabelsError(
                f"Retraining the {kind} takes {LEAST_LABELS} labels to learn from, and there are "
                f"{count}, with {reader.count_labels(held_out)} more held out for comparing."
            )
        # Rehearsing the old answer on a labelled row would work against its label.
        known = set(map(reader.digest, labelled))
        rehearsal = {reader.digest(row): row for row in results}
        return cls(
            kind, taught, held_out, [rehearsal[key] for key in rehearsal if key not in known]
        )


def retrain(
    lesson: Lesson, live: Path | None, out: Path, progress: OnProgress, *, device: Device
) -> None:
    """Write the new version to `out`, and see that it runs."""
    model_type = model_class(lesson.kind)
    parent = read_manifest(live or SHIPPED / lesson.kind)
    model_type.retrain(live, lesson.taught, lesson.rehearsal, out, progress, device=device)
    learnt = sorted({*parent.learnt, *map(READERS[lesson.kind].digest, lesson.taught)})
    read_manifest(out).model_copy(update={"parent": parent.name, "learnt": learnt}).write(out)
    model_type.record_scores(out, {HELD_OUT: lesson.held_out} if lesson.held_out else {})
