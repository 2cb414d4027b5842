"""A version as a zip file: as people make them, and as they should not."""

import json
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factdesk import limits
from factdesk.errors import FactdeskError, TooLargeError
from models.archive import pack, unpacked
from models.embeddings import SHIPPED
from models.versions import MANIFEST_FILE, WEIGHTS_FILE, ModelError, read_version
from tests.fixtures.versions import version_files, zipped


@pytest.fixture(scope="module")
def files():
    return version_files("classifier", "mine")


def contents(archive):
    with unpacked(archive) as folder:
        return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_packing_loses_nothing():
    with unpacked(pack(SHIPPED / "scorer")) as folder:
        assert read_version(folder, "scorer") == read_version(SHIPPED / "scorer", "scorer")
    assert not folder.exists()


@pytest.mark.parametrize("prefix", ["", "mine/", "./mine/", "out\\mine\\"])
def test_a_folder_zipped_by_any_system_gives_only_the_version(files, prefix):
    clutter = {f"__MACOSX/{prefix}._{MANIFEST_FILE}": b"?", f"{prefix}.DS_Store": b"?"}
    members = {prefix + name: content for name, content in files.items()} | clutter
    assert contents(zipped(members, zipfile.ZIP_DEFLATED)) == files


@pytest.mark.parametrize("path", ["../up", "a/../../up", "/root", "..\\up", "C:\\up", "C:up"])
def test_a_path_that_leads_outside_is_refused(files, path):
    with pytest.raises(ModelError, match="leads outside"):
        contents(zipped(files | {path: b"x"}))


@pytest.mark.parametrize(
    "change",
    [
        {"checksums": {"../up.onnx": "0"}},
        {"checksums": {"up.onnx\n": "0"}},
        {"name": "../up"},
        {"name": ".."},
        {"name": "a b"},
        {"training": {"learnt": 3}},
        {"scores": {"dev": {"f1": float("nan")}}},
    ],
    ids=str,
)
def test_a_manifest_with_a_path_or_a_malformed_field_is_refused(files, change):
    manifest = json.dumps(json.loads(files[MANIFEST_FILE]) | change)
    with pytest.raises(ModelError, match=r"manifest\.json is invalid"):
        contents(zipped(files | {MANIFEST_FILE: manifest}))


def test_a_bomb_is_refused(files):
    bomb = files | {WEIGHTS_FILE: bytes(limits.MODEL_UNPACKED_BYTES)}
    with pytest.raises(TooLargeError, match="unpacks to more"):
        contents(zipped(bomb, zipfile.ZIP_DEFLATED))


def test_a_member_that_lies_about_its_size_is_refused(files):
    size = 12_345_678
    archive = zipped(files | {WEIGHTS_FILE: bytes(size)}, zipfile.ZIP_DEFLATED)
    with pytest.raises(ModelError, match="Bad CRC"):
        contents(archive.replace(struct.pack("<I", size), struct.pack("<I", 100)))


def test_compression_that_cannot_be_bounded_is_refused(files):
    with pytest.raises(ModelError, match="unusual compression"):
        contents(zipped(files, zipfile.ZIP_BZIP2))


def test_an_archive_over_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="limit of 30 MB"):
        contents(bytes(limits.MODEL_ARCHIVE_BYTES + 1))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda files: {MANIFEST_FILE: files[MANIFEST_FILE]}, "lacks weights.safetensors"),
        (lambda files: {"notes.txt": b""}, "holds 0"),
        (lambda files: files | {f"old/{MANIFEST_FILE}": b"{}"}, "holds 2"),
        (lambda files: files | {MANIFEST_FILE: b'{"format": 99}'}, "format 99"),
    ],
)
def test_what_is_wrong_is_named(files, change, reason):
    with pytest.raises(ModelError, match=reason):
        contents(zipped(change(files)))


SMALL = version_files("classifier", "small", files={WEIGHTS_FILE: b"w", "network.onnx": b"n"})


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_archive_is_refused_or_read_right(data):
    archive = bytearray(zipped(SMALL, zipfile.ZIP_DEFLATED))
    headers = st.integers(-250, 150)
    for at in data.draw(st.lists(headers, min_size=1, max_size=3)):
        archive[at] = data.draw(st.integers(0, 255))
    try:
        found = contents(bytes(archive))
    except FactdeskError:
        return
    assert found == SMALL
