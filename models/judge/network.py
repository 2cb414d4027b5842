"""A frozen multilingual encoder reads each text once; a small network compares two readings."""

from collections.abc import Mapping
from typing import override

import torch
from pydantic import BaseModel, JsonValue, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import normalize

from models.embeddings import WIDTH
from models.encoder import HIDDEN_FROM_ATTENTION, Encoder
from models.judge.inputs import MARKS, PADDING
from models.judge.pairs import LABELS

# How sharply a token attends to the most similar tokens of the other text.
ALIGNMENT_SHARPNESS = 14
# Similarities are spread over this many overlapping bands, so that the network can tell them apart.
BANDS = 8


class Config(BaseModel, extra="forbid"):
    layers: PositiveInt = 12
    projection: PositiveInt = 48
    width: PositiveInt = 96
    dropout: float = 0.15


class Comparer(nn.Module):
    """Sets each token beside its counterpart in the other text, and gives each label a logit."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        width, projection = config.width, config.projection
        self.projection = projection
        self.project = nn.Linear(WIDTH, projection)
        self.marks = nn.Embedding(MARKS, projection // 2)
        self.merge = nn.Linear(4 * projection + 2 * BANDS, width)
        self.neighbours = nn.Linear(3 * width, width)
        self.drop = nn.Dropout(config.dropout)
        self.head = nn.Sequential(
            nn.Linear(4 * width + BANDS, 2 * width), nn.GELU(), nn.Linear(2 * width, len(LABELS))
        )

    @override
    def forward(
        self, claim: Tensor, claim_marks: Tensor, evidence: Tensor, evidence_marks: Tensor
    ) -> Tensor:
        one, other = _Text(claim, claim_marks), _Text(evidence, evidence_marks)
        similarities = [one.directions @ other.directions.mT, one.offsets @ other.offsets.mT]
        own, others = self._values(one), self._values(other)
        pooled = [
            self._side(one, other, own, others, similarities),
            self._side(other, one, others, own, [each.mT for each in similarities]),
        ]
        overall = (one.vector * other.vector).sum(-1, keepdim=True)
        logits: Tensor = self.head(self.drop(torch.cat([*pooled, _bands(overall)], -1)))
        return logits

    def _values(self, text: _Text) -> Tensor:
        meaning = self.drop(self.project(text.directions * WIDTH**0.5))
        return torch.cat([meaning, self.marks(text.marks)], -1)

    def _side(
        self, text: _Text, other: _Text, own: Tensor, others: Tensor, similarities: list[Tensor]
    ) -> Tensor:
        """The mean and the maximum, over one text's tokens, of how each meets the other text."""
        hidden = (1 - other.present).mT * HIDDEN_FROM_ATTENTION
        scores = [similarity + hidden for similarity in similarities]
        aligned = (ALIGNMENT_SHARPNESS * (sum(similarities) / 2) + hidden).softmax(-1) @ others
        size = self.projection
        best = [_bands(score.amax(-1, keepdim=True)) for score in scores]
        features = torch.cat([own, aligned, own[..., :size] * aligned[..., :size], *best], -1)
        states = self.merge(features).relu() * text.present
        padded = nn.functional.pad(states, (0, 0, 1, 1))
        window = torch.cat([padded[:, :-2], states, padded[:, 2:]], -1)
        states = states + self.neighbours(window).relu() * text.present
        return torch.cat([states.sum(1) / text.present.sum(1), states.amax(1)], -1)


class _Text:
    """`offsets` are the tokens less their text's mean, which would otherwise drown them out."""

    def __init__(self, states: Tensor, marks: Tensor) -> None:
        self.marks = marks
        self.present = (marks != PADDING)[..., None].to(states.dtype)
        mean = (states * self.present).sum(1) / self.present.sum(1)
        self.vector = normalize(mean, dim=-1)
        self.directions = normalize(states, dim=-1)
        self.offsets = normalize(states - mean[:, None], dim=-1)


def _bands(similarity: Tensor) -> Tensor:
    centres = torch.arange(BANDS, dtype=similarity.dtype, device=similarity.device) / (BANDS - 1)
    return (1 - (similarity - centres).abs() * (BANDS - 1) / 2).clamp(min=0)


class Network(nn.Module):
    """Its two parts are run apart, since one reading of a passage serves many pairs."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.reader = Encoder(config.layers)
        self.comparer = Comparer(config)


def build_network(config: Mapping[str, JsonValue]) -> Network:
    return Network(Config.model_validate(config))
