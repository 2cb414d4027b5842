"""Teach a judge annotators' labels without its forgetting the rest."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from random import Random

import torch
from pydantic import BaseModel
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot

from factdesk.errors import InvalidInputError
from factdesk.settings import Device
from models.judge.examples.relations import relation_lessons
from models.judge.examples.values import STAND_IN_NAMES
from models.judge.inputs import EncodedPair, encode_pair
from models.judge.learning import judge_pairs, save_judge
from models.judge.network import Network
from models.judge.pairs import LABELS, PairRow
from models.progress import OnProgress
from models.runtime import choose_device
from models.torch_runner import load_network
from models.training import fit
from models.versions import read_version


class Retraining(BaseModel, frozen=True):
    """Each batch has as many rehearsed pairs as labelled ones."""

    parent: str
    seed: int = 0
    epochs: int = 4
    batch_labelled: int = 8
    encoder_rate: float = 5e-5
    head_rate: float = 3e-4


def retrain(
    live: Path,
    labelled: Sequence[PairRow],
    rehearsal: Sequence[PairRow],
    out: Path,
    progress: OnProgress,
    *,
    device: Device,
) -> None:
    """The reader stays as it is, so the same passages are found as before."""
    taught = [
        (encode_pair(*row.wordings()), one_hot(torch.tensor(LABELS.index(row.label)), len(LABELS)))
        for row in labelled
        if row.label
    ]
    if not taught:
        raise InvalidInputError("There are no labelled pairs to learn from.")
    version = read_version(live, "judge")
    settings = Retraining(parent=version.manifest.name)
    network = load_network(version).to(choose_device(device))
    assert isinstance(network, Network)
    rng = Random(settings.seed)
    kept = _present_answers(network, _rehearsed(rehearsal, 2 * len(taught), rng), settings)
    batches = [
        [*some, *rng.choices(kept, k=len(some))]
        for _ in range(settings.epochs)
        for some in batched(rng.sample(taught, len(taught)), settings.batch_labelled, strict=False)
    ]

    def loss_of(batch: Sequence[tuple[EncodedPair, Tensor]]) -> Tensor:
        logits = judge_pairs(network, [pair for pair, _ in batch])
        return cross_entropy(logits, torch.stack([target for _, target in batch]).to(logits))

    fit(
        network,
        batches,
        loss_of,
        stage="retraining",
        learning_rates={"upper": settings.encoder_rate, "head": settings.head_rate},
        seed=settings.seed,
        progress=progress,
    )
    save_judge(network, out, settings, {"labelled": len(taught), "rehearsed": len(kept)})


def _rehearsed(rehearsal: Sequence[PairRow], count: int, rng: Random) -> list[PairRow]:
    """Half from the site, if it has them, and the rest made up as in the first training."""
    own = rng.sample(rehearsal, min(len(rehearsal), count // 2))
    return own + relation_lessons(STAND_IN_NAMES, count - len(own), rng.getrandbits(32)).pairs


def _present_answers(
    network: Network, rows: Sequence[PairRow], settings: Retraining
) -> list[tuple[EncodedPair, Tensor]]:
    pairs = [encode_pair(*row.wordings()) for row in rows]
    with torch.no_grad():
        answers = [
            judge_pairs(network, some).softmax(-1).cpu()
            for some in batched(pairs, settings.batch_labelled, strict=False)
        ]
    return list(zip(pairs, torch.cat(answers), strict=True))
