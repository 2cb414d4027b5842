import json

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cli.main import main
from factdesk.errors import InvalidInputError
from factdesk.wiki.diff.blocks import diff_texts
from factdesk.wiki.edits import Edit
from factdesk.wiki.history import Category
from models.classifier.evaluation import evaluate_scores
from models.classifier.features import describe
from models.classifier.history_evaluation import evaluate_histories
from models.classifier.markup import KINDS, opening, peel
from models.classifier.model import Classifier
from models.classifier.rows import EditRow
from models.embeddings import SHIPPED
from models.rows import read_rows
from models.torch_runner import TorchRunner
from models.versions import read_version
from tests.support import SHARED_DATA, needs_data

CASES = [
    ("fact_update", "The landslide killed 14 people.", "The landslide killed 22 people."),
    ("fact_update", "| gewonden = 30", "| gewonden = 34"),
    (
        "elaboration",
        "De tunnel ging dicht.",
        "De tunnel ging dicht. Het herstel kostte vier weken.",
    ),
    ("grammar", "The comittee met twice.", "The committee met twice."),
    ("grammar", "Hon föddes i Malmö och studerde där.", "Hon föddes i Malmö och studerade där."),
    ("wikification", "Er wohnte in Bremen.", "Er wohnte in [[Bremen]]."),
    ("reference", "It opened in 1904.", "It opened in 1904.<ref>{{cite book|title=Piers}}</ref>"),
    ("verification", "It is the oldest.", "It is the oldest.{{citation needed|date=May 2026}}"),
    ("vandalism", "The town has a mill.", "The town has a mill. u all suck lol"),
    ("recovery", "The town has a mill. u all suck lol", "The town has a mill."),
]
ROWS = [EditRow(before=before, after=after, categories=[name]) for name, before, after in CASES]


@pytest.fixture(scope="module")
def classifier():
    return Classifier.load(device="cpu")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.after[:30])
def test_plain_cases_need_nothing_but_the_text(classifier, row):
    assert classifier.predict([row])[0]["category"] == row.categories[0]


def test_moved_prose_is_no_new_fact_unless_it_also_changed(classifier):
    line, rest = "The flood of 1953 destroyed 40 houses in the village.", "One.\nTwo.\nThree."
    for moved, expected in [(line, "rephrase"), (line.replace("40", "65"), "fact_update")]:
        [change] = diff_texts(f"{line}\n{rest}", f"{rest}\n{moved}").changes
        [scores] = classifier.classify([Edit(segments=change.segments, moved=change.moved)])
        assert (change.moved, next(iter(scores))) == (True, expected)


def test_a_long_edit_is_read_to_its_middle(classifier):
    filler = "The river runs north past the old mill and the church. " * 200
    clean, rude = classifier.classify(
        [
            EditRow(before="", after=filler + middle + filler).edit()
            for middle in ("It then turns east again. ", "u suck poop loser idiots. ")
        ]
    )
    assert rude[Category.VANDALISM] > clean[Category.VANDALISM]


def test_unknown_differs_from_false():
    row = {"before": "a", "after": "b"}
    features = describe([EditRow(**row, reverted=value).edit() for value in (None, False, True)])
    assert len(np.unique(features, axis=0)) == 3


wikitext = st.lists(
    st.sampled_from(["[[", "]]", "{{", "}}", "<ref>", "</ref>", "\n", "|", "=", " ", "9" * 30])
    | st.text(max_size=4),
    max_size=12,
).map("".join)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(wikitext, wikitext, st.none() | wikitext)
def test_any_edit_gets_ranked_scores_whatever_its_batch(classifier, before, after, comment):
    edit = EditRow(before=before, after=after, comment=comment).edit()
    [alone] = classifier.classify([edit])
    assert set(alone) == set(Category)
    assert list(alone.values()) == sorted(alone.values(), reverse=True)
    assert sum(alone.values()) == pytest.approx(1, abs=1e-3)
    together = classifier.classify([ROWS[2].edit(), edit, ROWS[6].edit()])[1]
    assert together == pytest.approx(alone, abs=5e-3)


def test_torch_serves_the_same_weights_alike(classifier):
    version = read_version(SHIPPED / "classifier", "classifier")
    other = Classifier(version.manifest, TorchRunner(version, "cpu"))
    edits = [row.edit() for row in ROWS]
    np.testing.assert_allclose(
        other.probabilities(edits), classifier.probabilities(edits), atol=0.03
    )


@pytest.mark.parametrize(
    ("fragment", "prose", "kinds"),
    [
        ("In [[Paris|town]] ''now''.", "In town now.", {"target", "link", "format"}),
        ("date=May}}</ref> It sank.{{Bron?}}", " It sank.", {"citation", "doubt"}),
        ("It sank.<ref>{{cite web |url=htt", "It sank.", {"citation"}),
        ("| deaths = 3\n[[Category:Ships]]", " 3\n", {"field", "category", "link"}),
        ("[[Bestand:A.jpg|thumb|Het wrak, 1912]]", "Het wrak, 1912", {"image", "link"}),
    ],
)
def test_markup_is_peeled_even_where_a_block_cuts_it_open(fragment, prose, kinds):
    found, layers = peel(opening(fragment) + fragment)
    assert (found.removeprefix("\n"), {KINDS[kind] for kind in layers}) == (prose, kinds)


def test_the_scores_of_a_worked_example():
    listed = [["grammar", "rephrase"], ["fact_update"], ["elaboration"], ["grammar"]]
    given = ["rephrase", "elaboration", "elaboration", "fact_update"]
    rows = [EditRow(before="a", after="b", categories=categories) for categories in listed]
    result = evaluate_scores(rows, lambda _: [{Category(name): 0.75} for name in given])
    expected = {"accuracy": 0.5, "macro_f1": 5 / 12, "factual_f1": 0.8, "calibration": 0.75}
    assert {name: result.scores[name] for name in expected} == pytest.approx(expected)
    assert result.confusion["grammar"]["fact_update"] == 1


def test_rows_without_labels_cannot_be_scored(classifier):
    with pytest.raises(InvalidInputError, match="categories"):
        classifier.evaluate([EditRow(before="a", after="b")])


def test_predict_prints_a_line_for_each_bare_row():
    rows = "\n".join(json.dumps({"before": row.before, "after": row.after}) for row in ROWS[:2])
    result = CliRunner().invoke(main, ["predict", "edits", "-"], input=rows)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["category"], len(line["scores"])) for line in lines] == [("fact_update", 11)] * 2


@needs_data
@pytest.mark.parametrize(("name", "floor"), [("blocks", 0.83), ("dutch", 0.8), ("yang", 0.6)])
def test_the_shipped_weights_keep_their_accuracy(classifier, name, floor):
    rows = read_rows(SHARED_DATA / "labelled" / f"edits-{name}.dev.jsonl.gz", EditRow)
    assert classifier.evaluate(rows).scores["accuracy"] >= floor


@needs_data
def test_whole_histories_keep_their_accuracy(classifier):
    results = evaluate_histories(SHARED_DATA / "events", classifier.classify)
    assert results["all"].scores["accuracy"] >= 0.85
