"""Labels as files: JSON Lines and CSV, out and in."""

import csv
import gzip
import io
import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from app.cli.main import main
from app.labels.reading import read_labels
from app.labels.sheets import read_sheet, write_sheet
from factdesk.errors import InvalidInputError
from factdesk.review.content import EditContent, Kind, Subject
from factdesk.review.transfer import Labelled
from models.model import model_class
from tests.fixtures.application import in_both_setups

ROWS = {
    "sentence": {
        "title": "Brug geopend",
        "lang": "nl",
        "sentences": [
            "Brug geopend",
            "=1+1, zei hij.",
            "Het café is dicht; één keer.",
            "Brug geopend",
        ],
        "grades": [2, None, 0, 1],
    },
    "edit": {
        "before": "| length = 850\n",
        "after": '-| length = 900 <ref name="a">',
        "comment": "@update",
        "anonymous": False,
        "moved": False,
        "categories": ["fact_update", "reference"],
    },
    "match": {"claim": "It is 900 m.", "evidence": "length: 850 m", "label": "refutes"},
}
SHEET = "label,before,after\nfact_update,Het café had één zaal,Het café had twee zalen\n"


def as_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


@pytest.fixture
def admin(client_as):
    return client_as("admin")


def export(admin, kind, **options):
    return admin.get("/api/v1/labels", query_string={"kind": kind, **options}).data


@in_both_setups
def test_training_rows_come_back_as_they_went_in(admin):
    imported = admin.post("/api/v1/labels", data=gzip.compress(as_lines(*ROWS.values())))
    assert imported.json == {"added": 5, "changed": 0, "unchanged": 0}
    for (kind, row), model in zip(ROWS.items(), ["scorer", "classifier", "judge"], strict=True):
        assert json.loads(export(admin, kind)) == row
        model_class(model).row_type.model_validate(row)
        for form in ("jsonl", "csv"):
            again = admin.post("/api/v1/labels", data=export(admin, kind, format=form)).json
            assert (again["added"], again["changed"]) == (0, 0)


@pytest.mark.parametrize("kind", ROWS)
def test_csv_carries_labels_to_another_site(tmp_path, monkeypatch, kind):
    plural = {"match": "matches"}.get(kind, f"{kind}s")

    def run(*arguments, content=None):
        result = CliRunner().invoke(main, ["labels", *arguments], input=content)
        assert result.exit_code == 0, result.output
        return result.stdout_bytes

    run("import", "-", content=as_lines(ROWS[kind]))
    header, *rows = csv.reader(io.StringIO(run("export", plural, "--csv").decode("utf-8-sig")))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    with (tmp_path / "sorted.csv").open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *sorted(rows)])
    monkeypatch.setenv("FACTDESK_HOME", str(tmp_path / "other"))
    run("import", file.name)
    assert json.loads(run("export", plural)) == ROWS[kind]


@pytest.mark.parametrize("form", ["jsonl", "csv"])
@pytest.mark.parametrize("kind", ["sentence", "edit"])
def test_each_annotators_answers_stay_apart(admin, kind, form):
    other = {"grades": [0, None, None, None]} if kind == "sentence" else {"categories": ["grammar"]}
    notes = {"notes": ["Sure", "", "", ""]} if kind == "sentence" else {"note": "Sure"}
    rows = [ROWS[kind] | {"annotator": "Ann"} | notes, ROWS[kind] | other | {"annotator": "Bob"}]
    admin.post("/api/v1/labels", data=as_lines(*rows))
    assert (
        len(admin.post("/api/v1/review/next", json={"kind": kind, "disputes": True}).json["items"])
        == 1
    )
    labels = read_labels(export(admin, kind, format=form, answers=True), source="export")
    said = {(labelled.annotator, labelled.labels[0], labelled.note) for labelled in labels}
    first, second = ("2", "0") if kind == "sentence" else ("fact_update", "grammar")
    assert {("Ann", first, "Sure"), ("Bob", second, "")} <= said


def test_the_id_holds_where_a_spreadsheet_changed_the_text(admin):
    admin.post("/api/v1/labels", data=as_lines(ROWS["match"]))
    sheet = (
        export(admin, "match", format="csv").replace(b"850", b"???").replace(b"conflict", b"New")
    )
    assert admin.post("/api/v1/labels", data=sheet).json["changed"] == 1
    assert json.loads(export(admin, "match")) == ROWS["match"] | {"label": "neutral"}


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        SHEET.replace(",", "\t").encode("utf-16"),
        SHEET.replace("\n", "\r").encode(),
        f"sep=,\nOur labels,,\n\n{SHEET},,\n\n".encode(),
        SHEET.replace("label,before", '"Category", Before ').replace("t_u", "t U").encode(),
    ],
)
def test_a_sheet_as_people_save_it(content):
    [labelled] = read_labels(content, source="sheet")
    edit = EditContent(before="Het café had één zaal", after="Het café had twee zalen")
    assert (labelled.subject.content, labelled.labels) == (edit, ("fact_update",))


def test_numbers_as_a_spreadsheet_shows_them():
    labels = read_sheet("story;position;text;grade\n1;2,0;B.;1,00\n1;1E+00;A.;2.0", source="sheet")
    assert [(one.subject.content.text, *one.labels) for one in labels] == [("A.", "2"), ("B.", "1")]


@given(st.text(st.sampled_from('ab =+-@,;|"\t\n')), st.text(min_size=1).filter(str.isprintable))
def test_csv_keeps_text_exactly(before, after):
    edit = Labelled(
        Subject(EditContent(before=before, after=f"{after}.".lstrip("'"))), ("grammar",)
    )
    [read] = read_sheet("".join(write_sheet(Kind.EDIT, [edit]))[1:], source="sheet")
    assert read.subject == edit.subject


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f'{SHEET}grammar,"a\nb",c\ntypo,a,b\n', "line 5: 'typo' is not a label"),
        (f"{SHEET}grammar,a,b,c\n", "line 3: the row has more cells"),
        (f'{SHEET}grammar,"a,b\n', "line 3: the row is not valid CSV"),
        (f"{SHEET}grammar,,\n", "line 3: the row has a label but no text"),
        ("text,label,position\nA.,1,first\n", "line 2: the position"),
        ("text,label,grade\nA.,1,2\n", "line 1: two columns"),
        ("a,b\n1,2\n", "no header row"),
        ("text,label\nA.,\n", "holds no labels"),
        ("", "holds no labels"),
        ('\n{"sentences": ["A."], "grades": [1, 2]}', "line 2: 2 grades for 1 sentences"),
        ('{"sentences": ["A."], "labels": [1]}', "line 1: grades"),
        ('{"before": "a", "after": "b", "categories": ["typo"]}', "line 1: categories"),
        ('{"claim": "a", "evidence": "\\ud800", "label": "neutral"}', "line 1"),
        ('{"claim": "a"', "line 1: each line must be one JSON object"),
        ('{"text": "a"}', "line 1: a row needs"),
    ],
)
def test_a_bad_row_is_named_by_its_line(content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read_labels(content.encode(), source="file")


@pytest.mark.parametrize(
    "last",
    [ROWS["match"] | {"label": "supports"}, ROWS["edit"] | {"annotator": "A", "note": "x" * 2000}],
)
def test_nothing_is_half_imported(admin, last):
    file = io.BytesIO(as_lines(ROWS["sentence"], ROWS["match"], last)), "labels.jsonl"
    reply = admin.post("/admin/labels", data={"file": file})
    assert "Nothing was imported. labels.jsonl, line 3" in reply.text
    assert export(admin, "sentence") == export(admin, "match") == b""
