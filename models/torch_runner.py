"""Serve a version with torch: in half precision on CUDA, or where ONNX Runtime is missing."""

import pkgutil
import threading
from collections.abc import Iterable, Mapping
from typing import Literal

import numpy as np
import safetensors.numpy
import torch
from torch import nn

from models.runtime import WHOLE_NETWORK, Batch
from models.versions import WEIGHTS_FILE, Version
from models.weights import Array, widen


def load_network(version: Version) -> nn.Module:
    """A version's network with its weights widened, to serve or to train further."""
    build_network = pkgutil.resolve_name(f"models.{version.manifest.kind}.network:build_network")
    network: nn.Module = build_network(version.manifest.config)
    set_weights(network, widen(safetensors.numpy.load(version.files[WEIGHTS_FILE])))
    return network.eval()


def get_weights(network: nn.Module) -> dict[str, Array]:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def set_weights(network: nn.Module, weights: Mapping[str, Array]) -> None:
    network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})


def get_part(network: nn.Module, part: str) -> nn.Module:
    return network if part == WHOLE_NETWORK else network.get_submodule(part)


class TorchRunner:
    def __init__(self, version: Version, device: Literal["cpu", "cuda"]) -> None:
        self.device: str = device
        self.batch_tokens = 65_536 if device == "cuda" else 1024
        self._precision = torch.float16 if device == "cuda" else torch.float32
        self._network = load_network(version).to(device, self._precision)
        # One batch fills the device, so threads take turns rather than add up their memory.
        self._lock = threading.Lock()

    def run(self, batches: Iterable[Batch], *, part: str = WHOLE_NETWORK) -> list[Array]:
        module = get_part(self._network, part)
        return [self._run_in_pieces(module, batch) for batch in batches]

    def _run_in_pieces(self, module: nn.Module, batch: Batch) -> Array:
        size = len(next(iter(batch.values())))
        try:
            with self._lock, torch.inference_mode():
                inputs = {name: self._tensor(array) for name, array in batch.items()}
                output: Array = module(**inputs).float().cpu().numpy()
                return output
        except torch.OutOfMemoryError:
            if size == 1:
                raise
        # The retry is outside the handler, whose traceback holds on to the failed batch's memory.
        halves = [
            {name: array[half] for name, array in batch.items()}
            for half in (slice(size // 2), slice(size // 2, size))
        ]
        return np.concatenate([self._run_in_pieces(module, half) for half in halves])

    def _tensor(self, array: Array) -> torch.Tensor:
        tensor = torch.tensor(array, device=self.device)
        return tensor.to(self._precision) if tensor.is_floating_point() else tensor
