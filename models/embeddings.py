"""The tokenizer and the frozen table of token vectors that all the models share."""

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from tokenizers import Tokenizer

SHIPPED = Path(__file__).parent / "shipped"
TABLE_FILE = "table.safetensors"
TOKENIZER_FILE = "tokenizer.json"

WIDTH = 384
START, PAD, END, UNKNOWN = range(4)

# Text past this many characters for each token wanted would be tokenised only to be dropped.
CHARACTERS_PER_TOKEN = 12


@dataclass(frozen=True, slots=True)
class Embeddings:
    """A token's vector is its row of `table` times its row of `scales`."""

    tokenizer: Tokenizer
    table: NDArray[np.int8]
    scales: NDArray[np.float32]
    checksum: str

    def encode(self, texts: Sequence[str], *, max_tokens: int) -> list[list[int]]:
        """The ids of each text's first tokens, without `START` and `END`."""
        heads = [text[: max_tokens * CHARACTERS_PER_TOKEN] for text in texts]
        return [encoding.ids[:max_tokens] for encoding in self.tokenizer.encode_batch_fast(heads)]


@functools.cache
def load_embeddings() -> Embeddings:
    table = (SHIPPED / "embeddings" / TABLE_FILE).read_bytes()
    tokenizer = (SHIPPED / "embeddings" / TOKENIZER_FILE).read_bytes()
    checksum = hashlib.sha256(table)
    checksum.update(tokenizer)
    arrays = safetensors.numpy.load(table)
    return Embeddings(
        Tokenizer.from_buffer(tokenizer), arrays["table"], arrays["scales"], checksum.hexdigest()
    )


def pad(rows: Sequence[Sequence[int]]) -> NDArray[np.int64]:
    """Rows of token ids as one array, filled up with `PAD` on the right."""
    ids = np.full((len(rows), max(1, *map(len, rows))), PAD, dtype=np.int64)
    for padded, row in zip(ids, rows, strict=True):
        padded[: len(row)] = row
    return ids
