import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import event

from app.cli.main import main
from app.factory import create_app
from factdesk.errors import FactdeskError
from factdesk.settings import load_settings
from factdesk.store.database import Database
from factdesk.store.jobs import Queue
from tests.fixtures.application import in_both_setups
from tests.fixtures.servers import free_port
from workers.presence import Presence
from workers.services import Services

TOKEN = {"Authorization": "Bearer open-sesame"}


@pytest.fixture
def metrics_token(monkeypatch, tmp_path):
    (tmp_path / "factdesk_metrics_token").write_text("open-sesame\n")
    monkeypatch.setenv("FACTDESK_SECRETS_FOLDER", str(tmp_path))


def test_metrics_are_not_public(client):
    assert client.get("/metrics", headers=TOKEN).status_code == 404


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer open", "Bearer öpen", "Basic eDp5"])
def test_metrics_need_their_token(metrics_token, client, header):
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 401


@in_both_setups
def test_metrics_count_the_whole_site(metrics_token, client, used_site, runner):
    Presence(runner, [Queue.MODEL]).report()
    client.post("/api/v1/stories", json={"text": "The bridge opened."})
    families = text_string_to_metric_families(client.get("/metrics", headers=TOKEN).text)
    found = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert found["factdesk_unfinished_jobs", "fetch"] == 1
    assert found["factdesk_longest_wait_seconds", "fetch"] > 0
    assert found["factdesk_longest_wait_seconds", "model"] == 0
    assert found["factdesk_recent_jobs", "history", "done"] == 1
    assert found["factdesk_recent_job_median_seconds", "story"] > 0
    assert (found["factdesk_workers", "model"], found["factdesk_workers", "fetch"]) == (1, 0)
    assert found["factdesk_labels", "edit"] == 1


def test_readiness_and_the_check_follow_the_workers(client, runner):
    assert CliRunner().invoke(main, ["worker", "--check"]).exit_code == 1
    Presence(runner, [Queue.FETCH, Queue.MODEL]).report()
    assert CliRunner().invoke(main, ["worker", "--check"]).exit_code == 0
    assert client.get("/readyz").json["queues_without_a_worker"] == ["train"]


def test_site_without_its_database_is_alive_but_not_ready(services):
    url = f"postgresql://factdesk@127.0.0.1:{free_port()}/gone"
    gone = Database(services.settings.model_copy(update={"database_url": url}))
    client = create_app(Services(services.settings, gone, services.celery)).test_client()
    assert client.get("/healthz").status_code == 200
    assert client.get("/readyz").status_code == 503
    assert "127.0.0.1" not in client.get("/readyz").text


def test_full_disk_is_named_and_harms_nothing(services, client, run_jobs):
    def forbid_growth(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    first = client.post("/api/v1/stories", json={"text": "The bridge opened."}).json["id"]
    event.listen(services.database.engine, "checkout", forbid_growth)
    refusal = client.post("/api/v1/stories", json={"text": str(list(range(100_000)))})
    assert (refusal.status_code, refusal.json["error"]) == (503, "The server's disk is full.")
    event.remove(services.database.engine, "checkout", forbid_growth)
    services.database.close()
    run_jobs()
    assert client.get(f"/api/v1/stories/{first}").json["status"] == "done"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FACTDESK_DATABASE_URL", "postgres://factdesk:hunter2@127.0.0.1/factdesk"),
        ("FACTDESK_DATABASE_URL", "hunter2"),
        ("FACTDESK_KEEP_DAYS", "0"),
        ("FACTDESK_SECRETS_FOLDER", "missing"),
    ],
)
def test_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(FactdeskError, match=name) as refusal:
        Services.open(load_settings())
    assert "hunter2" not in str(refusal.value)
