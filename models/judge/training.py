"""Train the judge: verdicts on pairs, and vectors that stay near the pretrained encoder's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from random import Random

import torch
from pydantic import BaseModel, NonNegativeFloat, PositiveFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from models.embeddings import pad
from models.encoder import Encoder
from models.judge.examples.gathering import Example, Mixture, gather
from models.judge.examples.lessons import Triple
from models.judge.inputs import encode_texts
from models.judge.learning import judge_pairs, save_judge
from models.judge.model import Judge
from models.judge.network import PRETRAINED_LAYERS, Config, Network, mean_state
from models.judge.pairs import PairRow
from models.judge.retraining import retrain
from models.progress import OnProgress
from models.rows import read_rows
from models.runtime import group_by_length
from models.training import Checkpoint, fit

__all__ = ["Settings", "retrain", "train"]

BATCHES_SORTED_TOGETHER = 20
CONTRAST_SCALE = 15
TEACHER_BATCH_TOKENS = 32_000


class Settings(BaseModel, frozen=True, extra="forbid"):
    seed: int = 0
    network: Config = Config()
    mixture: Mixture = Mixture()
    batch_pairs: PositiveInt = 192
    batch_triples: PositiveInt = 32
    batch_texts: PositiveInt = 128
    encoder_rate: PositiveFloat = 1.2e-4
    head_rate: PositiveFloat = 2e-3
    smoothing: NonNegativeFloat = 0.04
    contrast_weight: NonNegativeFloat = 0.15
    imitation_weight: NonNegativeFloat = 2


@dataclass(frozen=True, slots=True)
class Step:
    """`texts` index the teacher's vectors: claims, then passages, distractors and other text."""

    examples: Sequence[Example]
    texts: list[int]


def train(
    data: Path,
    out: Path,
    settings: Settings,
    *,
    base: Path | None,
    device: str,
    progress: OnProgress,
) -> None:
    course = gather(data, settings.mixture, settings.seed)
    steps, texts = _plan(course.examples, course.triples, course.texts, settings)
    ids = encode_texts(texts)
    taught = _teacher_vectors(ids, base, device)
    torch.manual_seed(settings.seed)
    network = Network(settings.network)
    network.start_from(base)
    network.to(device)

    def loss_of(step: Step) -> Tensor:
        labels = torch.tensor([example.label for example in step.examples], device=device)
        logits = judge_pairs(network, [example.pair for example in step.examples])
        vectors = network.reader(torch.tensor(pad([ids[text] for text in step.texts])).to(device))
        claims, passages = vectors[: 3 * settings.batch_triples].tensor_split(
            [settings.batch_triples]
        )
        own = torch.arange(len(claims), device=device)
        return (
            cross_entropy(logits, labels, label_smoothing=settings.smoothing)
            + settings.contrast_weight * cross_entropy(CONTRAST_SCALE * claims @ passages.T, own)
            + settings.imitation_weight * (1 - (vectors * taught[step.texts]).sum(-1).mean())
        )

    new_parts = ("head", "lower_marks", "upper_marks")
    fit(
        network,
        steps,
        loss_of,
        stage="judge",
        learning_rates={"": settings.encoder_rate} | dict.fromkeys(new_parts, settings.head_rate),
        seed=settings.seed,
        progress=progress,
        checkpoint=Checkpoint(out, "judge", f"{settings} {len(steps)}"),
    )
    save_judge(network, out, settings, course.counts)
    dev = sorted(data.glob("labelled/pairs-*.dev.jsonl.gz"))
    Judge.record_scores(
        out, {file.name.removesuffix(".jsonl.gz"): read_rows(file, PairRow) for file in dev}
    )


def _plan(
    examples: Sequence[Example], triples: Sequence[Triple], texts: Sequence[str], settings: Settings
) -> tuple[list[Step], list[str]]:
    """The steps, each with pairs of about one length, and the texts that they refer to."""
    rng = Random(settings.seed)
    shuffled = rng.sample(examples, len(examples))
    size = settings.batch_pairs
    batches = [
        batch
        for some in batched(shuffled, size * BATCHES_SORTED_TOGETHER)  # noqa: B911
        for batch in batched(sorted(some, key=lambda each: len(each.pair.ids)), size)  # noqa: B911
    ]
    rng.shuffle(batches)
    places: dict[str, int] = {}
    steps = []
    for batch in batches:
        columns = zip(*rng.choices(triples, k=settings.batch_triples), strict=True)
        chosen = [*(text for column in columns for text in column)]
        chosen += rng.choices(texts, k=settings.batch_texts)
        steps.append(Step(batch, [places.setdefault(text, len(places)) for text in chosen]))
    return steps, list(places)


def _teacher_vectors(ids: Sequence[Sequence[int]], base: Path | None, device: str) -> Tensor:
    teacher = Encoder(PRETRAINED_LAYERS)
    teacher.start_from(base)
    teacher.to(device).eval()
    groups = list(group_by_length([len(row) for row in ids], tokens=TEACHER_BATCH_TOKENS))
    vectors = []
    with torch.no_grad(), torch.autocast("cuda", torch.bfloat16, enabled=device == "cuda"):
        for group in groups:
            batch = torch.tensor(pad([ids[place] for place in group])).to(device)
            vectors.append(normalize(mean_state(teacher(batch), batch).float(), dim=-1))
    order = torch.tensor([place for group in groups for place in group]).argsort()
    return torch.cat(vectors)[order]
