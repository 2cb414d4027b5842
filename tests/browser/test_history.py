"""The history in Chromium, read from a real MediaWiki."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.fixtures.browser import assert_accessible, serving
from tests.fixtures.histories import harbour_history


@pytest.fixture
def wiki_site(wiki_front, tmp_path):
    with serving(tmp_path / "site", wiki_api=wiki_front.api) as running:
        yield running


def test_from_a_title_to_a_whole_history(page, wiki_site, mediawiki, wiki_front):
    batches = threading.Semaphore(0)

    def hold_back_older_texts(parameters):
        if "maxlag" in parameters and "content" in parameters["rvprop"]:
            batches.acquire()

    mediawiki.add("Skerry harbour", *harbour_history(90))
    mediawiki.edit("Skerry", "Skerry may refer to [[Skerry harbour]].")
    wiki_front.intercept = hold_back_older_texts
    page.goto(wiki_site.url)
    page.locator("#query").fill("Skerry")
    expect(page.locator("#titles option[value='Skerry harbour']")).to_be_attached()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("disambiguation page")
    page.get_by_role("button", name="Skerry harbour").click()

    expect(page.get_by_role("heading", name="25 edits")).to_be_visible()
    expect(page.locator(".job")).to_contain_text("25 / 90")
    assert_accessible(page)
    page.get_by_label("Your email address").fill("ada@example.org")
    page.get_by_role("button", name="Save the contact").click()
    expect(page.get_by_text("The contact is saved")).to_be_visible()
    batches.release()
    expect(page.get_by_role("heading", name="75 edits")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("alert")).to_contain_text("cancelled")

    batches.release(9)
    page.get_by_role("button", name="Go on from here").click()
    expect(page.get_by_role("button", name="Check for new edits")).to_be_visible()
    expect(page.get_by_role("heading", name="90 edits")).to_be_visible()
    assert "ada@example.org" in wiki_front.requests[-1]["User-Agent"]


def test_exploring_the_example(page, site):
    def shown():
        page.wait_for_load_state()
        return int(page.locator("#edits-heading").inner_text().split()[0])

    page.goto(site.url)
    page.get_by_role("button", name="a page’s history").click()
    expect(page.get_by_role("button", name="Redo with the current model")).to_be_visible()
    expect(page.get_by_text("An invented example")).to_be_visible()
    everything = shown()

    fold = page.locator(".fold").first
    expect(fold.locator(".edit").first).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("del").first).to_be_visible()

    chart = page.get_by_role("img", name="Edits over time")
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 3, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] - 20, box["y"] + 50)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"\?since=2026-02-11.*&until=2026-02-1"))
    dragged = shown()
    assert 0 < dragged < everything

    chart.focus()
    with page.expect_navigation():
        for key in ["Home", "Shift+ArrowRight", "Shift+ArrowRight", "Enter"]:
            page.keyboard.press(key)
    picked = shown()
    assert 0 < picked < dragged

    page.get_by_role("link", name="Factual edits only").click()
    expect(page).to_have_url(re.compile("since=.*category=|category=.*since="))
    assert 0 < shown() < picked
    with page.expect_navigation():
        page.get_by_role("checkbox", name="Grammar").check()
    expect(page.get_by_role("checkbox", name="Grammar")).to_be_focused()
    assert "user=" not in page.url
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == "2026-Karvesh-earthquake-edits.csv"

    page.locator(".edit:visible .place a").first.click()
    expect(page.locator(".change:target")).to_be_visible()
    assert_accessible(page)
