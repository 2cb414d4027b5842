"""What training and retraining share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from pydantic import BaseModel
from torch import Tensor

from models.embeddings import pad
from models.export import save_version
from models.judge.inputs import EncodedPair, as_batch, encode_pair, encode_texts
from models.judge.model import READER
from models.judge.network import Network
from models.judge.pairs import PairRow
from models.runtime import WHOLE_NETWORK


def judge_pairs(network: Network, pairs: Sequence[EncodedPair]) -> Tensor:
    device = next(network.parameters()).device
    batch = {name: torch.tensor(array).to(device) for name, array in as_batch(pairs).items()}
    logits: Tensor = network(**batch)
    return logits


def save_judge(network: Network, out: Path, settings: BaseModel, data: Mapping[str, int]) -> None:
    rows = [PairRow(claim="It opened in 1999.", evidence=text) for text in ("opened: 1999", "No")]
    examples = {
        WHOLE_NETWORK: as_batch([encode_pair(*row.wordings()) for row in rows]),
        READER: {"ids": pad(encode_texts([row.evidence for row in rows]))},
    }
    save_version(
        network,
        out,
        kind="judge",
        examples=examples,
        config=network.config,
        training=settings,
        data=data,
    )
