"""Accounts, the review desk and corrections, in Chromium and by keyboard."""

import json

import pytest
import requests
from playwright.sync_api import expect

from app.histories.starting import EXAMPLE as HISTORY
from app.stories.pages import EXAMPLE as STORY
from factdesk import accounts
from tests.fixtures.accounts import PASSWORD, sign_in, site_database
from tests.fixtures.browser import assert_accessible, serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site of its own, since it must start with no admin and an empty queue."""
    with serving(tmp_path_factory.mktemp("review")) as running:
        yield running


@pytest.fixture
def story_url(site, request):
    """The link makes it another story in each test. It is not fetched."""
    link = f"https://news.example/{request.node.name}"
    body = {"html": STORY.read_text(encoding="utf-8"), "link": link, "share": True}
    job = requests.post(f"{site.url}/api/v1/stories", json=body).json()
    return f"{site.url}/stories/{job['id']}"


def press(page, key, *, sends):
    with page.expect_response(lambda reply: reply.request.method == sends) as sent:
        page.keyboard.press(key)
    assert sent.value.ok


def exported(page, site, kind):
    reply = page.request.get(f"{site.url}/api/v1/labels?kind={kind}&answers=true")
    return [json.loads(line) for line in reply.text().splitlines()]


def test_the_first_admin_joins_and_invites(page, site):
    database = site_database(site)
    with database.write() as session:
        link = accounts.invitation_link(site.url, accounts.invite_first_admin(session))
    database.close()
    page.goto(link)
    assert_accessible(page)
    for text, key in [("Maria", "Tab"), (PASSWORD, "Tab"), (PASSWORD, "Enter")]:
        page.keyboard.insert_text(text)
        page.keyboard.press(key)
    page.get_by_role("link", name="Admin").click()
    page.get_by_role("link", name="People").click()
    page.get_by_label("Name").fill("Joris")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Send this link to Joris")).to_be_focused()
    assert_accessible(page)
    for path in ("/admin/labels", "/account", "/account/sign-in"):
        page.goto(site.url + path)
        assert_accessible(page)


def test_labelling_by_keyboard(page, site, story_url):
    sign_in(page, site, "admin", "Ann")
    page.goto(story_url)
    expect(page.locator("#correcting")).to_be_visible()
    page.goto(f"{site.url}/review")
    asked = page.locator(".asked")
    first = asked.inner_text()
    assert_accessible(page)

    press(page, "0", sends="PUT")
    expect(asked).not_to_have_text(first)
    press(page, "u", sends="DELETE")
    expect(asked).to_have_text(first)
    page.keyboard.press("m")
    page.keyboard.type("2 views\n")
    press(page, "2", sends="PUT")
    press(page, "x", sends="PUT")
    press(page, "Enter", sends="PUT")
    expect(page.locator("#tally")).to_have_text("2")
    [row] = exported(page, site, "sentence")
    at = row["sentences"].index(first)
    assert (row["grades"][at], row["notes"][at]) == (2, "2 views")
    assert sum(grade is not None for grade in row["grades"]) == 2

    unsaved = asked.inner_text()
    page.route("**/answer", lambda route: route.abort(), times=1)
    page.keyboard.press("1")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    expect(asked).to_have_text(unsaved)


def test_a_flag_a_correction_and_a_disagreement(page, site, story_url):
    def answer_for_the_top_fact(key):
        page.goto(story_url)
        expect(page.locator("#correcting")).to_be_visible()
        expect(page.get_by_role("button", name="This is wrong")).to_have_count(0)
        page.keyboard.press("j")
        page.keyboard.press("w")
        expect(page.get_by_role("dialog")).to_be_visible()
        press(page, key, sends="POST")
        expect(page.get_by_role("dialog")).to_be_hidden()

    answer_for_the_top_fact("0")
    expect(page.get_by_role("button", name="Flagged")).to_be_visible()
    sign_in(page, site, "annotator", "Bob")
    page.goto(f"{site.url}/review")
    expect(page.locator("#card")).to_contain_text("An editor says that the model is wrong")

    answer_for_the_top_fact("1")
    page.reload()
    expect(page.locator("#correcting")).to_be_visible()
    page.keyboard.press("w")
    expect(page.get_by_role("button", name="You: Background")).to_be_visible()
    assert_accessible(page)

    sign_in(page, site, "annotator", "Cas")
    answer_for_the_top_fact("2")
    page.goto(f"{site.url}/review/disagreements")
    expect(page.locator("#card")).to_contain_text("Bob: Background")
    press(page, "2", sends="PUT")
    expect(page.get_by_role("heading", name="Nothing to settle")).to_be_visible()
    page.get_by_role("link", name="Quality").click()
    expect(page.get_by_role("heading", name="Quality")).to_be_visible()
    assert_accessible(page)


def test_an_edit_is_corrected_on_the_history_page(page, site):
    sign_in(page, site, "admin", "Ann")
    form = {
        "csrf_token": page.locator("[name=csrf_token]").first.input_value(),
        "share": "on",
        "file": {"name": "page.xml", "mimeType": "text/xml", "buffer": HISTORY.read_bytes()},
    }
    page.goto(page.request.post(f"{site.url}/histories", multipart=form).url)
    expect(page.get_by_role("button", name="Redo with the current model")).to_be_visible()
    page.get_by_role("button", name="Correct the model").press("Enter")
    page.get_by_role("button", name="Relabel").first.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    press(page, "d", sends="POST")
    expect(page.get_by_role("button", name="You: Vandalism")).to_be_focused()
    assert [row["categories"] for row in exported(page, site, "edit")] == [["vandalism"]]
    page.goto(f"{site.url}/review?kind=edit")
    expect(page.locator(".asked-diff")).to_be_visible()
    assert_accessible(page)
