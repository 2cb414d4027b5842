"""Teach a scorer new labels without its forgetting the rest."""

import dataclasses
import itertools
import random
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from factdesk.errors import InvalidInputError
from factdesk.settings import Device
from models.progress import OnProgress
from models.runtime import choose_device
from models.scorer.config import Config
from models.scorer.examples import MAX_SENTENCES, Example, make_example
from models.scorer.export import save_scorer
from models.scorer.learning import grade_loss, opinions, read
from models.scorer.network import Network
from models.scorer.rows import StoryRow
from models.torch_runner import load_network
from models.training import fit
from models.versions import read_version


class Retraining(BaseModel):
    """The encoder stays frozen: it holds what the scorer knows of languages the labels lack."""

    seed: int = 0
    epochs: int = 4
    least_steps: int = 20
    batch_stories: int = 4
    rate: float = 3e-4
    rehearsed_stories: int = 400
    rehearsal_weight: float = 25
    """How much all the old answers count beside all the new labels."""


def retrain(
    live: Path,
    labelled: Sequence[StoryRow],
    rehearsal: Sequence[StoryRow],
    out: Path,
    progress: OnProgress,
    *,
    device: Device,
) -> None:
    settings = Retraining()
    rng = random.Random(settings.seed)
    network = load_network(read_version(live, "scorer")).to(choose_device(device))
    assert isinstance(network, Network)
    lessons = [piece for piece in _pieces(labelled, network.config) if piece.targets.any()]
    if not lessons:
        raise InvalidInputError("No sentence has a grade to learn from.")
    unlabelled = [StoryRow(sentences=row.sentences[:MAX_SENTENCES]) for row in rehearsal]
    steps = max(settings.least_steps, settings.epochs * len(lessons) // settings.batch_stories)
    wanted = min(len(unlabelled), settings.rehearsed_stories, steps * settings.batch_stories)
    reminders = _pieces(rng.sample(unlabelled, wanted), network.config)
    labels = int(sum(lesson.targets.sum() for lesson in lessons))
    answers = sum(len(story.ids) for story in lessons + reminders) - labels
    weight = min(1, settings.rehearsal_weight * labels / max(1, answers))
    pools = [_with_old_answers(network, pool, weight) for pool in (lessons, reminders) if pool]
    draws = [itertools.cycle(rng.sample(pool, len(pool))) for pool in pools]
    batches = [
        [story for draw in draws for story in itertools.islice(draw, settings.batch_stories)]
        for _ in range(steps)
    ]
    fit(
        network,
        batches,
        lambda batch: grade_loss(read(network, batch).logits, batch),
        stage="retraining",
        learning_rates={"": settings.rate, "sentences.encoder": 0},
        seed=settings.seed,
        progress=progress,
        weight_decay=0,
    )
    save_scorer(network, out, settings, {"labels": labels, "rehearsed": answers})


def _pieces(rows: Sequence[StoryRow], config: Config) -> list[Example]:
    bodies = [make_example(row, config).body() for row in rows]
    return [
        body.cut(start, start + MAX_SENTENCES)
        for body in bodies
        for start in range(0, len(body.ids), MAX_SENTENCES)
    ]


def _with_old_answers(network: Network, stories: Sequence[Example], weight: float) -> list[Example]:
    """A sentence with no label gets the network's present answer as a light target."""
    return [
        dataclasses.replace(
            story,
            targets=story.targets
            + weight * (1 - story.targets.sum(1, keepdims=True)) * old.targets,
        )
        for story, old in zip(stories, opinions(network, stories), strict=True)
    ]
