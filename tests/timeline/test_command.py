import csv
import io
import json
import lzma
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli.main import main
from factdesk.timeline.evaluation import ListedRevision, scores, tally
from tests.fixtures.mediawiki import export_xml
from tests.timeline.scripts import Saved, events_of

INVENTED = Path(__file__).with_name("invented")
EXPORT = INVENTED / "nl-treinramp.xml.xz"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout


def test_json_follows_the_toll_past_the_vandals():
    timeline = json.loads(run("timeline", EXPORT, "--json"))
    assert timeline["page"] == {"title": "Treinramp bij Hulsterveen", "lang": "nl"}
    deaths = [event for event in timeline["events"] if event["field"] == "doden"]
    assert [event["after"] for event in deaths] == ["2", "5", "9", "7", "8", "10"]
    assert len({event["fact"] for event in deaths}) == 1
    assert "moeder" not in json.dumps(timeline)


def test_a_period_starts_from_what_the_page_said_before_it():
    events = json.loads(run("timeline", EXPORT, "--json", "--since", "2026-03-06"))["events"]
    assert (events[0]["field"], events[0]["before"], events[0]["after"]) == ("doden", "8", "10")
    assert not any(event["initial"] for event in events)


def test_text_marks_the_changed_words():
    assert "doden: [-9-]{+7+}" in run("timeline", EXPORT)


def test_csv_is_safe_in_a_spreadsheet(tmp_path):
    path = tmp_path / "page.xml"
    path.write_bytes(export_xml("Ferry", ["+3 passengers were counted on board."]))
    [row] = csv.DictReader(io.StringIO(run("timeline", path, "--csv")))
    assert (row["kind"], row["after"]) == ("added", "'+3 passengers were counted on board.")


def test_shipped_classifier_keeps_the_timeline_above_its_floor(tmp_path):
    (tmp_path / "nl-treinramp.xml").write_bytes(lzma.decompress(EXPORT.read_bytes()))
    shutil.copy(INVENTED / "nl-treinramp.jsonl", tmp_path)
    measured = json.loads(run("evaluate", "timeline", tmp_path, "--json").splitlines()[-1])[
        "scores"
    ]
    assert measured.pop("events from vandals") == 0
    assert min(measured.values()) >= 0.9


def test_evaluating_an_empty_folder_is_an_error(tmp_path):
    result = CliRunner().invoke(main, ["evaluate", "timeline", str(tmp_path)])
    assert (result.exit_code, "holds no export" in result.output) == (1, True)


def test_scores_count_what_was_missed_and_what_was_invented():
    events = events_of(Saved("Then 3 men died."), Saved("Then 9 men died.", "fact_update"))
    toll = {"kind": "added", "fact": "toll", "key": "3 men"}
    listed = [
        ListedRevision(revision=1, category="elaboration", events=[toll]),
        ListedRevision(revision=2, category="vandalism", events=[]),
        ListedRevision(revision=3, category="fact_update", events=[toll | {"kind": "changed"}]),
    ]
    assert list(scores(tally(events, listed)).values()) == pytest.approx([0.5, 0.5, 0, 1])
