"""The weights of the pretrained multilingual encoder that every model starts from."""

from pathlib import Path

import safetensors.numpy
from huggingface_hub import hf_hub_download

from models.weights import Array, narrow, widen

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODER_FILE = "encoder.safetensors"
WORD_VECTORS = "embeddings.word_embeddings.weight"


def pretrained_layers(base: Path | None) -> dict[str, Array]:
    """The encoder without its word vectors, from `write_encoder`'s folder or else the hub."""
    if base is not None:
        return widen(safetensors.numpy.load_file(base / ENCODER_FILE))
    return {
        name: array
        for name, array in hub_weights().items()
        if name.startswith(("embeddings.", "encoder."))
        and name not in {WORD_VECTORS, "embeddings.position_ids"}
    }


def write_encoder(out: Path) -> None:
    """Keep an int8 copy of the pretrained layers, for training on a machine with no network."""
    out.mkdir(parents=True, exist_ok=True)
    (out / ENCODER_FILE).write_bytes(safetensors.numpy.save(narrow(pretrained_layers(None))))


def hub_weights() -> dict[str, Array]:
    return safetensors.numpy.load_file(hf_hub_download(SOURCE, "model.safetensors"))
