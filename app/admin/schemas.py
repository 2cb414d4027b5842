"""The registry and the site's status, as the API and `factdesk models --json` give it."""

import datetime as dt
from typing import Self

from pydantic import BaseModel, JsonValue
from sqlalchemy.orm import Session

from factdesk.store.jobs import Queue, queue_lengths
from factdesk.store.registry import Origin
from factdesk.store.worker_reports import WorkerState, running_workers
from models import registry
from models.examples import Lineage
from models.versions import Kind
from workers.failures import Failure, latest_failures


class VersionInfo(BaseModel):
    """`data` counts the rows learnt from by source, and `scores` are by the set measured on."""

    name: str
    kind: Kind
    origin: Origin
    parent: str | None
    added_at: dt.datetime
    added_by: str | None
    config: dict[str, JsonValue]
    training: dict[str, JsonValue]
    data: dict[str, int]
    scores: dict[str, dict[str, float]]
    checksums: dict[str, str]

    @classmethod
    def of(cls, entry: registry.Entry) -> Self:
        added = {"origin": entry.origin, "added_at": entry.added_at, "added_by": entry.added_by}
        lineage = Lineage.of(entry.manifest)
        training = {
            name: value
            for name, value in entry.manifest.training.items()
            if name not in Lineage.model_fields
        }
        own = {"parent": lineage.parent, "training": training}
        return cls.model_validate(dict(entry.manifest) | added | own)


class KindInfo(BaseModel):
    """`previous` is the version that rolling back would activate."""

    kind: Kind
    active: str
    previous: str | None
    versions: list[VersionInfo]


class RegistryInfo(BaseModel):
    models: list[KindInfo]

    @classmethod
    def read(cls, session: Session) -> Self:
        shelves = {kind: registry.shelf(session, kind) for kind in registry.KINDS}
        return cls(
            models=[
                KindInfo(
                    kind=kind,
                    active=shelf.active.name,
                    previous=shelf.previous.name if shelf.previous else None,
                    versions=[VersionInfo.of(entry) for entry in shelf.entries],
                )
                for kind, shelf in shelves.items()
            ]
        )


class SiteStatus(BaseModel):
    """`queues` counts unfinished jobs, running ones included."""

    queues: dict[Queue, int]
    workers: list[WorkerState]
    failures: list[Failure]

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls(
            queues=queue_lengths(session),
            workers=running_workers(session),
            failures=latest_failures(session),
        )
