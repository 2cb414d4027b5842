"""The models that a worker has loaded."""

import threading
from typing import Any, Protocol, Self

from factdesk.settings import Device
from workers.services import Services


class Loadable(Protocol):
    @classmethod
    def load(cls, *, device: Device) -> Self: ...


class LiveModels:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._loaded: dict[type, Any] = {}
        self._lock = threading.Lock()

    def get[M: Loadable](self, kind: type[M]) -> M:
        """The live model of a kind, such as `Scorer`. Ask again for each step."""
        with self._lock:
            if kind not in self._loaded:
                self._loaded[kind] = kind.load(device=self._services.settings.device)
            model: M = self._loaded[kind]
            return model
