"""The scorer's forward pass in training, and what it is taught."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from models.embeddings import PAD, UNKNOWN, pad
from models.layers import TokenVectors
from models.runtime import group_by_length
from models.scorer.examples import Example
from models.scorer.network import Network
from models.training import mixed_precision

GROUP_TOKENS = {"cpu": 1024, "cuda": 24_000}
STORIES_AT_ONCE = 64
NEIGHBOURS = 8
TABLE_ROWS_AT_ONCE = 1024


@dataclass(frozen=True, slots=True)
class Reading:
    """A row for each sentence. A summary is the CNN's vector beside the mean token state."""

    logits: Tensor
    summaries: Tensor


def read(
    network: Network, stories: Sequence[Example], noise: Callable[[Tensor], Tensor] | None = None
) -> Reading:
    device = network.stories.output.weight.device
    rows = [ids for story in stories for ids in story.ids]
    groups = list(group_by_length([len(row) for row in rows], tokens=GROUP_TOKENS[device.type]))
    summaries = []
    for group in groups:
        ids = torch.from_numpy(pad([rows[index] for index in group])).to(device)
        ids = noise(ids) if noise else ids
        states = network.sentences.encoder(ids)
        present = ids != PAD
        mean = (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        summaries.append(torch.cat([network.sentences.cnn(states, present), mean], dim=1))
    in_order = torch.cat(summaries)[torch.from_numpy(np.argsort(np.concatenate(groups)))]
    vectors = in_order[:, : network.sentences.cnn.size]
    lengths = torch.tensor([len(story.ids) for story in stories], device=device)
    padded = pad_sequence(list(torch.split(vectors, lengths.tolist())), batch_first=True)
    logits = network.stories(padded, lengths).float()
    return Reading(
        logits[torch.arange(padded.shape[1], device=device) < lengths[:, None]], in_order
    )


def opinions(network: Network, stories: Iterable[Example]) -> Iterator[Example]:
    """Each story with the network's chances as its targets, and its summaries as its hints."""
    for some in itertools.batched(stories, STORIES_AT_ONCE, strict=False):
        with torch.no_grad(), mixed_precision(network.stories.output.weight.device):
            reading = read(network, some)
        lengths = [len(story.ids) for story in some]
        chances = torch.split(reading.logits.softmax(-1).cpu(), lengths)
        summaries = torch.split(reading.summaries.half().cpu(), lengths)
        for story, targets, hints in zip(some, chances, summaries, strict=True):
            yield Example(story.ids, targets.numpy(), hints.numpy())


def grade_loss(logits: Tensor, stories: Sequence[Example]) -> Tensor:
    targets = logits.new_tensor(np.concatenate([story.targets for story in stories]))
    return nn.functional.cross_entropy(logits, targets)


def token_swapper(share: float, device: str) -> Callable[[Tensor], Tensor] | None:
    """Swaps about `share` of the tokens for near ones: mostly synonyms and translations."""
    if share == 0:
        return None
    table = nn.functional.normalize(TokenVectors().to(device).table.float())
    with mixed_precision(table.device):
        likenesses = (rows @ table.T for rows in torch.split(table, TABLE_ROWS_AT_ONCE))
        nearest = [likeness.topk(NEIGHBOURS + 1).indices for likeness in likenesses]
    neighbours = torch.cat(nearest)[:, 1:]

    def swap(ids: Tensor) -> Tensor:
        others = neighbours[ids, torch.randint_like(ids, NEIGHBOURS)]
        # Sentences get from no noise to twice the share, so that clean text stays familiar.
        shares = 2 * share * torch.rand(len(ids), 1, device=device)
        chosen = torch.rand(ids.shape, device=device) < shares
        return torch.where(chosen & (ids > UNKNOWN) & (others > UNKNOWN), others, ids)

    return swap
