"""Stories against a page on a real MediaWiki, through the API."""

import pytest

from tests.fixtures.news import PARAGRAPHS, story_page

DATED = '<meta property="article:published_time" content="2026-05-03T12:00:00Z">'


@pytest.fixture
def ask(ferry_page, wiki_front, news_site, client, run_jobs):
    def run(collection, **request):
        accepted = client.post(f"/api/v1/{collection}", json=request)
        assert accepted.status_code == 202, accepted.json
        while True:
            run_jobs()
            result = client.get(f"/api/v1/{collection}/{accepted.json['id']}").json
            if result["status"] in {"done", "failed"}:
                return result

    return run


def match_of(story, words):
    return next(s["match"] for s in story["sentences"] if words in s["text"])


def test_each_fact_is_marked_and_the_citation_suits_the_page(ask, news_site, ferry_page):
    link = news_site.add("/ferry", story_page(head=DATED))
    story = ask("stories", url=f"{link}?utm_source=mail", page=ferry_page)
    conflict, stated = match_of(story, "212 people"), match_of(story, "1987")
    assert (conflict["status"], conflict["section"]) == ("conflict", "Sinking")
    assert (stated["status"], stated["sourcing"]) == ("stated", "tagged")
    assert match_of(story, "hospital")["status"] == "new"
    assert story["page"]["protection"] == "autoconfirmed"
    assert "May 3, 2026" in story["citation"]
    assert "utm_source" not in story["citation"]


def test_missing_page_is_named_and_the_highlights_stay(ask):
    story = ask("stories", text="\n\n".join(PARAGRAPHS), page="No such ferry")
    assert (story["status"], story["error_code"]) == ("failed", "missing_page")
    assert any(sentence["highlighted"] for sentence in story["sentences"])


def test_page_is_never_read_from_the_servers_disk(ask, tmp_path):
    export = tmp_path / "page.xml"
    export.write_text("<mediawiki/>")
    assert ask("stories", text=PARAGRAPHS[0], page=str(export))["error_code"] == "missing_page"


def test_pages_are_suggested_in_two_requests(ask, client, wiki_front):
    story = ask("stories", text="\n\n".join(PARAGRAPHS))
    assert not wiki_front.requests
    assert "Varne" in client.get(f"/api/v1/stories/{story['id']}/pages").json["titles"]
    assert len(wiki_front.requests) == 2


def test_roundup_lists_a_fact_once_with_its_outlets(ask, news_site, ferry_page, wiki_front):
    links = [
        news_site.add("/one", story_page()),
        news_site.add("/two", story_page(PARAGRAPHS[:3], title="Two dead off Varne")),
        news_site.add("/gone", status=404),
    ]
    roundup = ask("roundups", urls=links, page=ferry_page)
    first = roundup["facts"][0]
    assert (first["text"], first["match"]["status"]) == (PARAGRAPHS[0], "conflict")
    assert sorted(story for story, _ in first["supporters"]) == [0, 1]
    assert [failure["source"] for failure in roundup["failures"]] == links[2:]
    assert len(wiki_front.requests) == 1


def test_roundup_without_a_readable_story_says_why(ask, news_site, ferry_page):
    roundup = ask("roundups", urls=[news_site.add("/gone", status=404)], page=ferry_page)
    assert "404" in roundup["error"]


@pytest.mark.parametrize("urls", [[], ["no link"], ["https://example.org/"] * 11, "text"])
def test_bad_roundup_is_refused(client, urls):
    assert client.post("/api/v1/roundups", json={"urls": urls, "page": "A"}).status_code == 400
