"""A network at work on a course, with the one loss by which it learns labels and opinions."""

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from models.classifier.course import Course, Probabilities
from models.classifier.inputs import Config, Vocabulary, read
from models.classifier.lessons import SOURCES
from models.classifier.model import CATEGORIES
from models.classifier.network import EditNetwork
from models.progress import OnProgress
from models.runtime import group_by_length
from models.training import fit, mixed_precision

# Batches are cut from this many at a time, sorted by length, so that they need little padding.
SORTED_BATCHES = 16
PREDICTED_STEPS = 32_768
BIAS_RATE = 0.02
# Keeps a label learnable even where the teachers rule it out.
LEAST_BELIEF = 1e-3


def new_network(course: Course, config: Config, *, seed: int) -> EditNetwork:
    torch.manual_seed(seed)
    network = EditNetwork(config)
    if not config.plain:
        network.edits.features.standardise_by(torch.from_numpy(course.features))
    return network


class Pupil:
    def __init__(self, network: nn.Module, config: Config, course: Course, *, device: str) -> None:
        self.course = course
        self._device = torch.device(device)
        self._network = network.to(device)
        self._readings = [read(lesson.edit, config) for lesson in course.lessons]
        self._costs = [reading.cost for reading in self._readings]

    def learn(
        self,
        *,
        rate: float,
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
        course, device = self.course, self._device
        # A bias for each skewed source takes up its odd mix of categories, and is then thrown away.
        biases = nn.Embedding(len(SOURCES), len(CATEGORIES), padding_idx=0).to(device)
        nn.init.zeros_(biases.weight)

        def loss_of(batch: list[int]) -> Tensor:
            logits = self._logits(batch)
            if beliefs is None:
                logits = logits + biases(torch.tensor(course.skews[batch], device=device))
                belief = logits.detach().softmax(1)
            else:
                belief = torch.tensor(beliefs[batch], device=device).float()
            target = (belief + LEAST_BELIEF) * torch.tensor(course.allowed[batch], device=device)
            return nn.functional.cross_entropy(logits, target / target.sum(1, keepdim=True))

        numbers = course.labelled if beliefs is None else range(len(course.lessons))
        fit(
            nn.ModuleDict({"network": self._network, "biases": biases}),
            self._batches(numbers, steps, batch_size, random.Random(seed)),
            loss_of,
            stage=stage,
            learning_rates={"network": rate, "biases": BIAS_RATE},
            seed=seed,
            progress=progress,
        )

    def predict(self) -> Probabilities:
        groups = list(group_by_length(self._costs, tokens=PREDICTED_STEPS))
        with torch.inference_mode(), mixed_precision(self._device):
            found = torch.cat([self._logits(group).softmax(1) for group in groups])
        probabilities: Probabilities = found.cpu().numpy()[np.argsort(np.concatenate(groups))]
        return probabilities

    def _logits(self, numbers: list[int]) -> Tensor:
        readings = [self._readings[number] for number in numbers]
        vocabulary = Vocabulary(readings)
        edits = vocabulary.collate(readings, self.course.features[numbers])
        batch = {"words": vocabulary.words, **edits}
        logits: Tensor = self._network(
            **{name: torch.tensor(array, device=self._device) for name, array in batch.items()}
        )
        return logits.float()

    def _batches(
        self, numbers: Sequence[int], steps: int, size: int, rng: random.Random
    ) -> list[list[int]]:
        drawn = rng.choices(numbers, self.course.weights[list(numbers)].tolist(), k=steps * size)
        batches = []
        for start in range(0, len(drawn), size * SORTED_BATCHES):
            some = sorted(drawn[start : start + size * SORTED_BATCHES], key=self._costs.__getitem__)
            batches += [some[at : at + size] for at in range(0, len(some), size)]
        rng.shuffle(batches)
        return batches
