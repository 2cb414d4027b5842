import pytest
import torch
from torch import nn

from models import training
from models.training import Checkpoint, fit

STEPS = 20


class CancelledError(Exception):
    pass


def train(*, progress=lambda _: None, checkpoint=None, rates=None):
    torch.manual_seed(0)
    network = nn.Sequential(nn.Linear(2, 16), nn.Dropout(0.1), nn.Linear(16, 1))
    fit(
        network,
        list(torch.randn(STEPS, 32, 2)),
        lambda batch: (network(batch) - batch[:, :1]).square().mean(),
        stage="test",
        learning_rates=rates or {"": 0.03},
        seed=1,
        progress=progress,
        checkpoint=checkpoint,
    )
    return network


def test_progress_counts_the_steps_and_the_loss_falls():
    reports = []
    train(progress=reports.append)
    assert [(report.step, report.total) for report in reports] == [
        (step + 1, STEPS) for step in range(STEPS)
    ]
    assert reports[-1].loss < reports[0].loss / 5


def test_a_cancelled_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "CHECKPOINT_SECONDS", -1)

    def cancel(report):
        if report.step == 7:
            raise CancelledError

    with pytest.raises(CancelledError):
        train(progress=cancel, checkpoint=Checkpoint(tmp_path, "test", "recipe"))
    resumed_reports, other_reports = [], []
    train(progress=other_reports.append, checkpoint=Checkpoint(tmp_path, "test", "other recipe"))
    resumed = train(
        progress=resumed_reports.append, checkpoint=Checkpoint(tmp_path, "test", "recipe")
    )
    assert (resumed_reports[0].step, other_reports[0].step) == (8, 1)
    torch.testing.assert_close(resumed.state_dict(), train().state_dict(), rtol=0, atol=0)


def test_the_longest_matching_name_sets_the_rate():
    slow, fast = train(rates={"": 0.01, "0.": 0}), train(rates={"": 0.03, "0.": 0})
    assert torch.equal(slow[0].weight, fast[0].weight)
    assert not torch.equal(slow[2].weight, fast[2].weight)
