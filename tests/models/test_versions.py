import json
import shutil

import numpy as np
import pytest
import safetensors.numpy

from models.embeddings import SHIPPED
from models.scorer.model import Scorer
from models.versions import MANIFEST_FILE, WEIGHTS_FILE, ModelError, checksum


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED / "scorer", tmp_path / "version")


def change_manifest(folder, **changes):
    path = folder / MANIFEST_FILE
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def replace_with_its_checksum(folder, name, content):
    (folder / name).write_bytes(content)
    checksums = json.loads((folder / MANIFEST_FILE).read_bytes())["checksums"]
    change_manifest(folder, checksums=checksums | {name: checksum(content)})


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2, "kind": "new"}, "it has format 2"),
        ({"kind": "judge"}, "it is a judge, not a scorer"),
        ({"embeddings_checksum": "0"}, "another embedding table"),
        ({"checksums": {}}, "weights.safetensors does not match"),
        ({"checksums": {"../other.onnx": "0"}}, "manifest.json is invalid"),
        ({"config": {"layers": 0}}, "does not run"),
    ],
)
def test_an_incompatible_version_is_refused_with_the_reason(folder, changes, reason):
    change_manifest(folder, **changes)
    with pytest.raises(ModelError, match=reason):
        Scorer.load(folder)


@pytest.mark.parametrize("name", [MANIFEST_FILE, WEIGHTS_FILE, "stories.onnx"])
def test_a_cut_off_or_missing_file_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:-100])
    with pytest.raises(ModelError, match=name):
        Scorer.load(folder)
    (folder / name).unlink()
    with pytest.raises(ModelError, match=f"{name} cannot be read"):
        Scorer.load(folder)


def test_nonsense_with_the_right_checksum_is_refused(folder):
    replace_with_its_checksum(folder, WEIGHTS_FILE, b"nonsense")
    with pytest.raises(ModelError, match="does not run"):
        Scorer.load(folder)


def test_a_version_whose_training_diverged_is_refused(folder):
    weights = safetensors.numpy.load((folder / WEIGHTS_FILE).read_bytes())
    weights["stories.output.bias"] = weights["stories.output.bias"] * np.nan
    replace_with_its_checksum(folder, WEIGHTS_FILE, safetensors.numpy.save(weights))
    with pytest.raises(ModelError, match="a score of nan"):
        Scorer.load(folder)


def test_the_shipped_models_stay_small():
    sizes = [path.stat().st_size for path in SHIPPED.rglob("*.*")]
    assert sum(sizes) < 80e6
    assert max(sizes) < 50e6
