"""The story's screens, in Chromium against a real server and worker."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.fixtures.browser import assert_accessible, serving
from tests.fixtures.news import PARAGRAPHS, serve_news, story_page


@pytest.fixture(scope="module")
def news():
    with serve_news() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, news, mediawiki, ferry_page):
    home = tmp_path_factory.mktemp("stories")
    with serving(home, allow_hosts=news.host, wiki_api=mediawiki.api) as running:
        yield running


def analyse(page, site, query):
    page.goto(site.url)
    page.get_by_label("A news link or a Wikipedia page").fill(query)
    page.keyboard.press("Enter")


def test_example_can_be_read_by_keyboard(page, site):
    page.goto(site.url)
    assert_accessible(page)
    page.get_by_role("button", name="a news story").click()
    marks = page.locator(".reading [role=mark]")
    expect(marks.filter(has_text="opened to traffic")).to_be_visible()
    expect(page.locator(".reading .hedged")).to_have_count(1)
    assert_accessible(page)

    count = marks.count()
    page.keyboard.press("+")
    expect(marks).to_have_count(count + 1)
    page.keyboard.press("j")
    page.keyboard.press("j")
    second = page.locator(".facts > li > a").nth(1).inner_text()
    expect(page.locator(".sentence:focus")).to_have_text(second)

    page.goto(site.url)
    expect(page.locator("#recent")).to_contain_text("Skarra Sound Bridge opens")


def test_refused_link_leads_to_pasting_its_text(page, site, news):
    link = news.add("/closed", status=403)
    analyse(page, site, link)
    expect(page.get_by_role("alert")).to_contain_text("403")
    assert_accessible(page)
    page.get_by_label("The story’s text").fill("\n\n".join(PARAGRAPHS))
    page.get_by_role("button", name="Find the facts").click()
    expect(page.locator(".reading [role=mark]").first).to_contain_text("212 people")
    assert link in page.locator("#reference").input_value()


def test_one_click_compares_and_the_citation_can_be_corrected(page, site, news, ferry_page):
    analyse(page, site, news.add("/ferry", story_page()))
    page.get_by_role("button", name="Varne", exact=True).click()
    expect(page.locator(".against")).to_contain_text("Varne")
    page.get_by_label("A Wikipedia page to compare with").fill(ferry_page)
    page.keyboard.press("Enter")

    first = page.locator(".facts > li").first
    expect(first.locator(".differs")).to_have_text(["212", "150"])
    assert "action=edit&section=1" in first.get_by_role("link", name="Edit").get_attribute("href")
    expect(page.get_by_text("The page is protected")).to_be_visible()

    page.get_by_text("Check or correct its fields").click()
    assert_accessible(page)
    with page.expect_response("**/citation?*"):
        page.get_by_label("Title", exact=True).fill("Sunk | lost")
    page.wait_for_function("() => reference.value.includes('Sunk {{!}} lost')")


def test_several_links_give_one_list(page, site, news, ferry_page):
    links = [news.add(f"/report-{n}", story_page(title=f"Report {n}")) for n in range(2)]
    page.goto(site.url)
    page.get_by_text("Compare news links with a Wikipedia page").click()
    page.get_by_label("One link, or several").fill("\n".join(links))
    page.get_by_label("A Wikipedia page to compare with", exact=True).fill(ferry_page)
    page.keyboard.press("Enter")
    expect(page.locator(".claim", has_text="212 people")).to_have_count(1)
    assert_accessible(page)


def test_bookmarklet_sends_what_the_browser_shows_after_one_click(page, site, news):
    page.goto(site.url)
    script = page.get_by_text("Send to Factdesk").get_attribute("href").removeprefix("javascript:")
    page.goto(news.add("/members", story_page()))
    news.add("/members", status=403)
    with page.expect_popup() as opened:
        page.evaluate(unquote(script))
    tab = opened.value
    expect(tab.get_by_text("Nothing happens until you confirm")).to_be_visible()
    assert_accessible(tab)
    assert "Ferry sinks" not in tab.request.get(site.url).text()
    tab.get_by_role("button", name="Find the facts").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Ferry sinks")
