import stat

import pytest

from app.factory import create_app

STORY = {"text": "The bridge opened on Sunday."}


@pytest.fixture
def two_a_minute(monkeypatch):
    monkeypatch.setenv("FACTDESK_ANALYSES_PER_MINUTE", "2")


@pytest.fixture
def behind_a_proxy(monkeypatch):
    monkeypatch.setenv("FACTDESK_PROXIES", "1")
    monkeypatch.setenv("FACTDESK_SERVER_NAMES", "Facts.example, other.example")


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("127.0.0.1", 200), ("[::1]:80", 200), ("rebound.example", 400)],
)
def test_only_known_names_are_served(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


def test_configured_name_is_served(behind_a_proxy, client):
    assert client.get("/", headers={"Host": "facts.example"}).status_code == 200


@pytest.mark.parametrize(
    ("origin", "status"), [("http://localhost", 202), ("https://other.example", 403), ("null", 403)]
)
def test_another_sites_page_cannot_use_the_api(client, origin, status):
    reply = client.post("/api/v1/stories", json=STORY, headers={"Origin": origin})
    assert reply.status_code == status


def test_form_needs_its_token_and_the_api_does_not(app, client):
    app.config["WTF_CSRF_ENABLED"] = True
    assert client.post("/stories", data=STORY).status_code == 400
    assert client.post("/api/v1/stories", json=STORY).status_code == 202


def test_analyses_are_limited_but_polling_is_not(two_a_minute, client):
    job = client.post("/api/v1/stories", json=STORY).json
    assert {client.get(f"/api/v1/stories/{job['id']}").status_code for _ in range(5)} == {200}
    assert client.post("/stories", data=STORY).status_code == 303
    refusal = client.post("/api/v1/stories", json=STORY, headers={"X-Forwarded-For": "192.0.2.1"})
    assert refusal.status_code == 429
    assert 1 <= int(refusal.headers["Retry-After"]) <= 61


def test_visitors_behind_a_proxy_are_counted_apart(two_a_minute, behind_a_proxy, client):
    for visitor in range(4):
        headers = {"X-Forwarded-For": f"192.0.2.{visitor}"}
        assert client.post("/api/v1/stories", json=STORY, headers=headers).status_code == 202


def test_pages_allow_nothing_from_other_hosts(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]


def test_secret_key_is_private_and_lasts(app, services):
    assert create_app(services).secret_key == app.secret_key
    assert stat.S_IMODE((services.settings.home / "secret-key").stat().st_mode) == 0o600
