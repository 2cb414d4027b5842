"""One transformer with two uses: a vector for a text, and a verdict on a pair of texts."""

from collections.abc import Mapping
from pathlib import Path
from typing import override

import torch
from pydantic import BaseModel, JsonValue, PositiveInt
from torch import Tensor, nn

from models.embeddings import PAD, WIDTH
from models.encoder import HIDDEN_FROM_ATTENTION, Encoder
from models.judge.inputs import MARKS_PER_TEXT
from models.judge.pairs import LABELS

PRETRAINED_LAYERS = 12


class Config(BaseModel, extra="forbid"):
    """Both uses share the lower layers. Pairs go on through the upper ones."""

    lower_layers: PositiveInt = 4
    upper_layers: PositiveInt = 7
    dropout: float = 0.1


class Reader(nn.Module):
    """A vector of length 1 for each text. It has few layers, since it must read whole pages."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.lower = Encoder(config.lower_layers, dropout=config.dropout)
        self.top = Encoder(1, dropout=config.dropout).encoder
        self.projection = nn.Linear(WIDTH, WIDTH)

    @override
    def forward(self, ids: Tensor) -> Tensor:
        states = _through(self.top, self.lower(ids), ids)
        return nn.functional.normalize(self.projection(mean_state(states, ids)), dim=-1)


class Network(nn.Module):
    """A logit for each of `LABELS`."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.reader = Reader(config)
        self.upper = Encoder(config.upper_layers, dropout=config.dropout).encoder
        self.lower_marks = nn.Embedding(2 * MARKS_PER_TEXT, WIDTH)
        self.upper_marks = nn.Embedding(2 * MARKS_PER_TEXT, WIDTH)
        self.head = nn.Sequential(
            nn.Linear(2 * WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, len(LABELS))
        )

    @override
    def forward(self, ids: Tensor, marks: Tensor) -> Tensor:
        lower = self.reader.lower
        states = lower.embeddings(
            inputs_embeds=lower.tokens(ids), token_type_ids=torch.zeros_like(ids[:1, :1])
        )
        states = _through(lower.encoder, states + self.lower_marks(marks), ids)
        states = _through(self.upper, states + self.upper_marks(marks), ids)
        logits: Tensor = self.head(torch.cat([states[:, 0], mean_state(states, ids)], dim=-1))
        return logits

    def start_from(self, base: Path | None) -> None:
        """Take the pretrained layers in their order, and the last of them for the reader's top."""
        self.reader.lower.start_from(base)
        upper = range(self.config.lower_layers, self.config.lower_layers + self.config.upper_layers)
        for stack, layers in (self.upper, upper), (self.reader.top, [PRETRAINED_LAYERS - 1]):
            pretrained = Encoder(len(layers))
            pretrained.start_from(base, layers=layers)
            stack.load_state_dict(pretrained.encoder.state_dict())
        nn.init.eye_(self.reader.projection.weight)
        nn.init.zeros_(self.lower_marks.weight)
        nn.init.zeros_(self.upper_marks.weight)


def build_network(config: Mapping[str, JsonValue]) -> Network:
    return Network(Config.model_validate(config))


def mean_state(states: Tensor, ids: Tensor) -> Tensor:
    present = (ids != PAD)[..., None].to(states.dtype)
    return (states * present).sum(1) / present.sum(1)


def _through(layers: nn.Module, states: Tensor, ids: Tensor) -> Tensor:
    mask = (ids == PAD)[:, None, None, :].to(states.dtype) * HIDDEN_FROM_ATTENTION
    result: Tensor = layers(states, attention_mask=mask).last_hidden_state
    return result
