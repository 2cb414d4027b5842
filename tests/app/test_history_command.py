import csv
import gzip
import io
import json

import pytest
from click.testing import CliRunner

from app.cli.main import main
from factdesk.wiki.history import History
from tests.fixtures.histories import harbour_history, outline
from tests.fixtures.mediawiki import Draft, export_xml

DRAFTS = harbour_history(70)


def run(*arguments):
    return CliRunner().invoke(main, ["history", *map(str, arguments)], catch_exceptions=False)


def revisions(*arguments):
    return outline(
        History.model_validate_json(run(*arguments, "--json").stdout).model_dump()["revisions"]
    )


@pytest.fixture
def export(tmp_path):
    (tmp_path / "harbour.xml.gz").write_bytes(gzip.compress(export_xml("Harbour", DRAFTS)))
    return tmp_path / "harbour.xml.gz"


def test_an_export_needs_no_database(export, tmp_path):
    assert revisions(export)[1][3][0][:2] == ("0", "1")
    assert not (tmp_path / "home").exists()


def test_a_scope_is_a_slice_of_the_whole(export):
    whole = revisions(export)
    assert revisions(export, "--count", 2) == whole[-2:]
    assert (
        revisions(export, "--since", "2024-03-01T01:00", "--until", "2024-03-01T01:07")
        == whole[60:68]
    )
    assert revisions(export, "--until", "2020") == []


def test_a_wiki_s_page_equals_its_export_and_is_fetched_once(export, mediawiki, wiki_front):
    mediawiki.add("Command harbour", *DRAFTS)
    assert revisions("Command harbour", "--lang", "nl", "--count", 3) == revisions(export)[-3:]
    assert revisions("https://nl.wikipedia.org/wiki/Command_harbour") == revisions(export)
    assert wiki_front.texts_asked_for() == len(DRAFTS)


def test_csv(export):
    rows = list(csv.DictReader(io.StringIO(run(export, "--csv").stdout)))
    assert len({row["revision"] for row in rows}) == len(DRAFTS)


def test_a_wiki_s_text_cannot_drive_the_terminal(tmp_path):
    (tmp_path / "x.xml").write_bytes(export_xml("T", [Draft("a\x9b2J\nb", user="M\x9b31m")]))
    printed = run(tmp_path / "x.xml").stdout
    assert "\x9b" not in printed
    assert "+a 2J b" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["No such harbour"], "has no page"),
        (["misspelt.xml.gz"], "There is no file"),
        (["Harbour", "--lang", "x/y"], "not a language code"),
        (["Harbour", "--since", "May"], "not a date"),
    ],
    ids=str,
)
def test_a_failure_is_one_line_of_json(wiki_front, arguments, message):
    result = run(*arguments, "--json")
    assert (result.exit_code, json.loads(result.stdout)["source"]) == (1, arguments[0])
    assert message in result.stderr


def test_an_export_of_several_pages_needs_a_title(tmp_path):
    two = export_xml("One", ["1"]).replace(
        b"</mediawiki>", b"<page>" + export_xml("Two", ["2"]).partition(b"<page>")[2]
    )
    (tmp_path / "two.xml").write_bytes(two)
    assert "“One”, “Two”" in json.loads(run(tmp_path / "two.xml", "--json").stdout)["error"]
    assert revisions(tmp_path / "two.xml", "--title", "two")[0][3] == [("", "2", "")]
