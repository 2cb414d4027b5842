"""Two versions of a model, on labels that neither learnt from and on the same text."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, computed_field

from factdesk.settings import Device
from models.evaluation import Evaluation
from models.model import model_class
from models.row_readers import READERS, Answer, Passage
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
    labelled: Sequence[BaseModel],
    sample: Sequence[BaseModel],
    *,
    device: Device,
) -> Comparison:
    """`folders` hold the baseline and the candidate, and `sample` is shown side by side."""
    reader = READERS[kind]
    baseline, candidate = (model_class(kind).load(folder, device=device) for folder in folders)
    learnt = {*baseline.manifest.learnt, *candidate.manifest.learnt}
    unseen = [row for row in labelled if reader.digest(row) not in learnt]
    passages = [passage for row in sample for passage in reader.passages(row)]
    answers = reader.answers(baseline, sample), reader.answers(candidate, sample)
    return Comparison(
        labels=reader.count_labels(unseen),
        labels_left_out=reader.count_labels(labelled) - reader.count_labels(unseen),
        baseline=baseline.evaluate(unseen) if unseen else None,
        candidate=candidate.evaluate(unseen) if unseen else None,
        lines=[
            Line(passage=passage, baseline=old, candidate=new)
            for passage, old, new in zip(passages, *answers, strict=True)
        ],
    )
