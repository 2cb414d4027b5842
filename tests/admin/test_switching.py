"""Uploading, activating, reloading and rolling back, while the site goes on serving."""

import gc
import shutil
import weakref

import numpy as np
import pytest
import safetensors.numpy

from factdesk.store.jobs import Queue
from models import registry
from models.embeddings import SHIPPED
from models.model import model_class
from models.scorer.model import Scorer
from models.versions import WEIGHTS_FILE, read_manifest
from tests.fixtures.application import in_both_setups
from tests.fixtures.versions import ALL_NEWS, API, shipped_name, version_files, zipped
from workers.live_models import LiveModels
from workers.presence import Presence
from workers.services import Services

every_kind = pytest.mark.parametrize("kind", registry.KINDS)


def weights_of_nan(kind):
    """Every float is overwritten where it lies, since the graphs point into the file."""
    weights = (SHIPPED / kind / WEIGHTS_FILE).read_bytes()
    arrays = safetensors.numpy.load(weights)
    spoilt = {n: np.full_like(a, np.nan) if a.dtype.kind == "f" else a for n, a in arrays.items()}
    return safetensors.numpy.save(spoilt)


def test_a_new_site_lists_the_shipped_versions_and_copies_none(admin, services):
    for kind in registry.KINDS:
        shelf = admin.shelf(kind)
        [version] = shelf["versions"]
        assert (shelf["active"], shelf["previous"]) == (shipped_name(kind), None)
        assert version["origin"] == "shipped"
        assert version["checksums"] == read_manifest(SHIPPED / kind).checksums
    assert admin.analyse()["model"] == shipped_name("scorer")
    assert not (services.settings.home / registry.CACHE_FOLDER).exists()


@in_both_setups
def test_an_upload_serves_only_once_activated_and_until_rolled_back(admin):
    admin.upload("scorer", "eager", config=ALL_NEWS)
    before = admin.analyse()
    assert before["model"] == shipped_name("scorer")
    assert not before["sentences"][1]["highlighted"]

    admin.do("versions/eager/activate")
    admin.client.post(f"/stories/{before['id']}/redo")
    admin.run_jobs()
    redone = admin.client.get(f"/api/v1/stories/{before['id']}").json
    assert (redone["model"], redone["sentences"][1]["highlighted"]) == ("eager", True)

    admin.do("scorer/roll-back")
    assert admin.analyse()["sentences"] == before["sentences"]
    assert admin.deeds()[:3] == [
        ("admin", "rolled back to", shipped_name("scorer")),
        ("admin", "activated", "eager"),
        ("admin", "uploaded", "eager"),
    ]


@every_kind
def test_a_worker_that_was_down_and_shares_no_disk_gets_the_active_version(
    kind, admin, add_version, services, tmp_path
):
    settings = services.settings.model_copy(update={"home": tmp_path / "elsewhere"})
    elsewhere = Services(settings, services.database, services.celery)
    running = LiveModels(elsewhere)
    assert running.get(model_class(kind)).name == shipped_name(kind)
    add_version(kind, "new")
    admin.do("versions/new/activate")
    assert LiveModels(elsewhere).get(model_class(kind)).name == "new"
    assert running.get(model_class(kind)).name == "new"


@every_kind
def test_a_reload_replaces_the_model_and_frees_the_old_one_at_once(kind, admin, runner):
    old = weakref.ref(runner.models.get(model_class(kind)).runner)
    assert runner.models.get(model_class(kind)).runner is old()
    admin.do(f"{kind}/reload")
    gc.disable()
    try:
        runner.models.refresh()
        assert old() is None
    finally:
        gc.enable()
    assert admin.shelf(kind)["previous"] is None


def test_rolling_back_retraces_the_activations_and_skips_removed_versions(admin, add_version):
    for name in "abc":
        add_version("classifier", name)
    for name in "abac":
        admin.do(f"versions/{name}/activate")
    admin.do("classifier/reload")
    assert admin.client.delete(f"{API}/versions/b").status_code == 204
    retraced = [admin.do("classifier/roll-back")["version"] for _ in range(2)]
    assert retraced == ["a", shipped_name("classifier")]
    refusal = admin.client.post(f"{API}/classifier/roll-back")
    assert (refusal.status_code, "no earlier version" in refusal.json["error"]) == (400, True)


def test_a_reload_does_not_undo_an_activation_that_overtook_it(admin, add_version):
    add_version("classifier", "new")
    admin.client.post(f"{API}/versions/new/activate")
    admin.do("classifier/reload")
    assert admin.shelf("classifier")["active"] == "new"


