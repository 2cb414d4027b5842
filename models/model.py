"""What every kind of model offers."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Self

from pydantic import BaseModel, JsonValue

from factdesk.errors import FactdeskError
from factdesk.settings import Device
from models.embeddings import SHIPPED
from models.evaluation import Evaluation
from models.progress import OnProgress
from models.runtime import Runner, open_runner
from models.versions import Kind, Manifest, ModelError, read_version


class Model[Row: BaseModel](ABC):
    """A loaded version of a model, which threads may share.

    A kind is the package `models.KIND`, with three modules. `model` holds the subclass of this
    class and imports no torch. `network` has `build_network(config)`. `training` has `Settings`,
    `train(data, out, settings, *, base, device, progress)` and `retrain`, as below.
    """

    kind: ClassVar[Kind]
    row_type: ClassVar[type[BaseModel]]
    """A row of this kind's data, whose labels may be absent."""

    def __init__(self, manifest: Manifest, runner: Runner) -> None:
        self.manifest = manifest
        self.runner = runner

    @classmethod
    def load(cls, folder: Path | None = None, *, device: Device = "auto") -> Self:
        """Verify and load the version in `folder`, by default the shipped one."""
        version = read_version(folder or SHIPPED / cls.kind, cls.kind)
        try:
            model = cls(version.manifest, open_runner(version, device))
            model.try_out()
        except FactdeskError:
            raise
        except Exception as error:
            # Files that match their checksums can still fail in any way inside the runtimes.
            raise ModelError(f"The model {version.manifest.name} does not run: {error}") from error
        return model

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def device(self) -> str:
        return self.runner.device

    def try_out(self) -> None:  # noqa: B027
        """Run on a small input, so that a version that cannot is refused when it is loaded."""

    @abstractmethod
    def predict(self, rows: Sequence[Row]) -> list[dict[str, JsonValue]]:
        """What `factdesk predict` prints for each row."""

    @abstractmethod
    def evaluate(self, rows: Sequence[Row]) -> Evaluation:
        """Score the model on labelled rows."""

    @classmethod
    def retrain(
        cls,
        live: Path | None,
        labelled: Sequence[Row],
        rehearsal: Sequence[Row],
        out: Path,
        progress: OnProgress,
        *,
        device: Device = "auto",
    ) -> None:
        """Write to `out` a version that goes on from `live` (by default the shipped one).

        It learns from `labelled`, and keeps its answers on the unlabelled rows of `rehearsal`.
        """
        live = live or SHIPPED / cls.kind
        cls.training().retrain(live, labelled, rehearsal, out, progress, device=device)

    @classmethod
    def training(cls) -> ModuleType:
        try:
            return importlib.import_module(f"models.{cls.kind}.training")
        except ModuleNotFoundError as error:
            raise ModelError(f"Training needs {error.name}: install the train extra.") from error

    @classmethod
    def record_scores(cls, folder: Path, sets: Mapping[str, Sequence[Row]]) -> None:
        """Put in a version's manifest how it does, as served on a CPU, on each named set."""
        model = cls.load(folder, device="cpu")
        scores = {
            name: {key: round(value, 4) for key, value in model.evaluate(rows).scores.items()}
            for name, rows in sets.items()
        }
        model.manifest.model_copy(update={"scores": scores}).write(folder)


def model_class(kind: Kind) -> type[Model[Any]]:
    found: type[Model[Any]] = pkgutil.resolve_name(f"models.{kind}.model:{kind.capitalize()}")
    return found
