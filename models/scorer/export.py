"""Write a scorer as a model version."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from models.embeddings import END, START, pad
from models.export import save_version
from models.runtime import Batch
from models.scorer.network import Network


def save_scorer(network: Network, out: Path, training: BaseModel, data: Mapping[str, int]) -> None:
    vectors = np.zeros((2, 3, network.sentences.cnn.size), dtype=np.float32)
    examples: dict[str, Batch] = {
        "sentences": {"ids": pad([[START, *range(5, 12), END], [START, END]])},
        "stories": {"vectors": vectors, "lengths": np.array([3, 2], dtype=np.int64)},
    }
    save_version(
        network,
        out,
        kind="scorer",
        examples=examples,
        config=network.config,
        training=training,
        data=data,
    )
