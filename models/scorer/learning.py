"""The scorer's forward pass in training, and what it is taught."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from models.embeddings import PAD, UNKNOWN, pad
from models.layers import TokenVectors
from models.runtime import group_by_length
from models.scorer.config import GRADES
from models.scorer.examples import Example
from models.scorer.network import Network
from models.training import mixed_precision
from models.weights import Array

GROUP_TOKENS = {"cpu": 1024, "cuda": 24_000}
STORIES_AT_ONCE = 64
CITED_WEIGHT = 0.5
NEIGHBOURS = 8
TABLE_ROWS_AT_ONCE = 1024


@dataclass(frozen=True, slots=True)
class Reading:
    """The logits of all the sentences in order, and each group's token ids and states."""

    logits: Tensor
    tokens: list[tuple[Tensor, Tensor]]


def read(
    network: Network, stories: Sequence[Example], noise: Callable[[Tensor], Tensor] | None = None
) -> Reading:
    device = network.stories.output.weight.device
    rows = [ids for story in stories for ids in story.ids]
    groups = list(group_by_length([len(row) for row in rows], tokens=GROUP_TOKENS[device.type]))
    tokens, vectors = [], []
    for group in groups:
        ids = torch.from_numpy(pad([rows[index] for index in group])).to(device)
        ids = noise(ids) if noise else ids
        states = network.sentences.encoder(ids)
        tokens.append((ids, states))
        vectors.append(network.sentences.cnn(states, ids != PAD))
    in_order = torch.cat(vectors)[torch.from_numpy(np.argsort(np.concatenate(groups)))]
    lengths = torch.tensor([len(story.ids) for story in stories], device=device)
    padded = pad_sequence(list(in_order.split(lengths.tolist())), batch_first=True)
    logits = network.stories(padded, lengths).float()
    return Reading(logits[torch.arange(padded.shape[1], device=device) < lengths[:, None]], tokens)


def grade_chances(network: Network, stories: Sequence[Example]) -> list[Array]:
    """For each story, each sentence's chance of each grade."""
    chances = []
    with torch.no_grad(), mixed_precision(network.stories.output.weight.device):
        for some in itertools.batched(stories, STORIES_AT_ONCE, strict=False):
            together = read(network, some).logits[:, : len(GRADES)].softmax(-1).cpu()
            chances += [part.numpy() for part in together.split([len(story.ids) for story in some])]
    return chances


def label_loss(logits: Tensor, stories: Sequence[Example]) -> Tensor:
    targets = logits.new_tensor(np.concatenate([story.targets for story in stories]))
    cited = logits.new_tensor(np.concatenate([story.cited for story in stories]))
    grade_loss = nn.functional.cross_entropy(logits[:, : len(GRADES)], targets)
    cited_loss = nn.functional.binary_cross_entropy_with_logits(
        logits[:, len(GRADES)], cited.nan_to_num(), weight=cited.isfinite()
    )
    return grade_loss + CITED_WEIGHT * cited_loss


def imitation_loss(reading: Reading, teacher: Network, bridge: nn.Module) -> Tensor:
    """How far the token states, taken over `bridge`, point away from the teacher's."""
    distances, counts = [], []
    for ids, states in reading.tokens:
        with torch.no_grad():
            wanted = teacher.sentences.encoder(ids)
        present = ids != PAD
        likeness = nn.functional.cosine_similarity(bridge(states), wanted, dim=-1)
        distances.append(((1 - likeness) * present).sum())
        counts.append(present.sum())
    return torch.stack(distances).sum() / torch.stack(counts).sum()


def token_swapper(share: float, device: str) -> Callable[[Tensor], Tensor] | None:
    """Swaps about `share` of the tokens for near ones: mostly synonyms and translations."""
    if share == 0:
        return None
    table = nn.functional.normalize(TokenVectors().to(device).table.float())
    with mixed_precision(table.device):
        likenesses = (rows @ table.T for rows in table.split(TABLE_ROWS_AT_ONCE))
        nearest = [likeness.topk(NEIGHBOURS + 1).indices for likeness in likenesses]
    neighbours = torch.cat(nearest)[:, 1:]

    def swap(ids: Tensor) -> Tensor:
        others = neighbours[ids, torch.randint_like(ids, NEIGHBOURS)]
        # Sentences get from no noise to twice the share, so that clean text stays familiar.
        shares = 2 * share * torch.rand(len(ids), 1, device=device)
        chosen = torch.rand(ids.shape, device=device) < shares
        return torch.where(chosen & (ids > UNKNOWN) & (others > UNKNOWN), others, ids)

    return swap
