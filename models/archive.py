"""A version's folder as one zip file, in which it is uploaded, stored and downloaded."""

import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath, PureWindowsPath

from pydantic import ValidationError

from factdesk import limits
from factdesk.errors import FactdeskError, TooLargeError
from models.examples import Lineage
from models.rows import first_problem
from models.versions import MANIFEST_FILE, Manifest, ModelError, read_manifest

# Python unpacks the other methods without a bound on memory.
BOUNDED_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
MEGABYTE = 1_000_000
# A name becomes a folder on any system, and part of an address.
VERSION_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")


def pack(folder: Path) -> bytes:
    """Weights in int8 hardly compress, so they are only stored."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in [MANIFEST_FILE, *read_manifest(folder).checksums]:
            try:
                archive.writestr(zipfile.ZipInfo(name), (folder / name).read_bytes())
            except OSError as error:
                raise ModelError(f"{folder / name} cannot be read: {error.strerror}.") from error
    return buffer.getvalue()


@contextmanager
def unpacked(content: bytes, *, within: Path | None = None) -> Iterator[Path]:
    """A temporary folder with the version that an archive has at its top or in a folder."""
    if len(content) > limits.MODEL_ARCHIVE_BYTES:
        limit = limits.MODEL_ARCHIVE_BYTES // MEGABYTE
        raise TooLargeError(f"The archive is over the limit of {limit} MB.")
    with tempfile.TemporaryDirectory(prefix="unpacked-", dir=within) as folder:
        try:
            _unpack(content, Path(folder))
            yield Path(folder)
        except FactdeskError as error:
            # The temporary folder's name would mean nothing to the reader.
            error.args = (str(error).replace(folder, "the archive"),)
            raise


def _unpack(content: bytes, folder: Path) -> None:
    """Only the manifest names what is written, so the archive's own paths decide nothing."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = _beside_manifest(archive)
            (folder / MANIFEST_FILE).write_bytes(_read(archive, members[MANIFEST_FILE]))
            for name in _checked(read_manifest(folder)).checksums:
                if name not in members:
                    raise ModelError(f"The archive lacks {name}.")
                (folder / name).write_bytes(_read(archive, members[name]))
    except UNREADABLE as error:
        raise ModelError(f"This is not a zip file that can be read: {error}.") from error


def _checked(manifest: Manifest) -> Manifest:
    if not VERSION_NAME.fullmatch(manifest.name):
        raise ModelError(
            f"The version's name in {MANIFEST_FILE} is invalid. "
            "Use up to 64 small letters, digits and hyphens."
        )
    try:
        # NaN is read, but is stored as null, which the registry could not read again.
        Lineage.of(Manifest.model_validate_json(manifest.model_dump_json()))
    except ValidationError as error:
        raise ModelError(f"{MANIFEST_FILE} is invalid ({first_problem(error)}).") from error
    return manifest


def _beside_manifest(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    members = {_inner_path(member.filename): member for member in archive.infolist()}
    if sum(member.file_size for member in archive.infolist()) > limits.MODEL_UNPACKED_BYTES:
        limit = limits.MODEL_UNPACKED_BYTES // MEGABYTE
        raise TooLargeError(f"The archive unpacks to more than the limit of {limit} MB.")
    folders = [path.parent for path in members if path.name == MANIFEST_FILE]
    if len(folders) != 1:
        raise ModelError(f"The archive must hold one {MANIFEST_FILE}, and holds {len(folders)}.")
    return {path.name: member for path, member in members.items() if path.parent == folders[0]}


def _inner_path(name: str) -> PurePath:
    # A Windows path takes both separators, and knows drives as well as roots.
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts:
        raise ModelError(f"The archive has a path that leads outside it: {name}.")
    return path


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in BOUNDED_METHODS:
        raise ModelError(f"{member.filename} has an unusual compression. Make an ordinary zip.")
    with archive.open(member) as file:
        # Asking for the declared size keeps a member that lies about it from unpacking further.
        return file.read(member.file_size)
