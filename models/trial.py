"""The proof that a version runs here."""

from pathlib import Path

from factdesk.settings import Device
from models.model import model_class
from models.versions import read_manifest


def try_version(folder: Path, *, device: Device) -> None:
    """Raise `ModelError` unless the version in `folder`, of whichever kind, loads and answers."""
    model_class(read_manifest(folder).kind).load(folder, device=device)
