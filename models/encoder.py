"""The multilingual transformer, on the shared token vectors."""

from collections.abc import Sequence
from pathlib import Path
from typing import override

import torch
from torch import Tensor, nn
from transformers import BertConfig
from transformers.models.bert.modeling_bert import BertEmbeddings, BertEncoder

from models.embeddings import PAD, WIDTH
from models.layers import TokenVectors
from models.pretrained import pretrained_layers
from models.torch_runner import set_weights

HEADS = 12
FEED_FORWARD = 1536
# Low enough to hide a token from attention, and still finite in half precision.
HIDDEN_FROM_ATTENTION = -1e4


class Encoder(nn.Module):
    """Padded token ids, at most 512 a row, to a vector for each token in its context."""

    def __init__(
        self, layers: int, *, feed_forward: int = FEED_FORWARD, dropout: float = 0.1
    ) -> None:
        super().__init__()
        config = BertConfig(
            vocab_size=1,
            hidden_size=WIDTH,
            num_hidden_layers=layers,
            num_attention_heads=HEADS,
            intermediate_size=feed_forward,
            hidden_dropout_prob=dropout,
            attention_probs_dropout_prob=dropout,
        )
        # On rows as short as sentences, plain products are faster than the fused kernels.
        config._attn_implementation = "eager"
        self.tokens = TokenVectors()
        self.embeddings = BertEmbeddings(config)
        del self.embeddings.word_embeddings
        self.encoder = BertEncoder(config)

    @override
    def forward(self, ids: Tensor) -> Tensor:
        vectors = self.embeddings(
            inputs_embeds=self.tokens(ids), token_type_ids=torch.zeros_like(ids[:1, :1])
        )
        mask = (ids == PAD)[:, None, None, :].to(vectors.dtype) * HIDDEN_FROM_ATTENTION
        states: Tensor = self.encoder(vectors, attention_mask=mask).last_hidden_state
        return states

    def start_from(self, base: Path | None, *, layers: Sequence[int] | None = None) -> None:
        """Take the pretrained weights: those of `layers`, by default of the lowest ones."""
        pretrained = pretrained_layers(base)
        weights = {}
        for name, tensor in self.state_dict().items():
            parts = name.split(".")
            if layers is not None and parts[0] == "encoder":
                parts[2] = str(layers[int(parts[2])])
            # A narrower feed-forward layer keeps the first of the pretrained units.
            weights[name] = pretrained[".".join(parts)][tuple(map(slice, tensor.shape))]
        set_weights(self, weights)
