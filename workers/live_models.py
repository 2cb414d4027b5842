"""The models that a worker has loaded, kept in step with the active versions in SQL."""

import logging
import threading
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, cast

from factdesk.errors import FactdeskError
from factdesk.store.registry import Activation, latest_activation
from factdesk.store.worker_reports import LoadedModel
from models import registry
from models.model import Model
from models.versions import Kind
from workers.memory import release_freed_memory
from workers.services import Services

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Live:
    """With a `problem`, the activation's version would not load, and `model` stands in for it."""

    model: Model[Any]
    activation_id: int
    problem: str | None = None


class LiveModels:
    """No message announces a new version: a worker that is down would miss it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._live: dict[Kind, Live] = {}
        self._locks = defaultdict[Kind, threading.Lock](threading.Lock)

    def get[M: Model[Any]](self, model_type: type[M]) -> M:
        """The active version of a kind, such as `Scorer`. Ask again for each step."""
        with self._locks[model_type.kind]:
            with self._services.database.read() as session:
                activation = latest_activation(session, model_type.kind)
            live = self._live.get(model_type.kind)
            if live is None or live.activation_id != activation.id:
                live = self._live[model_type.kind] = self._switch(model_type, activation, live)
                release_freed_memory()
        return cast(M, live.model)

    def refresh(self) -> None:
        """Switch now what the next step would otherwise wait for."""
        for model_type in [type(live.model) for live in list(self._live.values())]:
            self.get(model_type)

    def prove(self, model_type: type[Model[Any]], name: str) -> None:
        """Load a version and see it run, without serving it."""
        self._load(model_type, name)
        release_freed_memory()

    def describe(self) -> dict[str, LoadedModel]:
        return {
            kind: LoadedModel(name=live.model.name, device=live.model.device, problem=live.problem)
            for kind, live in list(self._live.items())
        }

    def _load(self, model_type: type[Model[Any]], name: str | None) -> Model[Any]:
        settings = self._services.settings
        with self._services.database.read() as session:
            folder = registry.folder_of(session, settings, name)
        return model_type.load(folder, device=settings.device)

    def _switch(
        self, model_type: type[Model[Any]], activation: Activation, old: Live | None
    ) -> Live:
        try:
            model = self._load(model_type, activation.version)
        except FactdeskError as error:
            if old is None and activation.version is None:
                raise
            stand_in = old.model if old else self._load(model_type, None)
            log.error("Serving %s, as the active version is refused: %s", stand_in.name, error)
            return Live(stand_in, activation.id, str(error))
        log.info("Serving %s on %s", model.name, model.device)
        return Live(model, activation.id)
