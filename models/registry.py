"""Every version that a site has: the shipped ones where they are installed, and the rest in SQL."""

import datetime as dt
import itertools
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from sqlalchemy import select
from sqlalchemy.orm import Session

from factdesk.errors import FactdeskError, InvalidInputError
from factdesk.settings import Settings
from factdesk.store import log
from factdesk.store.registry import Activation, Origin, StoredVersion, latest_activation
from factdesk.store.users import User
from models.archive import pack, unpacked
from models.embeddings import SHIPPED
from models.versions import Kind, Manifest, ModelError, checksum, read_manifest

KINDS: tuple[Kind, ...] = get_args(Kind.__value__)
CACHE_FOLDER = "model-cache"


class UnknownVersionError(FactdeskError):
    code = "unknown_version"

    def __init__(self, name: str) -> None:
        super().__init__(f"The registry has no version called {name}.")


@dataclass(frozen=True, slots=True)
class Entry:
    manifest: Manifest
    origin: Origin
    added_at: dt.datetime
    added_by: str | None = None

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def stored_name(self) -> str | None:
        """What an activation calls it: None for the shipped version, which upgrades change."""
        return None if self.origin is Origin.SHIPPED else self.name


@dataclass(frozen=True, slots=True)
class Shelf:
    """A kind's versions, the newest first and the shipped one last."""

    entries: list[Entry]
    active: Entry
    previous: Entry | None


def as_kind(text: str) -> Kind:
    return next(kind for kind in KINDS if kind == text)


def shelf(session: Session, kind: Kind) -> Shelf:
    query = select(StoredVersion).filter_by(kind=kind).order_by(StoredVersion.added_at.desc())
    entries = [*map(_entry, session.scalars(query)), _shipped(kind)]
    named = {entry.stored_name: entry for entry in entries}
    activation = latest_activation(session, kind)
    earlier = _way_back(session, activation)
    return Shelf(entries, named[activation.version], named[earlier[-1]] if earlier else None)


def find(session: Session, name: str) -> Entry:
    if stored := session.get(StoredVersion, name):
        return _entry(stored)
    for entry in map(_shipped, KINDS):
        if entry.name == name:
            return entry
    raise UnknownVersionError(name)


def has(session: Session, name: str) -> bool:
    return bool(session.get(StoredVersion, name)) or name in {_shipped(kind).name for kind in KINDS}


def check_is_new(session: Session, name: str) -> None:
    if has(session, name):
        raise InvalidInputError(f"The registry already has a version called {name}.")


def add(
    session: Session, manifest: Manifest, archive: bytes, origin: Origin, *, by: User | None
) -> None:
    """Call this only with a version that has been seen to run."""
    check_is_new(session, manifest.name)
    session.add(
        StoredVersion(
            name=manifest.name,
            kind=manifest.kind,
            origin=origin,
            added_by=by.name if by else None,
            manifest=manifest.model_dump_json(),
            archive=archive,
        )
    )
    log.record(session, by, origin, manifest.name)


def remove(session: Session, name: str, *, by: User | None) -> None:
    entry = find(session, name)
    stored = session.get(StoredVersion, name, with_for_update=True)
    activation = latest_activation(session, entry.manifest.kind)
    if stored is None or activation.version == name:
        raise InvalidInputError(f"{name} is shipped or active, so it cannot be removed.")
    session.delete(stored)
    log.record(session, by, "removed", name)


def activate(session: Session, name: str, *, rolling_back: bool = False) -> None:
    """Call this only with a version that has been seen to run. The active one is reloaded."""
    # The lock keeps it from being removed meanwhile.
    session.get(StoredVersion, name, with_for_update=True)
    entry = find(session, name)
    last = latest_activation(session, entry.manifest.kind)
    earlier = _way_back(session, last)
    if rolling_back and earlier[-1:] == [entry.stored_name]:
        earlier.pop()
    elif last.version != entry.stored_name:
        earlier.append(last.version)
    session.add(Activation(kind=last.kind, version=entry.stored_name, earlier=earlier))


def archive_of(session: Session, name: str) -> bytes:
    entry = find(session, name)
    if entry.origin is Origin.SHIPPED:
        return pack(SHIPPED / entry.manifest.kind)
    return session.get_one(StoredVersion, name).archive


def folder_of(session: Session, settings: Settings, name: str | None) -> Path | None:
    """A version's folder on this machine, as `Model.load` takes it: None for a shipped one.

    The folder is only a cache, which is filled from SQL whenever it is missing or damaged.
    """
    if name is None or (entry := find(session, name)).origin is Origin.SHIPPED:
        return None
    folder = settings.make_home() / CACHE_FOLDER / name
    if not _is_intact(folder, entry.manifest):
        try:
            _drop_removed(session, folder.parent)
            _fill(folder, archive_of(session, name))
        except OSError as error:
            raise ModelError(f"{name} cannot be written to {folder}: {error.strerror}.") from error
    return folder


def _way_back(session: Session, activation: Activation) -> list[str | None]:
    """The versions to roll back through, without removed ones and the repeats that they leave."""
    kept = {None, *session.scalars(select(StoredVersion.name))}
    way = (name for name in [*activation.earlier, activation.version] if name in kept)
    return [name for name, _ in itertools.groupby(way)][:-1]


def _shipped(kind: Kind) -> Entry:
    manifest = read_manifest(SHIPPED / kind)
    return Entry(manifest, Origin.SHIPPED, manifest.created)


def _entry(stored: StoredVersion) -> Entry:
    manifest = Manifest.model_validate_json(stored.manifest)
    return Entry(manifest, stored.origin, stored.added_at, stored.added_by)


def _is_intact(folder: Path, manifest: Manifest) -> bool:
    try:
        found = {name: checksum((folder / name).read_bytes()) for name in manifest.checksums}
        return found == manifest.checksums and read_manifest(folder) == manifest
    except OSError, ModelError:
        return False


def _fill(folder: Path, archive: bytes) -> None:
    """Each file appears whole, since workers on one machine share the cache."""
    folder.mkdir(parents=True, exist_ok=True)
    with unpacked(archive, within=folder) as drafts:
        for draft in list(drafts.iterdir()):
            draft.replace(folder / draft.name)


def _drop_removed(session: Session, cache: Path) -> None:
    kept = set(session.scalars(select(StoredVersion.name)))
    for folder in cache.glob("*/"):
        if folder.name not in kept:
            shutil.rmtree(folder, ignore_errors=True)
