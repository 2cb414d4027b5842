import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models.embeddings import SHIPPED
from models.runtime import choose_device, group_by_length
from models.scorer.network import SentenceReader
from models.torch_runner import TorchRunner
from models.versions import ModelError, read_version

without_gpu = pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")


@given(st.lists(st.integers(1, 40)), st.integers(1, 100))
def test_groups_hold_every_row_once_and_keep_to_their_size(lengths, tokens):
    groups = list(group_by_length(lengths, tokens=tokens))
    assert sorted(index for group in groups for index in group) == list(range(len(lengths)))
    for group in groups:
        assert len(group) == 1 or len(group) * max(lengths[index] for index in group) <= tokens


@without_gpu
def test_asking_for_a_missing_gpu_says_what_is_needed():
    with pytest.raises(ModelError, match="NVIDIA GPU"):
        choose_device("cuda")


@without_gpu
def test_serving_on_a_cpu_imports_no_torch():
    pytest.importorskip("onnxruntime")
    code = "import sys, models.scorer.model as m; m.Scorer.load(); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_batch_too_big_for_the_memory_is_run_in_pieces(monkeypatch):
    runner = TorchRunner(read_version(SHIPPED / "scorer", "scorer"), "cpu")
    batch = {"ids": np.arange(100, 142).reshape(7, 6)}
    [whole] = runner.run([batch], part="sentences")
    forward, room = SentenceReader.forward, 2

    def cramped(self, ids):
        if len(ids) > room:
            raise torch.OutOfMemoryError
        return forward(self, ids)

    monkeypatch.setattr(SentenceReader, "forward", cramped)
    np.testing.assert_allclose(runner.run([batch], part="sentences")[0], whole, atol=1e-4)
    room = 0
    with pytest.raises(torch.OutOfMemoryError):
        runner.run([batch], part="sentences")
