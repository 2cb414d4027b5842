"""The highway CNN of Love, Stephan and Ji, and a reader of each sentence's place in its story."""

from collections.abc import Mapping
from typing import override

import torch
from torch import Tensor, nn

from models.embeddings import PAD, WIDTH
from models.encoder import Encoder
from models.layers import BiLSTM
from models.scorer.config import GRADES, Config

PLACE_FEATURES = 5
LEAD_SENTENCES = 8


class HighwayCNN(nn.Module):
    """Token vectors to one vector: convolutions, max-pooling and a highway gate."""

    def __init__(self, width: int, config: Config) -> None:
        super().__init__()
        self.narrow = nn.Linear(width, config.bottleneck) if config.bottleneck else nn.Identity()
        width = config.bottleneck or width
        # As linear layers over windows, the convolutions are exported in int8 like the rest.
        self.convolutions = nn.ModuleList(
            nn.Linear(width * window, config.filters) for window in config.widths
        )
        self.widths = config.widths
        self.size = len(config.widths) * config.filters
        self.highway = Highway(self.size) if config.gate else nn.Identity()

    @override
    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        present = present[..., None].to(states.dtype)
        steps = states.shape[1]
        states = nn.functional.pad(self.narrow(states) * present, (0, 0, 0, max(self.widths) - 1))
        windows = {
            width: torch.cat([states.narrow(1, shift, steps) for shift in range(width)], dim=-1)
            for width in self.widths
        }
        features = torch.cat(
            [
                convolve(windows[width])
                for width, convolve in zip(self.widths, self.convolutions, strict=True)
            ],
            dim=-1,
        )
        vectors: Tensor = self.highway((features.relu() * present).amax(dim=1))
        return vectors


class Highway(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.transform = nn.Linear(size, size)
        self.gate = nn.Linear(size, size)

    @override
    def forward(self, vectors: Tensor) -> Tensor:
        gate = torch.sigmoid(self.gate(vectors))
        return gate * torch.relu(self.transform(vectors)) + (1 - gate) * vectors


class SentenceReader(nn.Module):
    """Padded token ids to a vector for each sentence."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.encoder = Encoder(
            config.layers, feed_forward=config.feed_forward, dropout=config.dropout
        )
        self.cnn = HighwayCNN(WIDTH, config)

    @override
    def forward(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.cnn(self.encoder(ids), ids != PAD)
        return vectors


class Context(nn.Module):
    """What a sentence's neighbours, its place and the story as a whole say about it."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.summary = nn.Sequential(nn.Linear(width, hidden), nn.LayerNorm(hidden))
        self.lstm = BiLSTM(3 * hidden + PLACE_FEATURES, hidden)

    @override
    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        index = torch.arange(vectors.shape[1], device=vectors.device)[None, :, None]
        count = lengths[:, None, None]
        present = index < count
        summaries = self.summary(vectors)
        story = (summaries * (present / count).to(summaries.dtype)).sum(dim=1, keepdim=True)
        # Each is between 0 and 1, so that a story longer than any in training looks familiar.
        places = (
            1 / (1 + index),
            torch.exp(-index / LEAD_SENTENCES),
            index / count,
            1 / (count - index).clamp(min=1),
            1 / count,
        )
        place = torch.cat([each.expand_as(present) for each in places], dim=-1).to(summaries.dtype)
        inputs = [summaries, summaries * story, summaries * summaries[:, :1], place]
        states: Tensor = self.lstm(torch.cat(inputs, dim=-1), lengths)
        return states


class StoryReader(nn.Module):
    """Padded stories of sentence vectors to a logit for each grade of each sentence."""

    def __init__(self, width: int, config: Config) -> None:
        super().__init__()
        self.dropout = nn.Dropout(config.dropout)
        self.context = Context(width, config.context) if config.context else None
        self.output = nn.Linear(width + 2 * config.context, len(GRADES))

    @override
    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        vectors = self.dropout(vectors)
        if self.context is not None:
            vectors = torch.cat([vectors, self.dropout(self.context(vectors, lengths))], dim=-1)
        logits: Tensor = self.output(vectors)
        return logits


class Network(nn.Module):
    """Two parts, run in turn, so that sentences can be batched by length across stories."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.sentences = SentenceReader(config)
        self.stories = StoryReader(self.sentences.cnn.size, config)


def build_network(config: Mapping[str, object]) -> Network:
    return Network(Config.model_validate(config))
