"""Train the classifier: teachers learn the labels, and the LSTM learns from the teachers."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveFloat, PositiveInt
from torch import nn

from factdesk.errors import InvalidInputError
from factdesk.settings import Device
from models.classifier.course import Course, Probabilities
from models.classifier.features import describe
from models.classifier.histories import history_lessons
from models.classifier.inputs import Config, Vocabulary, read
from models.classifier.lessons import (
    ANY,
    INVENTED,
    SOURCES,
    Lesson,
    labelled_sets,
    reversals,
    row_lesson,
    with_less,
)
from models.classifier.model import Classifier, softmax
from models.classifier.pupil import Pupil, new_network
from models.classifier.rows import EditRow
from models.classifier.trees import tree_opinion
from models.export import save_version
from models.progress import OnProgress
from models.rows import read_rows
from models.runtime import choose_device
from models.torch_runner import load_network
from models.versions import checksum, read_version

type TeacherKind = Literal["trees", "lstm"]

TEACHER_NETWORK = Config()
TEACHER_RATE = 2e-3
# Copies with less known: how many of a labelled lesson, what each weighs, and the share of the
# unlabelled lessons that give way to one.
LESSER_COPIES = 2
LESSER_WEIGHT = 0.35
LESSER_RULE_WEIGHT = 0.3
LESSER_SHARE = 0.4
TEMPERATURES = np.geomspace(0.5, 2, 29)

RETRAIN_PASSES = 12
RETRAIN_STEPS = (40, 1_500)
RETRAIN_BATCH = 64
RETRAIN_RATE = 5e-4


class Settings(BaseModel):
    """Each of `teachers` has an equal say. With none, the LSTM learns from the labels alone."""

    model_config = ConfigDict(extra="forbid")

    network: Config = Config()
    seed: int = 0
    steps: PositiveInt = 1_200
    batch_size: PositiveInt = 64
    rate: PositiveFloat = 2e-3
    history_revisions: NonNegativeInt = 1_500
    teachers: tuple[TeacherKind, ...] = ()
    tree_rounds: PositiveInt = 130
    lstm_steps: PositiveInt = 1_000
    teacher_batch_size: PositiveInt = 64


class Retraining(BaseModel):
    parent: str
    steps: int


def train(
    data: Path,
    out: Path,
    settings: Settings,
    *,
    base: Path | None,
    device: str,
    progress: OnProgress,
) -> None:
    """`base` is not needed: of the pretrained encoder, the classifier reads only the table."""
    dev = labelled_sets(data, "dev")
    course = gather(data, settings)
    opinions = [
        opinion(course, settings, number, out=out, device=device, progress=progress)
        for number in range(len(settings.teachers))
    ]
    config = settings.network
    network = new_network(course, config, seed=settings.seed)
    Pupil(network, config, course, device=device).learn(
        rate=settings.rate,
        stage="classifier",
        steps=settings.steps,
        batch_size=settings.batch_size,
        seed=settings.seed,
        progress=progress,
        beliefs=np.mean(opinions, axis=0) if opinions else None,
    )
    held_out = Course([row_lesson(row, n) for n in dev if SOURCES[n].ranked for row in dev[n]])
    pupil = Pupil(network, config, held_out, device=device)
    config = config.model_copy(update={"temperature": _temperature(pupil)})
    _save(network, out, config, settings, course)
    Classifier.record_scores(out, {f"edits-{name}.dev": rows for name, rows in dev.items()})


def gather(data: Path, settings: Settings) -> Course:
    """Every lesson, with copies that know less. The pages of the dev split stay out."""
    rng = random.Random(settings.seed)
    sets = labelled_sets(data, "train") | {"invented": read_rows(INVENTED, EditRow)}
    labelled = [row_lesson(row, name) for name, rows in sets.items() for row in rows]
    pages = {(r.lang, r.page) for r in labelled_sets(data, "dev").get("blocks", [])}
    lessons = [*labelled, *reversals(labelled)]
    for lesson in labelled:
        if SOURCES[lesson.source].ranked:
            lessons += [with_less(lesson, rng, weight=LESSER_WEIGHT) for _ in range(LESSER_COPIES)]
    found = history_lessons(data, held_out=pages, revisions=settings.history_revisions, rng=rng)
    for lesson in found:
        if lesson.labelled:
            lessons += [lesson, with_less(lesson, rng, weight=LESSER_RULE_WEIGHT)]
        else:
            lessons.append(with_less(lesson, rng) if rng.random() < LESSER_SHARE else lesson)
    return Course(lessons)


def opinion(
    course: Course, settings: Settings, number: int, *, out: Path, device: str, progress: OnProgress
) -> Probabilities:
    """What one teacher says of every lesson. It is kept, so that a stopped run resumes."""
    kind, seed = settings.teachers[number], settings.seed + number
    recipe = settings.model_dump_json(exclude={"network", "steps", "batch_size", "rate"})
    key = checksum(recipe.encode() + course.allowed.tobytes())[:8]
    path = out / "checkpoints" / f"teacher-{number}-{key}.npy"
    if not path.exists():
        if kind == "trees":
            found = tree_opinion(course, rounds=settings.tree_rounds, seed=seed)
        else:
            network = new_network(course, TEACHER_NETWORK, seed=seed)
            pupil = Pupil(network, TEACHER_NETWORK, course, device=device)
            pupil.learn(
                rate=TEACHER_RATE,
                stage=f"teacher {number + 1}, {kind}",
                steps=settings.lstm_steps,
                batch_size=settings.teacher_batch_size,
                seed=seed,
                progress=progress,
            )
            found = pupil.predict()
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(partial := path.with_suffix(".partial.npy"), found.astype(np.float16))
        partial.replace(path)
    saved: Probabilities = np.load(path).astype(np.float32)
    return saved


def _temperature(pupil: Pupil) -> float:
    """The one under which the likeliest category's probability best says whether it is right."""
    held_out = pupil.course
    if not held_out.lessons:
        return 1.0
    logits = np.log(pupil.predict() + 1e-9)
    right = held_out.allowed[np.arange(len(logits)), logits.argmax(axis=1)] > 0
    errors = [np.mean((softmax(logits / t).max(axis=1) - right) ** 2) for t in TEMPERATURES]
    return round(float(TEMPERATURES[np.argmin(errors)]), 3)


