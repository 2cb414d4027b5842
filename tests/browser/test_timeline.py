from playwright.sync_api import expect

from tests.fixtures.browser import assert_accessible


def test_a_journalist_follows_the_toll(site, page):
    page.goto(site.url)
    page.locator("form[action='/histories/example'] button").click()
    page.get_by_role("link", name="Timeline").click()
    expect(page.get_by_role("heading", name="Most changed")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("img", name="Factual changes over time").press("Home")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Zoom out").click()
    page.get_by_role("link", name="All time").click()

    page.locator(".rankings").get_by_role("link", name="At least 1,046 people").click()
    expect(page.get_by_role("img", name="342 → 297 → 1,046")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("Who added this, and when?").fill("dam has burst")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No longer on the page")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("What changed since").fill("2026-02-14")
    page.keyboard.press("Enter")
    expect(page.locator(".claim ins").first).to_have_text("1,046")
    assert_accessible(page)

    page.get_by_role("link", name="Diff").first.click()
    expect(page.locator(".change ins").first).to_have_text("1,046")
