"""Train deep teachers on the graded stories, then a shallow scorer on all that they can read."""

import dataclasses
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from torch import Tensor, nn

from models.embeddings import WIDTH
from models.progress import OnProgress
from models.scorer.config import Config
from models.scorer.examples import Example, make_batches, make_example
from models.scorer.export import save_scorer
from models.scorer.learning import grade_chances, imitation_loss, label_loss, read, token_swapper
from models.scorer.metrics import choose_thresholds
from models.scorer.model import Scorer
from models.scorer.network import Network
from models.scorer.retraining import retrain
from models.scorer.rows import StoryRow
from models.scorer.sets import dev_sets, train_sets
from models.training import Checkpoint, fit

__all__ = ["Settings", "retrain", "train"]

# How far a sentence's own grade counts beside the teachers' opinion of it.
GRADE_SHARE = 0.3
# What the teachers read to judge a headline. They judge a story's body without it.
OPENING_SENTENCES = 6


class Stage(BaseModel):
    """How one network is trained. An `encoder_rate` of 0 keeps the encoder frozen."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    network: Config
    epochs: PositiveInt
    batch_stories: PositiveInt
    ungraded_share: float = Field(ge=0, le=1)
    """The share of the stories without grades that an epoch draws."""
    encoder_rate: NonNegativeFloat
    head_rate: NonNegativeFloat = 1e-3
    swapped_share: float = Field(ge=0, le=0.5)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    seed: int = 0
    teachers: NonNegativeInt = 4
    teacher: Stage = Stage(
        network=Config(layers=12, feed_forward=1536, dropout=0.2),
        epochs=2,
        batch_stories=12,
        ungraded_share=0.1,
        encoder_rate=7e-5,
        swapped_share=0.05,
    )
    student: Stage = Stage(
        network=Config(),
        epochs=12,
        batch_stories=24,
        ungraded_share=1,
        encoder_rate=5e-4,
        swapped_share=0.15,
    )
    imitation_weight: NonNegativeFloat = 2


@dataclass(frozen=True, slots=True)
class Run:
    settings: Settings
    out: Path
    base: Path | None
    device: str
    progress: OnProgress


def train(
    data: Path,
    out: Path,
    settings: Settings,
    *,
    base: Path | None,
    device: str,
    progress: OnProgress,
) -> None:
    run = Run(settings, out, base, device, progress)
    sets = train_sets(data)
    rows = [row for rows in sets.values() for row in rows]
    teachers = [train_teacher(run, rows, number) for number in range(settings.teachers)]
    student = train_student(run, rows, teachers)
    save_scorer(student, out, settings, {name: len(rows) for name, rows in sets.items()})
    _calibrate(out, dev_sets(data))


def train_teacher(run: Run, rows: Sequence[StoryRow], number: int) -> Network:
    stage, seed = run.settings.teacher, run.settings.seed + number
    network = _pretrained(run, stage, seed)
    examples = [make_example(row, stage.network) for row in rows if row.grades or row.labels]
    swap = token_swapper(stage.swapped_share, run.device)
    name = f"teacher-{number + 1}"
    fit(
        network,
        _plan(examples, stage, seed),
        lambda batch: label_loss(read(network, batch, swap).logits, batch),
        stage=name,
        learning_rates={"": stage.head_rate, "sentences.encoder": stage.encoder_rate},
        seed=seed,
        progress=run.progress,
        checkpoint=Checkpoint(run.out, name, f"{stage} {seed} {len(examples)}"),
    )
    return network


def train_student(run: Run, rows: Sequence[StoryRow], teachers: Sequence[Network]) -> Network:
    """With no teachers, it learns from the labels alone."""
    stage, seed = run.settings.student, run.settings.seed
    network = _pretrained(run, stage, seed)
    bridge = nn.Linear(WIDTH, WIDTH, device=run.device)
    examples = [make_example(row, stage.network) for row in rows]
    if teachers:
        examples = _taught(examples, teachers)
    swap = token_swapper(stage.swapped_share, run.device)

    def loss_of(batch: Sequence[Example]) -> Tensor:
        reading = read(network, batch, swap)
        loss = label_loss(reading.logits, batch)
        if teachers and run.settings.imitation_weight:
            loss += run.settings.imitation_weight * imitation_loss(reading, teachers[0], bridge)
        return loss

    fit(
        nn.ModuleDict({"network": network, "bridge": bridge}),
        _plan(examples, stage, seed),
        loss_of,
        stage="student",
        learning_rates={"": stage.head_rate, "network.sentences.encoder": stage.encoder_rate},
        seed=seed,
        progress=run.progress,
        checkpoint=Checkpoint(run.out, "student", f"{run.settings} {len(examples)}"),
    )
    return network


def _pretrained(run: Run, stage: Stage, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network(stage.network)
    network.sentences.encoder.start_from(run.base)
    return network.to(run.device)


def _plan(examples: Sequence[Example], stage: Stage, seed: int) -> list[list[Example]]:
    rng = random.Random(seed)
    graded = [example for example in examples if example.graded]
    others = [example for example in examples if not example.graded]
    drawn = round(stage.ungraded_share * len(others))
    return [
        batch
        for _ in range(stage.epochs)
        for batch in make_batches(graded + rng.sample(others, drawn), stage.batch_stories, rng)
    ]


def _taught(examples: Sequence[Example], teachers: Sequence[Network]) -> list[Example]:
    """The examples with the teachers' mean opinion as their targets."""
    bodies = [example.body() for example in examples]
    openings = [example.cut(0, OPENING_SENTENCES) for example in examples]
    of_bodies = zip(*(grade_chances(teacher, bodies) for teacher in teachers), strict=True)
    of_openings = zip(*(grade_chances(teacher, openings) for teacher in teachers), strict=True)
    taught = []
    for example, body, opening in zip(examples, of_bodies, of_openings, strict=True):
        headline = np.mean(opening, axis=0)[: int(example.headline)]
        opinion = np.concatenate([headline, np.mean(body, axis=0)])
        own = GRADE_SHARE * example.targets
        targets = own + (1 - own.sum(axis=1, keepdims=True)) * opinion
        taught.append(dataclasses.replace(example, targets=targets))
    return taught


def _calibrate(out: Path, sets: Mapping[str, list[StoryRow]]) -> None:
    """Set the thresholds, and record the scores, with the model as it will be served."""
    scorer = Scorer.load(out, device="cpu")
    graded = [row for rows in sets.values() for row in rows if row.grades]
    thresholds = choose_thresholds(scorer.score_labelled(graded))
    config = scorer.manifest.config | {"thresholds": list(thresholds)}
    scorer.manifest.model_copy(update={"config": config}).write(out)
    Scorer.record_scores(out, {f"{name}.dev": rows for name, rows in sets.items()})
