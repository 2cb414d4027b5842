"""Models too slow to serve, whose joint opinion of unlabelled edits the LSTM learns."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from typing import override

import numpy as np
import torch
from sklearn.ensemble import HistGradientBoostingClassifier
from torch import Tensor, nn

from factdesk.wiki.diff.words import Op
from factdesk.wiki.edits import Edit
from models.classifier.course import Course, Probabilities, Pupil
from models.classifier.features import summary_text
from models.classifier.inputs import ROLES
from models.classifier.model import CATEGORIES
from models.classifier.network import Features
from models.embeddings import END, PAD, START, WIDTH, load_embeddings, pad
from models.encoder import Encoder

SUMMARY_ROLE = max(ROLES.values()) + 1
SUMMARY_TOKENS = 32
CONTEXT_CHARACTERS = 90
RUN_TOKENS = 64
MAX_TOKENS = 192
FEATURE_WIDTH = 128
# Trees need single answers, so they skip rows that allow more categories than this.
MOST_TREE_CATEGORIES = 2


def tree_opinion(course: Course, *, rounds: int, seed: int) -> Probabilities:
    """What boosted trees on the features, fitted to the labelled lessons, say of every lesson."""
    usable = np.count_nonzero(course.allowed, axis=1) <= MOST_TREE_CATEGORIES
    shares = course.allowed / course.allowed.sum(axis=1, keepdims=True)
    rows, categories = np.nonzero(shares * usable[:, None])
    trees = HistGradientBoostingClassifier(
        max_iter=rounds,
        learning_rate=0.06,
        max_leaf_nodes=20,
        min_samples_leaf=40,
        max_features=0.15,
        l2_regularization=3,
        max_bins=32,
        early_stopping=False,
        random_state=seed,
    ).fit(
        np.column_stack([course.features[rows], course.skews[rows]]),
        categories,
        sample_weight=course.weights[rows] * shares[rows, categories],
    )
    opinion = np.zeros_like(course.allowed)
    unskewed = np.column_stack([course.features, np.zeros_like(course.skews, np.float32)])
    opinion[:, trees.classes_] = trees.predict_proba(unskewed)
    return opinion


class MarkedVectors(nn.Module):
    """Token vectors plus a learnt one for each token's role, which its id carries."""

    def __init__(self, tokens: nn.Module) -> None:
        super().__init__()
        self.tokens = tokens
        self.vocabulary = len(load_embeddings().table)
        self.roles = nn.Embedding(SUMMARY_ROLE + 1, WIDTH)
        nn.init.normal_(self.roles.weight, std=0.02)

    @override
    def forward(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.tokens(ids % self.vocabulary) + self.roles(ids // self.vocabulary)
        return vectors


class Transformer(nn.Module):
    """The pretrained encoder on an edit's summary and marked text, beside its features."""

    def __init__(self, layers: int, base: Path | None) -> None:
        super().__init__()
        self.encoder = Encoder(layers)
        self.encoder.start_from(base)
        self.encoder.set_submodule("tokens", MarkedVectors(self.encoder.tokens))
        self.vocabulary = len(load_embeddings().table)
        self.features = Features(FEATURE_WIDTH)
        self.head = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(3 * WIDTH + FEATURE_WIDTH, WIDTH),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(WIDTH, len(CATEGORIES)),
        )

    @override
    def forward(self, ids: Tensor, features: Tensor) -> Tensor:
        states, roles = self.encoder(ids), ids // self.vocabulary
        masks = [ids != PAD, roles == ROLES[Op.REMOVED], roles == ROLES[Op.ADDED]]
        shares = torch.stack(masks, dim=1).float()
        means = shares / shares.sum(2, keepdim=True).clamp(min=1) @ states
        logits: Tensor = self.head(torch.cat([means.flatten(1), self.features(features)], dim=1))
        return logits


def transformer_pupil(
    course: Course, *, layers: int, rate: float, seed: int, base: Path | None, device: str
) -> Pupil:
    """Odd seeds read the old and the new text in turn, even ones the two interleaved."""
    torch.manual_seed(seed)
    network = Transformer(layers, base)
    network.features.standardise_by(torch.from_numpy(course.features))
    rows = [
        row
        for lessons in batched(course.lessons, 4096, strict=False)
        for row in _marked_ids([lesson.edit for lesson in lessons], in_turn=seed % 2 == 1)
    ]

    def logits(numbers: list[int]) -> Tensor:
        arrays = pad([rows[number] for number in numbers]), course.features[numbers]
        output: Tensor = network(*(torch.tensor(array, device=device) for array in arrays))
        return output

    return Pupil(
        network=network.to(device),
        logits=logits,
        lengths=[len(row) for row in rows],
        learning_rates={"": 10 * rate, "encoder": rate, "encoder.tokens": 10 * rate},
    )


def _marked_ids(edits: Sequence[Edit], *, in_turn: bool) -> list[list[int]]:
    embeddings = load_embeddings()
    parts = [_parts(edit) for edit in edits]
    texts = list({text for some in parts for _, text in some})
    ids = dict(zip(texts, embeddings.encode(texts, max_tokens=RUN_TOKENS), strict=True))
    rows = []
    for (_, summary), *runs in parts:
        row = [START, *(i + SUMMARY_ROLE * len(embeddings.table) for i in ids[summary])]
        del row[SUMMARY_TOKENS:]
        left_out = [ROLES[Op.ADDED], ROLES[Op.REMOVED]] if in_turn else [None]
        for skipped in left_out:
            side = [i + r * len(embeddings.table) for r, t in runs if r != skipped for i in ids[t]]
            row += [END, *side[: MAX_TOKENS // len(left_out)]]
        rows.append([*row, END])
    return rows


def _parts(edit: Edit) -> list[tuple[int, str]]:
    """The summary and then each segment, with its role and with less context."""
    parts = [(SUMMARY_ROLE, summary_text(edit.comment))]
    for number, segment in enumerate(edit.segments):
        text = segment.text.replace("\n", " ¶ ")
        if segment.op is Op.KEPT and len(text) > CONTEXT_CHARACTERS:
            head, tail = text[: CONTEXT_CHARACTERS // 2], text[-CONTEXT_CHARACTERS // 2 :]
            is_last = number == len(edit.segments) - 1
            text = text[-CONTEXT_CHARACTERS:] if number == 0 else head + ("" if is_last else tail)
        parts.append((ROLES[segment.op], text))
    return parts
