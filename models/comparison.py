"""Two versions of a model, on labels that neither learnt from and on the same text."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, computed_field

from factdesk.settings import Device
from models.answers import Answer, Passage, answer
from models.evaluation import Evaluation
from models.examples import Example, Lineage, count_labels, rows_of
from models.model import model_class
from models.versions import Kind


class Line(BaseModel):
    passage: Passage
    baseline: Answer
    candidate: Answer

    @computed_field  # type: ignore[prop-decorator]
    @property
    def differs(self) -> bool:
        return self.baseline.label != self.candidate.label


class Comparison(BaseModel):
    """`labels` counts those scored on; with none, there are no evaluations."""

    labels: int
    labels_left_out: int
    baseline: Evaluation | None
    candidate: Evaluation | None
    lines: list[Line]

    def scores(self) -> dict[str, tuple[float, float]]:
        """The baseline's and the candidate's value of each score."""
        if self.baseline is None or self.candidate is None:
            return {}
        return {
            name: (score, self.candidate.scores[name])
            for name, score in self.baseline.scores.items()
        }


def compare(
    kind: Kind,
    folders: tuple[Path | None, Path | None],
    labelled: Sequence[Example],
    sample: Sequence[Example],
    *,
    device: Device,
) -> Comparison:
    """`folders` hold the baseline and the candidate, and `sample` is shown side by side."""
    baseline, candidate = (model_class(kind).load(folder, device=device) for folder in folders)
    learnt = {key for model in (baseline, candidate) for key in Lineage.of(model.manifest).learnt}
    unseen = [example for example in labelled if example.key not in learnt]
    answers = zip(
        answer(baseline, rows_of(sample)), answer(candidate, rows_of(sample)), strict=True
    )
    return Comparison(
        labels=count_labels(unseen),
        labels_left_out=count_labels(labelled) - count_labels(unseen),
        baseline=baseline.evaluate(rows_of(unseen)) if unseen else None,
        candidate=candidate.evaluate(rows_of(unseen)) if unseen else None,
        lines=[
            Line(passage=passage, baseline=old, candidate=new)
            for (passage, old), (_, new) in answers
        ],
    )
