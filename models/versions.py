"""A model version is a folder: a manifest, the weights, and ONNX graphs that point into them."""

import datetime as dt
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, JsonValue, StringConstraints, ValidationError

from factdesk.errors import FactdeskError
from models.embeddings import load_embeddings
from models.rows import first_problem

type Kind = Literal["scorer", "classifier", "judge"]

FORMAT = 1
MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "weights.safetensors"
GRAPH_SUFFIX = ".onnx"

FileName = Annotated[str, StringConstraints(pattern=r"^\w+\.(onnx|safetensors)$")]


class ModelError(FactdeskError):
    """A model is corrupt, or cannot run here."""

    code = "bad_model"


class Format(BaseModel):
    """The one field that the manifests of all formats have."""

    format: int = FORMAT


class Manifest(Format):
    """`data` counts the rows learnt from by source; `scores` are by the set measured on."""

    kind: Kind
    name: str
    created: dt.datetime
    config: dict[str, JsonValue]
    training: dict[str, JsonValue]
    data: dict[str, int]
    scores: dict[str, dict[str, float]] = {}
    checksums: dict[FileName, str]
    embeddings_checksum: str

    def write(self, folder: Path) -> None:
        (folder / MANIFEST_FILE).write_bytes(self.model_dump_json(indent=2).encode() + b"\n")


@dataclass(frozen=True, slots=True)
class Version:
    """A manifest and the contents of its files, found to agree."""

    manifest: Manifest
    files: dict[str, bytes]


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_manifest(folder: Path) -> Manifest:
    content = _read(folder, MANIFEST_FILE)
    try:
        if (found := Format.model_validate_json(content).format) != FORMAT:
            raise _refusal(folder, f"it has format {found}, and this release reads format {FORMAT}")
        return Manifest.model_validate_json(content)
    except ValidationError as error:
        raise _refusal(folder, f"{MANIFEST_FILE} is invalid ({first_problem(error)})") from error


def read_version(folder: Path, kind: Kind) -> Version:
    manifest = read_manifest(folder)
    if manifest.kind != kind:
        raise _refusal(folder, f"it is a {manifest.kind}, not a {kind}")
    if manifest.embeddings_checksum != load_embeddings().checksum:
        raise _refusal(folder, "it was trained on another embedding table")
    files = {name: _read(folder, name) for name in {WEIGHTS_FILE, *manifest.checksums}}
    for name, content in files.items():
        if checksum(content) != manifest.checksums.get(name):
            raise _refusal(folder, f"{name} does not match its checksum")
    return Version(manifest, files)


def _read(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except OSError as error:
        raise _refusal(folder, f"{name} cannot be read ({error.strerror})") from error


def _refusal(folder: Path, reason: str) -> ModelError:
    return ModelError(f"The model in {folder} cannot be used: {reason}.")
