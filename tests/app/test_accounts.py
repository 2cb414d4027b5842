"""Signing in, invitations, tokens, and managing people."""

import datetime as dt
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from sqlalchemy import select, text, update

from app.cli.main import main
from factdesk import accounts
from factdesk.store.base import now
from factdesk.store.log import latest_entries
from factdesk.store.users import Credential, User
from tests.fixtures.accounts import PASSWORD, ensure_user
from tests.fixtures.application import in_both_setups

NEW = {"password": "staple the käse", "again": "staple the käse"}


def sign_in(client, name, password=PASSWORD, **options):
    return client.post("/account/sign-in", data={"name": name, "password": password}, **options)


def is_signed_in(client):
    return client.get("/account").status_code == 200


def api_status(client, token):
    headers = {"Authorization": f"Bearer {token}"}
    return client.post("/api/v1/review/next", json={"kind": "edit"}, headers=headers).status_code


def shown_secret(reply):
    return re.search(r'class="secret" value="(.*?)"', reply.text)[1]


@in_both_setups
def test_an_invitation_works_once_and_is_logged(client_as, client, services):
    reply = client_as("admin").post("/admin/users", data={"name": " Åsa ", "role": "annotator"})
    link = shown_secret(reply)
    assert sign_in(client, "Åsa", "").status_code == 400
    assert "10 characters" in client.post(link, data={"password": "short", "again": "short"}).text
    assert "differ" in client.post(link, data=NEW | {"again": "something else"}).text
    client.post(link, data=NEW)
    assert is_signed_in(client)
    assert "has been used" in client.post(link, data=NEW).text
    assert sign_in(client, "åSA", "staple the ka\N{COMBINING DIAERESIS}se").status_code == 303
    with services.database.read() as session:
        log = [(e.user_name, e.action, e.subject) for e in latest_entries(session, limit=3)]
    assert log[-1] == ("admin", "added the annotator", "Åsa")


def test_invitations_and_sign_ins_expire(client_as, client, services):
    admin = client_as("admin")
    link = shown_secret(admin.post("/admin/users", data={"name": "Ann", "role": "admin"}))
    with services.database.write() as session:
        session.execute(update(Credential).values(expires_at=now() - dt.timedelta(seconds=1)))
    assert (client.get(link).status_code, is_signed_in(admin)) == (400, False)


def test_the_first_admins_link_ends_when_there_is_an_admin(client, services):
    def link():
        with services.database.write() as session:
            secret = accounts.invite_first_admin(session)
        return secret and accounts.invitation_link("", secret)

    earlier, latest = link(), link()
    assert (client.get(earlier).status_code, client.get(latest).status_code) == (400, 200)
    ensure_user(services.database, "admin")
    assert client.post(latest, data=NEW | {"name": "Mallory"}).status_code == 400
    assert link() is None


def test_no_secret_is_stored_as_it_is(client_as, services):
    ann = client_as("annotator")
    ann.post("/account/password", data=NEW | {"current": PASSWORD})
    token = shown_secret(ann.post("/account/tokens", data={"name": "script"}))
    with services.database.read() as session:
        stored = str([session.execute(select(t.__table__)).all() for t in (User, Credential)])
    assert "scrypt:" in stored
    assert token not in stored
    assert NEW["password"] not in stored


def test_a_token_can_be_revoked_by_its_owner_or_an_admin(client_as, client):
    ann, admin = client_as("annotator", "Ann"), client_as("admin")
    one, two = (shown_secret(ann.post("/account/tokens", data={"name": name})) for name in "12")
    assert admin.post("/account/tokens/revoke", data={"name": "1"}).status_code == 400
    ann.post("/account/tokens/revoke", data={"name": "1"})
    assert (api_status(client, one), api_status(client, two)) == (401, 200)
    admin.post("/admin/users/revoke", data={"name": "Ann", "token": "2"})
    assert api_status(client, two) == 401


def test_deactivation_ends_sign_ins_and_tokens_for_good(client_as, client):
    ann, admin = client_as("annotator", "Ann"), client_as("admin")
    token = shown_secret(ann.post("/account/tokens", data={"name": "script"}))
    admin.post("/admin/users/deactivate", data={"name": "Ann"})
    assert sign_in(client, "Ann").status_code == 400
    admin.post("/admin/users/reactivate", data={"name": "Ann"})
    assert (is_signed_in(ann), api_status(client, token)) == (False, 401)
    assert sign_in(client, "Ann").status_code == 303


