"""The LSTM of Eijsvogel and Schraagen (2019), with more to read than the changed words."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, override

import torch
from torch import Tensor, nn

from factdesk.wiki.history import Category
from models.classifier.features import FEATURES
from models.classifier.inputs import ROLES, Config
from models.classifier.words import PIECES, TRAIT_SIZES
from models.embeddings import PAD, WIDTH
from models.layers import BiLSTM, TokenVectors

TRAIT_SPREAD = 0.3
# Keeps a feature that hardly varies in training from being blown up when it does.
LEAST_SPREAD = 0.2


class Words(nn.Module):
    """A short vector for each word, from its pieces' pretrained vectors and its traits."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.plain = config.plain
        self.tokens = TokenVectors()
        self.narrow = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Dropout(config.dropout), nn.Linear(WIDTH, config.word_width)
        )
        self.traits = nn.Embedding(sum(TRAIT_SIZES), config.word_width)
        nn.init.normal_(self.traits.weight, std=TRAIT_SPREAD)
        self.offsets = nn.Buffer(torch.tensor([0, *accumulate(TRAIT_SIZES[:-1])]))

    @override
    def forward(self, words: Tensor) -> Tensor:
        pieces = words[:, :PIECES]
        vectors = self.tokens(pieces)
        present = (pieces != PAD).to(vectors.dtype)
        narrow: Tensor = self.narrow((present[:, None] @ vectors)[:, 0])
        if not self.plain:
            narrow = narrow + self.traits(words[:, PIECES:] + self.offsets).sum(1)
        return narrow * (words[:, :1] > 0).to(narrow.dtype)


class Features(nn.Module):
    """Standardises the features, and reads them beside whether each is there at all."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mean = nn.Buffer(torch.zeros(FEATURES))
        self.spread = nn.Buffer(torch.ones(FEATURES))
        self.dense = nn.Linear(2 * FEATURES, width)

    def standardise_by(self, features: Tensor) -> None:
        self.mean.copy_(features.mean(0))
        self.spread.copy_(features.std(0).clamp(min=LEAST_SPREAD))

    @override
    def forward(self, features: Tensor) -> Tensor:
        standard = (features - self.mean) / self.spread
        present = (features > 0).to(standard.dtype)
        return torch.relu(self.dense(torch.cat([standard, present], dim=1)))


class Edits(nn.Module):
    """The vectors of a vocabulary, as one row, and a batch of its edits to their logits."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.plain = config.plain
        self.lstm = BiLSTM(config.word_width, config.hidden)
        width = 2 * config.hidden
        if not config.plain:
            self.roles = nn.Embedding(max(ROLES.values()) + 1, config.word_width)
            self.features = Features(config.dense_width)
            width += 4 * config.word_width + config.dense_width
        layers: list[nn.Module] = []
        for _ in range(config.dense_layers - 1):
            layers += [nn.Dropout(config.dropout), nn.Linear(width, config.dense_width), nn.ReLU()]
            width = config.dense_width
        self.dense = nn.Sequential(
            *layers, nn.Dropout(config.dropout), nn.Linear(width, len(Category))
        )

    @override
    def forward(
        self,
        vectors: Tensor,
        steps: Tensor,
        roles: Tensor,
        removed: Tensor,
        added: Tensor,
        summary: Tensor,
        features: Tensor,
    ) -> Tensor:
        vectors = vectors[0]
        ordered = nn.functional.embedding(steps, vectors)
        if not self.plain:
            ordered = ordered + self.roles(roles)
        # Padding has states and a vector of 0, so with that floor it never wins a maximum.
        found = [self.lstm(ordered, (steps != PAD).sum(1)).amax(1).relu()]
        if not self.plain:
            bags = (removed, added, summary)
            old, new, said = (nn.functional.embedding(b, vectors).amax(1).relu() for b in bags)
            found += [old, new, (old - new).abs(), said, self.features(features)]
        logits: Tensor = self.dense(torch.cat(found, dim=1))
        return logits


class EditNetwork(nn.Module):
    """Serving runs the two parts apart, to make word vectors once for many batches of edits."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.words = Words(config)
        self.edits = Edits(config)

    @override
    def forward(self, words: Tensor, **batch: Tensor) -> Tensor:
        logits: Tensor = self.edits(self.words(words)[None], **batch)
        return logits


def build_network(config: Mapping[str, Any]) -> EditNetwork:
    return EditNetwork(Config.model_validate(config))
