import json

import pytest
from click.testing import CliRunner

from app.cli.main import main
from tests.fixtures.comparison import FERRY_PAGE
from tests.fixtures.mediawiki import export_xml
from tests.fixtures.news import PARAGRAPHS, story_page


def facts(*arguments, stdin=None):
    return CliRunner().invoke(main, ["facts", *map(str, arguments)], input=stdin)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "ferry.html"
    path.write_text(story_page(), encoding="utf-8")
    return path


def test_link_file_and_standard_input_give_the_same_sentences(news_site, saved):
    sources = [news_site.add("/ferry", story_page()), str(saved), "-"]
    stories = lines(facts(*sources, "--json", stdin="\n\n".join(PARAGRAPHS)))
    assert [story["source"] for story in stories] == sources
    for story in stories:
        assert [sentence["text"] for sentence in story["sentences"]] == PARAGRAPHS


def test_failing_source_is_reported_and_the_rest_go_on(saved, tmp_path):
    result = facts(tmp_path / "absent.html", tmp_path, saved, "--json")
    assert result.exit_code == 1
    assert ["error" in line for line in lines(result)] == [True, True, False]
    assert "No such file" in result.stderr


def test_export_is_compared_at_its_last_revision(saved, tmp_path):
    export = tmp_path / "page.xml"
    export.write_bytes(export_xml("Varne ferry disaster", ["A stub.", FERRY_PAGE]))
    [story] = lines(facts(saved, "--page", export, "--json"))
    assert story["sentences"][0]["match"]["status"] == "conflict"
    assert "150 people" in story["sentences"][0]["match"]["page_text"]


def test_several_stories_and_a_page_are_printed_as_one_list(wiki_front, ferry_page, saved):
    result = facts(saved, "-", "--page", ferry_page, stdin=PARAGRAPHS[0])
    assert result.exit_code == 0
    assert result.stdout.count("carrying 212") == 1
    assert len(wiki_front.requests) == 1


def test_pages_are_suggested_when_asked_for(wiki_front, ferry_page, saved):
    [story] = lines(facts(saved, "--suggest", "--json"))
    assert "Varne" in story["suggested_pages"]
