"""Queues, failed jobs and the log."""

import pytest

from factdesk import limits
from factdesk.store import log
from tests.fixtures.application import in_both_setups

SECRET = "Мост через пролив открылся в воскресенье. Его строили семь лет."


def status(admin):
    return admin.client.get("/api/v1/admin/status").json


def test_queue_lengths_count_unfinished_jobs(admin):
    for text in ("One thing happened.", "Another thing happened."):
        admin.client.post("/api/v1/stories", json={"text": text})
    admin.client.post("/api/v1/models/scorer/reload")
    assert status(admin)["queues"] == {"fetch": 2, "model": 1, "train": 0}
    admin.run_jobs()
    assert status(admin)["queues"] == {"fetch": 0, "model": 0, "train": 0}


@in_both_setups
def test_only_a_shared_story_shows_its_text_and_none_shows_its_address(admin):
    private = admin.analyse(SECRET)
    for shown in (admin.client.get("/admin/jobs").text, str(status(admin))):
        assert private["error_code"] in shown
        assert not [part for part in ("Мост", private["id"], private["error"]) if part in shown]

    shared = admin.analyse(SECRET, share=True)
    latest, earlier = status(admin)["failures"]
    assert (latest["title"].strip(), latest["error"], earlier["title"]) == (
        SECRET,
        shared["error"],
        None,
    )
    assert shared["id"] not in admin.client.get("/admin/jobs").text


@in_both_setups
def test_a_retry_finishes_the_job_at_its_old_address(admin, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "STORY_SENTENCES", 1)
        failed = admin.analyse()
    [failure] = status(admin)["failures"]
    retry = f"/api/v1/admin/failures/{failure['reference']}/retry"
    assert admin.client.post(retry).status_code == 204
    admin.run_jobs()
    assert admin.client.get(f"/api/v1/stories/{failed['id']}").json["status"] == "done"
    assert status(admin)["failures"] == []
    assert admin.deeds()[0] == ("admin", "retried", f"story {failure['reference']}")
    assert admin.client.post(retry).status_code == 404


@pytest.mark.parametrize("reference", ["%25", "_" * 10, "%00"])
def test_a_reference_is_no_pattern(admin, reference):
    admin.analyse(SECRET)
    assert admin.client.post(f"/admin/jobs/{reference}/retry").status_code == 404


def test_a_cancelled_task_is_no_failure(admin):
    task = admin.client.post("/api/v1/models/scorer/retrain").json["id"]
    admin.client.post(f"/api/v1/models/tasks/{task}/cancel")
    assert admin.client.get(f"/api/v1/models/tasks/{task}").json["error_code"] == "cancelled"
    assert status(admin)["failures"] == []
    assert admin.deeds()[0] == ("admin", "cancelled", "retrain scorer")


def test_the_log_pages_back_and_keeps_text_as_text(admin, services):
    with services.database.write() as session:
        for number in range(150):
            log.record(session, None, "named", f"<b>{number}</b>")
    first = admin.client.get("/api/v1/admin/log").json["entries"]
    assert f"/admin/log/before/{first[-1]['id']}" in admin.client.get("/admin/log").text
    older = admin.client.get(f"/admin/log/before/{first[-1]['id']}").text
    assert "&lt;b&gt;49&lt;" in older
    assert "&lt;b&gt;50&lt;" not in older
