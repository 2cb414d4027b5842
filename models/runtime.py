"""Choose where a version runs, and feed it batches with little padding."""

import ctypes
import importlib.util
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, Protocol

import numpy as np

from factdesk.settings import Device
from models.embeddings import pad
from models.versions import ModelError, Version
from models.weights import Array

type Batch = Mapping[str, Array]

WHOLE_NETWORK = "network"


class Runner(Protocol):
    """Runs a network. Its inputs, named as in `forward`, and its output have the batch first."""

    device: str
    batch_tokens: int
    """The size of batch, in tokens, that suits the device."""

    def run(self, batches: Iterable[Batch], *, part: str = WHOLE_NETWORK) -> list[Array]:
        """The output for each batch, from the whole network or its submodule `part`."""


def choose_device(device: Device) -> Literal["cpu", "cuda"]:
    if device != "cpu" and _cuda_works():
        return "cuda"
    if device == "cuda":
        raise ModelError(
            "FACTDESK_DEVICE is cuda, which needs an NVIDIA GPU, its driver and the gpu extra."
        )
    return "cpu"


def open_runner(version: Version, device: Device) -> Runner:
    chosen = choose_device(device)
    if chosen == "cpu" and importlib.util.find_spec("onnxruntime"):
        from models.onnx_runner import OnnxRunner

        return OnnxRunner(version)
    from models.torch_runner import TorchRunner

    return TorchRunner(version, chosen)


def group_by_length(lengths: Sequence[int], *, tokens: int) -> Iterator[list[int]]:
    """Indexes of rows of about one length, in groups of at most `tokens` once padded."""
    group: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if group and (len(group) + 1) * lengths[index] > tokens:
            yield group
            group = []
        group.append(index)
    if group:
        yield group


def run_by_length(
    runner: Runner, rows: Sequence[Sequence[int]], *, part: str = WHOLE_NETWORK
) -> Array:
    """The outputs, in order, of a network whose one input is `ids`, for one row or more."""
    groups = list(group_by_length([len(row) for row in rows], tokens=runner.batch_tokens))
    batches = ({"ids": pad([rows[index] for index in group])} for group in groups)
    outputs: Array = np.concatenate(runner.run(batches, part=part))
    return outputs[np.argsort(np.concatenate(groups))]


def _cuda_works() -> bool:
    # Asking torch takes seconds and 500 MB, so the driver is asked first.
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    if driver.cuInit(0) != 0 or not all(map(importlib.util.find_spec, ["torch", "transformers"])):
        return False
    import torch

    return torch.cuda.is_available()
