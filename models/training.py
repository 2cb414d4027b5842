"""The training loop of every kind."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from models.progress import OnProgress, Progress
from models.versions import checksum

WARM_UP_SHARE = 0.06
MAX_GRADIENT_NORM = 1.0
CHECKPOINT_SECONDS = 120


def fit[Batch](
    network: nn.Module,
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    *,
    stage: str,
    learning_rates: Mapping[str, float],
    seed: int,
    progress: OnProgress,
    checkpoint: Checkpoint | None = None,
    weight_decay: float = 0.01,
) -> None:
    """Take a step of AdamW on each batch, on the network's device, and leave it ready to predict.

    `learning_rates` maps the start of parameters' names to their peak rate. The longest match
    counts, and a parameter with no match, or a rate of 0, is frozen.
    """
    optimizer = _optimizer(network, learning_rates, weight_decay)
    first = checkpoint.restore(network, optimizer) if checkpoint else 0
    saved_at = time.monotonic()
    network.train()
    for step in range(first, len(batches)):
        # With a seed for each step, a resumed run draws what an unbroken one would.
        torch.manual_seed(hash((seed, step)))
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * _rate_share(step, len(batches))
        with mixed_precision(next(network.parameters()).device):
            loss = loss_of(batches[step])
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
        optimizer.step()
        done = step + 1
        if checkpoint and (
            done == len(batches) or time.monotonic() > saved_at + CHECKPOINT_SECONDS
        ):
            checkpoint.save(network, optimizer, done)
            saved_at = time.monotonic()
        progress(Progress(stage, done, len(batches), loss.item()))
    network.eval()


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 is three times as fast as float32 where the device has it, and far slower if not."""
    native = device.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


class Checkpoint:
    """The state of one stage of a run. Only a run with the same `recipe` resumes from it."""

    def __init__(self, out: Path, stage: str, recipe: str) -> None:
        self.path = out / "checkpoints" / f"{stage}-{checksum(recipe.encode())[:8]}.safetensors"

    def save(self, network: nn.Module, optimizer: torch.optim.Optimizer, steps: int) -> None:
        tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_suffix(".partial")
        copies = {name: tensor.to("cpu", copy=True) for name, tensor in tensors.items()}
        safetensors.torch.save_file(copies | {"run/steps": torch.tensor(steps)}, partial)
        partial.replace(self.path)

    def restore(self, network: nn.Module, optimizer: torch.optim.Optimizer) -> int:
        """The number of steps already taken."""
        if not self.path.exists():
            return 0
        groups = defaultdict[str, dict[str, Tensor]](dict)
        for key, tensor in safetensors.torch.load(self.path.read_bytes()).items():
            owner, _, name = key.partition("/")
            groups[owner][name] = tensor
        network.load_state_dict(groups.pop("network"))
        steps = int(groups.pop("run")["steps"])
        state = {int(index): tensors for index, tensors in groups.items()}
        optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
        return steps


def _optimizer(
    network: nn.Module, learning_rates: Mapping[str, float], weight_decay: float
) -> torch.optim.Optimizer:
    groups = defaultdict[tuple[float, float], list[Tensor]](list)
    for name, parameter in network.named_parameters():
        prefix = max(filter(name.startswith, learning_rates), key=len, default="")
        rate = learning_rates.get(prefix, 0)
        parameter.requires_grad = rate > 0
        if rate > 0:
            groups[rate, weight_decay if parameter.ndim > 1 else 0].append(parameter)
    return torch.optim.AdamW(
        [
            {"params": parameters, "peak": rate, "weight_decay": decay}
            for (rate, decay), parameters in groups.items()
        ],
        fused=True,
    )


def _rate_share(step: int, total: int) -> float:
    """Rises in a line to 1, then falls in a line towards 0."""
    warm_up = max(1, round(total * WARM_UP_SHARE))
    return min((step + 1) / warm_up, (total - step) / max(1, total - warm_up))
