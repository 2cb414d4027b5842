"""Every route against every role."""

import re
from urllib.parse import urlsplit

import pytest

from tests.fixtures.accounts import PASSWORD

ROLES = ["anyone", "annotator", "admin"]
# Who may use each endpoint. A whole blueprint can be named only where it is restricted, so that
# opening a route to anyone is always a decision.
RULES = {
    "anyone": """
        static openapi.spec health.alive home.show home.analyse job.state job.cancel
        health.ready health.metrics
        story.create story.example story.show story.redo api_stories.create api_stories.show
        story.compare story.pages story.citation api_stories.pages bookmarklet.receive
        roundup.create roundup.show api_roundups.create api_roundups.show
        history.show history.revision history.save history.refresh contact.show contact.save
        new_history.create new_history.example new_history.suggestions
        api_histories.create api_histories.show
        timeline.show timeline.thread timeline.search timeline.changes api_timeline.show
        timeline_file.save timeline_file.feed
        account.sign_in account.check_password account.invitation account.join
        correction.form correction.send
    """,
    "annotator": """
        account.show account.change_password account.create_token account.revoke_token
        account.sign_out review api_review correction.own
    """,
    "admin": """
        model admin api_models api_admin users labels api_labels
    """,
}


def rule_for(endpoint):
    restricted = {name: role for role in ROLES[1:] for name in RULES[role].split()}
    if endpoint in RULES["anyone"].split():
        return "anyone"
    return restricted.get(endpoint) or restricted.get(endpoint.partition(".")[0])


def requests_to(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\(\W*(\w+).*?>", r"\1", rule.rule)
        path = re.sub(r"<.*?>", "404", path)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            assert app.url_map.bind("").match(path, method)[0] == rule.endpoint
            yield rule.endpoint, method, path


def is_refused(reply):
    to_sign_in = urlsplit(reply.location or "").path == "/account/sign-in"
    return to_sign_in or reply.status_code in {401, 403}


def test_every_route_has_a_rule(app):
    assert not [endpoint for endpoint in app.view_functions if rule_for(endpoint) is None]


def test_every_rule_has_a_route(app):
    names = {name for rules in RULES.values() for name in rules.split()}
    assert not names - {*app.view_functions, *app.blueprints}


@pytest.mark.parametrize("role", ROLES)
def test_a_cookie_opens_exactly_the_routes_of_its_role(app, client_as, role):
    client = app.test_client() if role == "anyone" else client_as(role)
    for endpoint, method, path in requests_to(app):
        with client.open(path, method=method) as reply:
            allowed = ROLES.index(role) >= ROLES.index(rule_for(endpoint))
            assert is_refused(reply) != allowed, f"{method} {path}: {reply.status}"
            assert reply.status_code != 500
        if endpoint == "account.sign_out" and allowed:
            client.post("/account/sign-in", data={"name": role, "password": PASSWORD})


@pytest.mark.parametrize("role", ROLES[1:])
def test_a_token_opens_its_roles_routes_in_the_api_only(app, client, token_for, role):
    headers = token_for(role)
    for endpoint, method, path in requests_to(app):
        with client.open(path, method=method, headers=headers) as reply:
            acting = role if path.startswith("/api/") else "anyone"
            allowed = ROLES.index(acting) >= ROLES.index(rule_for(endpoint))
            assert is_refused(reply) != allowed, f"{method} {path}: {reply.status}"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Authorization": "Bearer revoked"},
    ],
    ids=str,
)
def test_a_cookie_does_not_open_the_api_to_another_site(app, client_as, headers):
    client = client_as("admin")
    for endpoint, method, path in requests_to(app):
        if path.startswith("/api/") and rule_for(endpoint) != "anyone":
            assert is_refused(client.open(path, method=method, headers=headers)), path


def test_every_form_needs_its_token(app, client_as):
    client = client_as("admin")
    app.config["WTF_CSRF_ENABLED"] = True
    for _, method, path in requests_to(app):
        if method != "GET" and not path.startswith("/api/"):
            reply = client.open(path, method=method, headers={"Accept": "application/json"})
            assert reply.json["code"] == "stale_form", path