def test_a_site_on_the_shipped_version_follows_an_upgrade(
    admin, add_version, services, monkeypatch, tmp_path
):
    add_version("scorer", "tried")
    admin.do("versions/tried/activate")
    admin.do(f"versions/{shipped_name('scorer')}/activate")
    release = shutil.copytree(SHIPPED, tmp_path / "release", ignore=lambda *_: ["embeddings"])
    manifest = read_manifest(release / "scorer").model_copy(update={"name": "next-release"})
    manifest.write(release / "scorer")
    for module in ("models.model", "models.registry"):
        monkeypatch.setattr(f"{module}.SHIPPED", release)
    assert admin.shelf("scorer")["active"] == "next-release"
    assert LiveModels(services).get(Scorer).name == "next-release"


BROKEN = {
    "does not match its checksum": lambda: version_files("scorer", "bad") | {WEIGHTS_FILE: b"x"},
    "another embedding table": lambda: version_files("scorer", "bad", embeddings_checksum="0"),
    "does not run": lambda: version_files("scorer", "bad", files={"stories.onnx": b"junk"}),
}


@pytest.mark.parametrize("reason", BROKEN)
def test_a_bad_upload_is_refused_with_the_reason(admin, reason):
    task = admin.ask("versions", data=zipped(BROKEN[reason]()))
    assert (task["status"], task["error_code"]) == ("failed", "bad_model")
    assert reason in task["error"]
    assert "unpacked-" not in task["error"]
    assert len(admin.shelf("scorer")["versions"]) == 1
    assert admin.analyse()["model"] == shipped_name("scorer")


@every_kind
def test_a_version_that_answers_nonsense_is_not_activated(kind, admin, add_version):
    add_version(kind, "nan", files={WEIGHTS_FILE: weights_of_nan(kind)})
    task = admin.ask("versions/nan/activate")
    assert (task["status"], task["error_code"]) == ("failed", "bad_model")
    assert admin.shelf(kind)["active"] == shipped_name(kind)


def test_a_worker_that_cannot_load_the_active_version_keeps_serving_and_says_why(
    admin, add_version, services, runner
):
    add_version("scorer", "good")
    admin.do("versions/good/activate")
    admin.analyse()
    add_version("scorer", "outdated", embeddings_checksum="0")
    with services.database.write() as session:
        registry.activate(session, "outdated")
    assert admin.analyse()["model"] == "good"
    assert LiveModels(services).get(Scorer).name == shipped_name("scorer")

    Presence(runner, [Queue.MODEL]).report()
    [worker] = admin.client.get("/api/v1/admin/status").json["workers"]
    loaded = worker["models"]["scorer"]
    assert (loaded["name"], loaded["device"]) == ("good", runner.models.get(Scorer).device)
    assert "another embedding table" in loaded["problem"]
    assert "another embedding table" in admin.client.get("/admin").text


def test_a_damaged_cache_is_filled_again_and_a_removed_version_leaves_it(
    admin, add_version, services
):
    cache = services.settings.home / registry.CACHE_FOLDER
    for name in ("old", "new"):
        add_version("scorer", name)
        admin.do(f"versions/{name}/activate")
    admin.client.delete(f"{API}/versions/old")
    (cache / "new" / WEIGHTS_FILE).write_bytes(b"")
    assert LiveModels(services).get(Scorer).name == "new"
    assert [folder.name for folder in cache.iterdir()] == ["new"]


def test_a_download_can_be_uploaded_again_but_not_twice(admin, add_version):
    add_version("classifier", "mine")
    archive = admin.client.get(f"{API}/versions/mine/archive").data
    shipped = admin.client.get(f"{API}/versions/{shipped_name('judge')}/archive").data
    for known in (archive, shipped):
        assert "already has" in admin.client.post(f"{API}/versions", data=known).json["error"]
    admin.client.delete(f"{API}/versions/mine")
    assert admin.client.get(f"{API}/versions/mine").status_code == 404
    assert admin.do("versions", data=archive)["version"] == "mine"


def test_the_active_and_the_shipped_version_cannot_be_removed(admin, add_version):
    add_version("classifier", "mine")
    admin.do("versions/mine/activate")
    for name in ("mine", shipped_name("classifier")):
        assert admin.client.delete(f"{API}/versions/{name}").status_code == 400
    assert len(admin.shelf("classifier")["versions"]) == 2
