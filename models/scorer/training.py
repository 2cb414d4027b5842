"""Train deep teachers on the graded stories, then a shallow scorer on all that they can read."""

import dataclasses
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from torch import Tensor, nn

from models.embeddings import WIDTH
from models.progress import OnProgress, Progress
from models.scorer.config import Config
from models.scorer.examples import MAX_SENTENCES, Example, make_batches, make_example
from models.scorer.export import save_scorer
from models.scorer.learning import grade_loss, opinions, read, token_swapper
from models.scorer.metrics import choose_thresholds
from models.scorer.model import Scorer
from models.scorer.network import Network
from models.scorer.retraining import retrain
from models.scorer.rows import StoryRow
from models.scorer.sets import dev_sets, train_sets
from models.training import Checkpoint, fit

__all__ = ["Settings", "retrain", "train"]

# How far a sentence's own grade counts beside the teachers' opinion of it.
GRADE_SHARE = 0.5
# What the teachers read to judge a headline. They judge a story's body without it.
OPENING_SENTENCES = 3


class Stage(BaseModel):
    """How one network is trained. An `encoder_rate` of 0 keeps the encoder frozen."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    network: Config
    epochs: PositiveInt
    batch_stories: PositiveInt
    encoder_rate: NonNegativeFloat
    head_rate: NonNegativeFloat = 1e-3
    swapped_share: float = Field(ge=0, le=0.5)


class Settings(BaseModel):
    """The defaults suit one processor core. With no teachers, only the grades are learnt from."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seed: int = 0
    teachers: NonNegativeInt = 1
    teacher: Stage = Stage(
        network=Config(layers=12, feed_forward=1536),
        epochs=1,
        batch_stories=3,
        encoder_rate=6e-5,
        swapped_share=0,
    )
    student: Stage = Stage(
        network=Config(), epochs=3, batch_stories=4, encoder_rate=2.5e-4, swapped_share=0.1
    )
    ungraded_english: NonNegativeInt = 450
    """How many English stories without grades the teachers read. They read all the others."""
    hint_weight: NonNegativeFloat = 1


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
    sets = _choose_stories(train_sets(data), settings)
    rows = [row for rows in sets.values() for row in rows]
    graded = [row for row in rows if row.grades]
    teachers = [_train_teacher(run, graded, number) for number in range(settings.teachers)]
    examples = [make_example(row, settings.student.network) for row in rows]
    if teachers:
        examples = _taught(run, examples, teachers)
    student = _train_student(run, examples)
    save_scorer(student, out, settings, {name: len(rows) for name, rows in sets.items() if rows})
    _calibrate(out, dev_sets(data))


def _choose_stories(
    sets: Mapping[str, list[StoryRow]], settings: Settings
) -> dict[str, list[StoryRow]]:
    ungraded = [(name, row) for name, rows in sets.items() for row in rows if not row.grades]
    random.Random(settings.seed).shuffle(ungraded)
    english = [(name, row) for name, row in ungraded if row.lang == "en"]
    others = [(name, row) for name, row in ungraded if row.lang != "en"]
    chosen = {name: [row for row in rows if row.grades] for name, rows in sets.items()}
    for name, row in others + english[: settings.ungraded_english] if settings.teachers else []:
        opening = row.sentences[:MAX_SENTENCES]
        chosen[name].append(StoryRow(sentences=opening, lang=row.lang, title=row.title))
    return chosen


def _train_teacher(run: Run, rows: Sequence[StoryRow], number: int) -> Network:
    stage, seed = run.settings.teacher, run.settings.seed + number
    network = _pretrained(run, stage, seed)
    swap = token_swapper(stage.swapped_share, run.device)
    name = f"teacher-{number + 1}"
    fit(
        network,
        _plan([make_example(row, stage.network) for row in rows], stage, seed),
        lambda batch: grade_loss(read(network, batch, swap).logits, batch),
        stage=name,
        learning_rates={"": stage.head_rate, "sentences.encoder": stage.encoder_rate},
        seed=seed,
        progress=run.progress,
        checkpoint=Checkpoint(run.out, name, f"{stage} {seed} {len(rows)}"),
    )
    return network


def _train_student(run: Run, examples: Sequence[Example]) -> Network:
    stage, seed = run.settings.student, run.settings.seed
    network = _pretrained(run, stage, seed)
    hint_width = examples[0].hints.shape[1]
    bridge = nn.Linear(network.sentences.cnn.size + WIDTH, max(1, hint_width), device=run.device)
    swap = token_swapper(stage.swapped_share, run.device)

    def loss_of(batch: Sequence[Example]) -> Tensor:
        reading = read(network, batch, swap)
        loss = grade_loss(reading.logits, batch)
        if not hint_width:
            return loss
        hints = loss.new_tensor(np.concatenate([story.hints for story in batch]))
        miss = nn.functional.smooth_l1_loss(bridge(reading.summaries).float(), hints)
        return loss + run.settings.hint_weight * miss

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
    epochs = (make_batches(examples, stage.batch_stories, rng) for _ in range(stage.epochs))
    return [batch for epoch in epochs for batch in epoch]


def _taught(run: Run, examples: Sequence[Example], teachers: Sequence[Network]) -> list[Example]:
    """The examples with the teachers' mean chances as targets, and the first one's hints."""
    taught = []
    verdicts = zip(*(_verdicts(teacher, examples) for teacher in teachers), strict=True)
    for example, judged in zip(examples, verdicts, strict=True):
        own = GRADE_SHARE * example.targets
        chances = np.mean([verdict.targets for verdict in judged], axis=0)
        targets = own + (1 - own.sum(axis=1, keepdims=True)) * chances
        taught.append(dataclasses.replace(example, targets=targets, hints=judged[0].hints))
        run.progress(Progress("labelling", len(taught), len(examples), 0))
    # In standard scores, no part of a hint drowns the rest.
    hints = np.concatenate([example.hints for example in taught], dtype=np.float32)
    mean, spread = hints.mean(axis=0), hints.std(axis=0) + hints.std() / 10
    return [dataclasses.replace(story, hints=(story.hints - mean) / spread) for story in taught]


def _verdicts(teacher: Network, examples: Sequence[Example]) -> Iterator[Example]:
    titled = (example.cut(0, OPENING_SENTENCES) for example in examples if example.headline)
    openings = opinions(teacher, titled)
    bodies = opinions(teacher, (example.body() for example in examples))
    for example, body in zip(examples, bodies, strict=True):
        parts = [next(openings).cut(0, 1), body] if example.headline else [body]
        targets = np.concatenate([part.targets for part in parts])
        yield Example(example.ids, targets, np.concatenate([part.hints for part in parts]))


def _calibrate(out: Path, sets: Mapping[str, list[StoryRow]]) -> None:
    """Set the thresholds, and record the scores, with the model as it will be served."""
    scorer = Scorer.load(out, device="cpu")
    graded = [row for rows in sets.values() for row in rows if row.grades]
    thresholds = choose_thresholds(scorer.score_labelled(graded))
    config = scorer.manifest.config | {"thresholds": list(thresholds)}
    scorer.manifest.model_copy(update={"config": config}).write(out)
    Scorer.record_scores(out, {f"{name}.dev": rows for name, rows in sets.items()})
