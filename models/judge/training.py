"""Train the judge's comparer on what its frozen reader makes of the examples."""

from pathlib import Path

import torch
from pydantic import BaseModel

from models.judge.examples.gathering import Mixture, gather
from models.judge.learning import Schedule, as_examples, export_judge, save_comparer, teach
from models.judge.model import Judge
from models.judge.network import Config, Network
from models.judge.pairs import PairRow
from models.judge.readings import read
from models.judge.retraining import retrain
from models.progress import OnProgress
from models.rows import read_rows
from models.versions import read_version

__all__ = ["Settings", "retrain", "train"]


class Settings(BaseModel, frozen=True, extra="forbid"):
    network: Config = Config()
    mixture: Mixture = Mixture()
    schedule: Schedule = Schedule(epochs=4, batch=64, rate=2.5e-3)


def train(
    data: Path,
    out: Path,
    settings: Settings,
    *,
    base: Path | None,
    device: str,
    progress: OnProgress,
) -> None:
    sources = gather(data, settings.mixture, settings.schedule.seed)
    examples = as_examples([row for rows in sources.values() for row in rows])
    torch.manual_seed(settings.schedule.seed)
    network = Network(settings.network)
    network.reader.start_from(base)
    # The texts are read by the exported reader, so the comparer learns from what it will be served.
    export_judge(network, out, settings)
    runner = Judge.load(out, device="cuda" if device == "cuda" else "cpu").runner
    readings = read(runner, (side.text for pair, _ in examples for side in pair))
    teach(network.comparer.to(device), examples, readings, settings.schedule, progress)
    counts = {name: len(rows) for name, rows in sources.items()}
    save_comparer(read_version(out, "judge"), network.comparer, out, settings, counts)
    dev = sorted(data.glob("labelled/pairs-*.dev.jsonl.gz"))
    Judge.record_scores(
        out, {file.name.removesuffix(".jsonl.gz"): read_rows(file, PairRow) for file in dev}
    )
