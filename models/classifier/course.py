"""Lessons as arrays, and the one loss by which every network here learns them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from models.classifier.features import describe
from models.classifier.inputs import Config, Vocabulary, read
from models.classifier.lessons import SOURCES, Lesson
from models.classifier.model import CATEGORIES
from models.classifier.network import EditNetwork
from models.progress import OnProgress
from models.runtime import group_by_length
from models.training import fit

# Batches are cut from this many at a time, sorted by length, so that they need little padding.
SORTED_BATCHES = 16
PREDICTED_TOKENS = 32_768
# Keeps a label learnable even where the teachers rule it out.
LEAST_BELIEF = 1e-3

type Probabilities = NDArray[np.floating]
type Logits = Callable[[list[int]], Tensor]
"""A network's output for the lessons with these numbers."""


@dataclass(frozen=True)
class Course:
    lessons: Sequence[Lesson]

    @cached_property
    def features(self) -> NDArray[np.float32]:
        return describe([lesson.edit for lesson in self.lessons])

    @cached_property
    def allowed(self) -> NDArray[np.float32]:
        rows = [[lesson.allowed.get(c, 0) for c in CATEGORIES] for lesson in self.lessons]
        return np.array(rows, dtype=np.float32)

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        return np.array([lesson.weight for lesson in self.lessons], dtype=np.float32)

    @cached_property
    def skews(self) -> NDArray[np.int64]:
        """The number of each lesson's source if its mix of categories is skewed, else 0."""
        skewed = [name for name, source in SOURCES.items() if source.skewed]
        numbers = {name: number for number, name in enumerate(skewed, start=1)}
        return np.array([numbers.get(lesson.source, 0) for lesson in self.lessons])

    @cached_property
    def labelled(self) -> list[int]:
        return [number for number, lesson in enumerate(self.lessons) if lesson.labelled]


@dataclass(frozen=True, slots=True, kw_only=True)
class Pupil:
    """A network, how to run it on lessons of a course, and each lesson's length."""

    network: nn.Module
    logits: Logits
    lengths: Sequence[int]
    learning_rates: dict[str, float]

    def learn(
        self,
        course: Course,
        *,
        stage: str,
        steps: int,
        batch_size: int,
        seed: int,
        progress: OnProgress,
        beliefs: Probabilities | None = None,
    ) -> None:
        """Learn `beliefs` narrowed to what each lesson allows, or else the labels alone.

        Without `beliefs` the network's own stand in, which comes to the same as maximising the
        summed probability of the allowed categories. Lessons are drawn by their weight.
        """
        device = next(self.network.parameters()).device
        # A bias for each skewed source takes up its odd mix of categories, and is then thrown away.
        biases = nn.Embedding(len(SOURCES), len(CATEGORIES), padding_idx=0).to(device)
        nn.init.zeros_(biases.weight)

        def loss_of(batch: list[int]) -> Tensor:
            logits = self.logits(batch).float()
            if beliefs is None:
                logits = logits + biases(torch.tensor(course.skews[batch], device=device))
                belief = logits.detach().softmax(1)
            else:
                belief = torch.tensor(beliefs[batch], device=device).float()
            target = (belief + LEAST_BELIEF) * torch.tensor(course.allowed[batch], device=device)
            return nn.functional.cross_entropy(logits, target / target.sum(1, keepdim=True))

        numbers = course.labelled if beliefs is None else range(len(course.lessons))
        rates = {f"network.{name}": rate for name, rate in self.learning_rates.items()}
        fit(
            nn.ModuleDict({"network": self.network, "biases": biases}),
            self._batches(numbers, course.weights, steps, batch_size, random.Random(seed)),
            loss_of,
            stage=stage,
            learning_rates=rates | {"biases": 0.02},
            seed=seed,
            progress=progress,
        )

    def _batches(
        self,
        numbers: Sequence[int],
        weights: NDArray[np.float32],
        steps: int,
        size: int,
        rng: random.Random,
    ) -> list[list[int]]:
        drawn = rng.choices(numbers, weights[list(numbers)].tolist(), k=steps * size)
        batches = []
        for start in range(0, len(drawn), size * SORTED_BATCHES):
            some = sorted(
                drawn[start : start + size * SORTED_BATCHES], key=self.lengths.__getitem__
            )
            batches += [some[at : at + size] for at in range(0, len(some), size)]
        rng.shuffle(batches)
        return batches

    def predict(self) -> Probabilities:
        """The probabilities for every lesson of the course."""
        groups = list(group_by_length(self.lengths, tokens=PREDICTED_TOKENS))
        on_gpu = next(self.network.parameters()).is_cuda
        with torch.inference_mode(), torch.autocast("cuda", torch.bfloat16, enabled=on_gpu):
            found = torch.cat([self.logits(group).float().softmax(1) for group in groups])
        probabilities: Probabilities = found.cpu().numpy()[np.argsort(np.concatenate(groups))]
        return probabilities


def new_lstm(course: Course, config: Config, *, seed: int) -> EditNetwork:
    torch.manual_seed(seed)
    network = EditNetwork(config)
    if not config.plain:
        network.edits.features.standardise_by(torch.from_numpy(course.features))
    return network


def lstm_pupil(
    network: nn.Module, course: Course, config: Config, *, rate: float, device: str
) -> Pupil:
    readings = [read(lesson.edit, config) for lesson in course.lessons]

    def logits(numbers: list[int]) -> Tensor:
        some = [readings[number] for number in numbers]
        vocabulary = Vocabulary(some)
        batch = {"words": vocabulary.words, **vocabulary.collate(some, course.features[numbers])}
        output: Tensor = network(**{k: torch.tensor(v, device=device) for k, v in batch.items()})
        return output

    return Pupil(
        network=network.to(device),
        logits=logits,
        lengths=[reading.cost for reading in readings],
        learning_rates={"": rate},
    )