def test_a_copied_cookie_dies_with_the_sign_out(client_as, client):
    ann = client_as("annotator")
    client.set_cookie("factdesk", ann.get_cookie("factdesk").value)
    assert is_signed_in(client)
    ann.post("/account/sign-out")
    assert not is_signed_in(client)


def test_a_password_change_signs_out_other_browsers(client_as):
    here, there = client_as("annotator"), client_as("annotator")
    assert here.post("/account/password", data=NEW | {"current": "wrong"}).status_code == 400
    assert is_signed_in(there)
    here.post("/account/password", data=NEW | {"current": PASSWORD})
    assert (is_signed_in(here), is_signed_in(there)) == (True, False)
    assert sign_in(there, "annotator").status_code == 400


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_secure_over_https(client, services, scheme):
    ensure_user(services.database, "annotator")
    reply = sign_in(client, "annotator", base_url=f"{scheme}://localhost")
    flags = set(reply.headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Lax"} <= flags
    assert ("Secure" in flags) == (scheme == "https")


def test_guessing_is_throttled_without_locking_the_owner_out(client, services):
    ensure_user(services.database, "annotator", "Ann")
    guesses = [sign_in(client, name, "guess").status_code for name in ["Ann", "ANN "] * 3]
    assert guesses == [400] * 5 + [429]
    assert sign_in(client, "Ann").status_code == 429
    assert sign_in(client, "Ann", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 303


def test_sign_in_leads_only_to_this_site(client, services):
    ensure_user(services.database, "annotator")
    asked = client.get("/review?kind=edit").location
    form = {"name": "annotator", "password": PASSWORD}
    assert client.post(asked, data=form).location == "/review?kind=edit"
    for other in ["//a.example", "https://a.example", "/\\a.example", "/\t/a.example", "a.example"]:
        assert sign_in(client, "annotator", query_string={"next": other}).location == "/"


@pytest.mark.parametrize(("view", "form"), [("deactivate", {}), ("role", {"role": "annotator"})])
def test_the_last_admin_stays(client_as, view, form):
    admin = client_as("admin")
    admin.post("/admin/users", data={"name": "Only invited", "role": "admin"})
    assert "only admin" in admin.post(f"/admin/users/{view}", data=form | {"name": "admin"}).text
    client_as("admin", "Second")
    assert admin.post(f"/admin/users/{view}", data=form | {"name": "admin"}).location == "/"
    assert admin.get("/admin/users").status_code != 200


@in_both_setups
def test_two_admins_cannot_remove_each_other_at_once(services):
    def deactivate(name):
        with services.database.write() as session:
            accounts.deactivate(session, accounts.named_user(session, name), by=None)

    names = [ensure_user(services.database, "admin", name).name for name in "AB"]
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(deactivate, name) for name in names]
    assert {type(one.exception()) for one in tries} == {type(None), accounts.LastAdminError}


def test_a_signed_in_user_is_told_that_the_database_is_down(client_as, services):
    ann = client_as("annotator")
    with services.database.write() as session:
        session.execute(text("DROP TABLE credentials"))
    assert ann.get("/review").status_code == 503


def test_the_users_command(client):
    def run(*arguments, typed=None):
        return CliRunner().invoke(main, ["users", *arguments], input=typed)

    assert run("add", "Ann", "--role", "admin", typed=f"{PASSWORD}\n").exit_code == 0
    assert "already" in run("add", "ann", typed=f"{PASSWORD}\n").stderr
    assert "only admin" in run("deactivate", "Ann").stderr
    assert api_status(client, run("token", "Ann", "script").stdout.strip()) == 200
    link = run("invite", "Bob", "--site", "http://localhost/").stdout.strip()
    assert run("list").stdout == "Ann\tadmin\tactive\tscript\nBob\tannotator\tinvited\t\n"
    assert client.post(link, data=NEW).status_code == 303
    run("password", "Bob", typed=f"{PASSWORD}\n")
    assert not is_signed_in(client)
    assert sign_in(client, "Bob").status_code == 303
