"""What training and retraining share."""

import datetime as dt
from collections.abc import Mapping, Sequence
from itertools import batched
from pathlib import Path
from random import Random

import numpy as np
import safetensors.numpy
import torch
from pydantic import BaseModel, NonNegativeFloat, PositiveFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import cross_entropy

from models.embeddings import WIDTH, pad
from models.export import save_version
from models.judge.inputs import MarkedPair, as_batch, mark_pair, token_ids
from models.judge.model import COMPARER
from models.judge.network import Comparer, Config, Network
from models.judge.pairs import LABELS, PairRow
from models.judge.readings import READER
from models.progress import OnProgress
from models.torch_runner import get_weights, set_weights
from models.training import fit
from models.versions import WEIGHTS_FILE, Version, checksum
from models.weights import Array, narrow, widen

BATCHES_SORTED_TOGETHER = 30

_PREFIX = f"{COMPARER}."

type Example = tuple[MarkedPair, Sequence[float]]


class Schedule(BaseModel, frozen=True, extra="forbid"):
    seed: int = 0
    epochs: PositiveInt
    batch: PositiveInt
    rate: PositiveFloat
    smoothing: NonNegativeFloat = 0.03
    weight_decay: NonNegativeFloat = 0.1


def compare_pairs(
    comparer: Comparer, pairs: Sequence[MarkedPair], readings: Mapping[str, Array]
) -> Tensor:
    device = next(comparer.parameters()).device
    batch = as_batch(pairs, readings)
    logits: Tensor = comparer(**{name: torch.from_numpy(batch[name]).to(device) for name in batch})
    return logits.float()


def export_judge(network: Network, out: Path, settings: BaseModel) -> None:
    pair: dict[str, Array] = {}
    for name, tokens in ("claim", 5), ("evidence", 7):
        pair[name] = np.ones((2, tokens, WIDTH), np.float32)
        pair[f"{name}_marks"] = np.zeros((2, tokens), np.int64)
    examples = {READER: {"ids": pad([token_ids("It opened."), token_ids("No")])}, COMPARER: pair}
    save_version(
        network,
        out,
        kind="judge",
        examples=examples,
        config=network.config,
        training=settings,
        data={},
    )


def load_comparer(version: Version) -> Comparer:
    stored = safetensors.numpy.load(version.files[WEIGHTS_FILE])
    own = {
        name.removeprefix(_PREFIX): array
        for name, array in stored.items()
        if name.startswith(_PREFIX)
    }
    comparer = Comparer(Config.model_validate(version.manifest.config))
    set_weights(comparer, widen(own))
    return comparer


def save_comparer(
    parent: Version, comparer: Comparer, out: Path, settings: BaseModel, data: Mapping[str, int]
) -> None:
    """Write `parent` with another comparer. Its graphs still fit, as no weight moves."""
    own = narrow({_PREFIX + name: array for name, array in get_weights(comparer).items()})
    stored = safetensors.numpy.load(parent.files[WEIGHTS_FILE]) | own
    files = parent.files | {WEIGHTS_FILE: safetensors.numpy.save(stored)}
    out.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (out / name).write_bytes(content)
    checksums = {name: checksum(content) for name, content in files.items()}
    changes = {
        "name": f"judge-{checksums[WEIGHTS_FILE][:8]}",
        "created": dt.datetime.now(dt.UTC).replace(microsecond=0),
        "training": settings.model_dump(mode="json"),
        "data": dict(data),
        "scores": {},
        "checksums": checksums,
    }
    parent.manifest.model_copy(update=changes).write(out)


def teach(
    comparer: Comparer,
    examples: Sequence[Example],
    readings: Mapping[str, Array],
    schedule: Schedule,
    progress: OnProgress,
) -> None:
    """Each example is a pair with the probability that each label should get."""

    def loss_of(batch: Sequence[Example]) -> Tensor:
        # The network is too small to gain from half precision, and its similarities lose by it.
        with torch.autocast(next(comparer.parameters()).device.type, enabled=False):
            logits = compare_pairs(comparer, [pair for pair, _ in batch], readings)
        targets = torch.tensor([target for _, target in batch]).to(logits)
        return cross_entropy(logits, targets, label_smoothing=schedule.smoothing)

    rng = Random(schedule.seed)
    batches = []
    for _ in range(schedule.epochs):
        shuffled = rng.sample(examples, len(examples))
        epoch = [
            batch
            for some in batched(shuffled, schedule.batch * BATCHES_SORTED_TOGETHER, strict=False)
            for batch in batched(sorted(some, key=_length), schedule.batch, strict=False)
        ]
        batches += rng.sample(epoch, len(epoch))
    fit(
        comparer,
        batches,
        loss_of,
        stage="judge",
        learning_rates={"": schedule.rate},
        seed=schedule.seed,
        progress=progress,
        weight_decay=schedule.weight_decay,
    )


def as_examples(rows: Sequence[PairRow]) -> list[Example]:
    return [
        (mark_pair(*row.wordings()), [float(label == row.label) for label in LABELS])
        for row in rows
        if row.label
    ]


def _length(example: Example) -> float:
    claim, evidence = example[0]
    return len(evidence.marks) + len(claim.marks) / 2