def retrain(
    live: Path,
    labelled: Sequence[EditRow],
    rehearsal: Sequence[EditRow],
    out: Path,
    progress: OnProgress,
    *,
    device: Device = "auto",
) -> None:
    """See `Model.retrain`. The invented rows are always rehearsed, as they span the categories."""
    if not labelled or not all(row.categories for row in labelled):
        raise InvalidInputError("Retraining needs edits, each with its `categories`.")
    model, rng = Classifier.load(live, device="cpu"), random.Random(0)
    learnt = [row_lesson(row, "reviewed") for row in labelled]
    taught = {lesson.edit.segments for lesson in learnt}
    edits = [row.edit() for row in (*rehearsal, *read_rows(INVENTED, EditRow))]
    edits = [edit for edit in edits if edit.segments not in taught]
    # Together the rehearsed edits weigh as much as the labelled ones.
    lessons = learnt + [Lesson(edit, ANY, "rehearsal", len(learnt) / len(edits)) for edit in edits]
    course = Course(lessons + [with_less(lesson, rng, weight=LESSER_WEIGHT) for lesson in lessons])
    beliefs = model.probabilities([lesson.edit for lesson in course.lessons])
    network = load_network(read_version(live, "classifier"))
    fewest, most = RETRAIN_STEPS
    steps = min(max(fewest, RETRAIN_PASSES * len(learnt) // RETRAIN_BATCH), most)
    Pupil(network, model.config, course, device=choose_device(device)).learn(
        rate=RETRAIN_RATE,
        stage="classifier",
        steps=steps,
        batch_size=RETRAIN_BATCH,
        seed=0,
        progress=progress,
        # The network is to give its old logits, to which the temperature is applied anew.
        beliefs=softmax(np.log(beliefs + 1e-12) * model.config.temperature),
    )
    _save(network, out, model.config, Retraining(parent=model.name, steps=steps), course)


def _save(
    network: nn.Module, out: Path, config: Config, training: BaseModel, course: Course
) -> None:
    # The exporter needs each axis of the example to have a size of its own.
    rows = [
        EditRow(before="Some say that two died", after="So far a dozen people died", comment="a b"),
        EditRow(before="", after="A ferry sank near the coast at noon."),
        EditRow(before="x", after="y", comment="one two three four five"),
    ]
    edits = [row.edit() for row in rows]
    readings = [read(edit, config) for edit in edits]
    vocabulary = Vocabulary(readings)
    vectors = np.zeros((1, len(vocabulary.words), config.word_width), np.float32)
    batch = {"vectors": vectors, **vocabulary.collate(readings, describe(edits))}
    save_version(
        network,
        out,
        kind="classifier",
        examples={"words": {"words": vocabulary.words}, "edits": batch},
        config=config,
        training=training,
        data=Counter(lesson.source for lesson in course.lessons),
    )
