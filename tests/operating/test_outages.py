"""What the fault harness found, each without its processes."""

import socket
import threading

from sqlalchemy.exc import OperationalError

from factdesk import limits
from factdesk.news.source import StorySource
from factdesk.store import database
from factdesk.store.jobs import Queue
from workers import runner as runner_module
from workers.broker import NudgingCelery
from workers.steps import Work

STORY = {"text": "The bridge opened on Sunday."}
FULL = OperationalError("INSERT", None, Exception("database or disk is full"))


def test_request_does_not_wait_for_the_broker(services, client, monkeypatch):
    answered, waited = threading.Event(), []
    monkeypatch.setattr(
        services.celery, "send_task", lambda *_, **__: waited.append(answered.wait(60))
    )
    assert client.post("/api/v1/stories", json=STORY).status_code == 202
    answered.set()
    services.celery.close()
    assert waited == [True]


def test_broker_that_never_answers_is_tried_once_for_many_nudges(services, caplog, monkeypatch):
    monkeypatch.setattr("workers.broker.TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr("workers.broker.REST_SECONDS", 600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}/0"
        celery = NudgingCelery(services.settings.model_copy(update={"broker_url": url}))
        for _ in range(50):
            celery.nudge(Queue.FETCH)
        celery.close()
    assert caplog.text.count("took no message") == 1


def test_sweep_offers_each_free_slot_a_job(client, runner):
    for number in range(3):
        client.post("/api/v1/stories", json={"text": f"Bridge {number} opened."})
    assert runner.sweep() == [Queue.FETCH] * 3
    runner.drain(Queue.FETCH)
    assert runner.sweep() == [Queue.MODEL] * 2


def test_step_outlasts_a_database_that_is_away(client, run_jobs, monkeypatch):
    write, refusals = Work.write, [FULL] * 3 * limits.SETBACKS_IN_A_ROW

    def refuse_for_a_while(work):
        if refusals:
            raise refusals.pop()
        return write(work)

    monkeypatch.setattr(Work, "write", refuse_for_a_while)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    monkeypatch.setattr(runner_module, "SAVE_RETRY_SECONDS", 0)
    job_id = client.post("/api/v1/stories", json=STORY).json["id"]
    run_jobs()
    assert client.get(f"/api/v1/stories/{job_id}").json["status"] == "done"


def test_step_that_never_fits_on_the_disk_fails_with_that_reason(client, run_jobs, monkeypatch):
    def refuse(*_):
        raise FULL

    monkeypatch.setattr(StorySource, "read", refuse)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    job_id = client.post("/api/v1/stories", json=STORY).json["id"]
    run_jobs()
    assert client.get(f"/api/v1/stories/{job_id}").json["error"] == "The server's disk is full."
