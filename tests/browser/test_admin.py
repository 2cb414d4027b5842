"""The whole loop: what an annotator corrects becomes the model that the next visitor gets."""

import re

from playwright.sync_api import expect

from models.versions import WEIGHTS_FILE
from tests.fixtures.accounts import sign_in
from tests.fixtures.browser import assert_accessible, serving
from tests.fixtures.versions import shipped_name, version_files, zipped

TOWNS = ["Alder", "Brindle", "Corran", "Dunmow", "Elsham", "Farrow", "Glenby", "Harlow"]
STORY = "{} is lovely, and we all had cake. A flood killed twelve people on Monday. Do come again!"
SENTENCES = 3
RETRAINING_MS = 200_000


def analyse(page, site, town):
    page.goto(site.url)
    page.get_by_text("Paste a story").click()
    page.get_by_label("The story’s text").fill(STORY.format(town))
    page.locator("form[action='/stories']").get_by_label("Annotators may see").check()
    page.get_by_role("button", name="Find the facts").click()
    expect(page.get_by_role("heading", name="Key facts")).to_be_visible()


def label_cake_as_news(page, site):
    page.goto(f"{site.url}/review?kind=sentence")
    for done in range(SENTENCES * len(TOWNS)):
        asked = page.locator("#card .asked").inner_text()
        with page.expect_response(lambda reply: reply.request.method == "PUT"):
            page.keyboard.press("0" if "come again" in asked else "2")
        expect(page.locator("#tally")).to_have_text(str(done + 1))


def test_labels_become_the_model_that_a_new_result_names(page, tmp_path):
    shipped = shipped_name("scorer")
    with serving(tmp_path / "site") as site:
        for town in TOWNS:
            page.request.post(
                f"{site.url}/api/v1/stories", data={"text": STORY.format(town), "share": True}
            )
        analyse(page, site, TOWNS[-1])
        expect(page.get_by_text(f"Model: {shipped}")).to_be_visible()
        expect(page.locator("[role=mark]", has_text="cake")).to_have_count(0)
        sign_in(page, site, "admin")
        label_cake_as_news(page, site)

        page.get_by_role("link", name="Admin", exact=True).click()
        expect(page.get_by_role("region", name="Workers")).to_contain_text(shipped)
        page.get_by_role("region", name="Scorer").get_by_role("button", name="Retrain").click()
        expect(page.get_by_text(re.compile("From .* in .* steps"))).to_be_visible(
            timeout=RETRAINING_MS
        )
        made = page.locator(".notice").get_by_role("link")
        name = made.inner_text(timeout=RETRAINING_MS)
        expect(page.get_by_role("heading", name="Confusion matrices")).to_be_visible()
        assert_accessible(page)

        made.click()
        expect(page.get_by_text(f"goes on from {shipped}")).to_be_visible()
        page.get_by_role("button", name="Compare").click()
        page.get_by_label("Only the differences").check()
        expect(page.get_by_role("row", name="cake")).to_contain_text("Differs")
        expect(page.locator("tr.agrees:visible")).to_have_count(0)

        page.get_by_role("button", name=f"Activate {name}").click()
        expect(page.get_by_text(f"{name} is active")).to_be_visible()
        analyse(page, site, "Ingle")
        expect(page.get_by_text(f"Model: {name}")).to_be_visible()
        expect(page.locator("[role=mark]", has_text="cake")).to_have_count(1)


def test_an_admin_uploads_a_version_and_sees_why_another_was_refused(site, page):
    def upload(files):
        page.goto(f"{site.url}/admin")
        archive = {"name": "model.zip", "mimeType": "application/zip", "buffer": zipped(files)}
        page.get_by_label("A zip file").set_input_files(archive)
        page.get_by_role("button", name="Upload").click()

    sign_in(page, site, "admin")
    upload(version_files("classifier", "damaged") | {WEIGHTS_FILE: b""})
    expect(page.get_by_role("alert")).to_contain_text("does not match its checksum")
    upload(version_files("classifier", "sound"))
    page.get_by_role("link", name="sound", exact=True).click()
    assert_accessible(page)

    for tab, row in [("Models", "sound"), ("Jobs", "upload damaged"), ("Log", "uploaded sound")]:
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.get_by_role("row", name=row)).to_be_visible()
        assert_accessible(page)
