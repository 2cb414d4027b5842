import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli.main import main
from factdesk.compare.wording import read_wording
from factdesk.errors import InvalidInputError
from models.embeddings import SHIPPED
from models.judge.cases import Case, answer_cases, score_answers
from models.judge.examples.pages import written_claims
from models.judge.examples.relations import relation_pairs
from models.judge.examples.values import STAND_IN_NAMES
from models.judge.inputs import MAX_TOKENS, mark_pair, token_ids
from models.judge.model import Judge
from models.judge.pairs import LABELS, PairRow
from models.rows import read_rows
from models.scorer.model import Scorer
from tests.fixtures.mediawiki import export_xml
from tests.support import SHARED_DATA, needs_data

EVIDENCE = "As of 16 April, there have been 103,093 confirmed cases in the country."
ROWS = [
    PairRow(claim="The country has over 100,000 cases.", evidence=EVIDENCE, label="supports"),
    PairRow(claim="The country has fewer than 90,000 cases.", evidence=EVIDENCE, label="refutes"),
    PairRow(claim="Schools will reopen in June.", evidence=EVIDENCE, label="neutral"),
]


@pytest.fixture(scope="module")
def judge():
    return Judge.load(device="cpu")


def test_predict_pairs_prints_a_label_a_row(tmp_path):
    file = tmp_path / "pairs.jsonl"
    file.write_text("\n".join(row.model_dump_json(include={"claim", "evidence"}) for row in ROWS))
    result = CliRunner().invoke(main, ["predict", "pairs", str(file)])
    assert [json.loads(line)["label"] for line in result.stdout.splitlines()] == list(LABELS)


def test_a_verdict_does_not_depend_on_the_pairs_beside_it(judge):
    pairs = [row.wordings() for row in ROWS]
    for pair, together in zip(pairs, judge.judge(pairs), strict=True):
        assert judge.judge([pair])[0] == pytest.approx(together, abs=0.02)


def test_vectors_put_a_translation_nearest(judge):
    dutch, *english = judge.vectors(
        ["De brug ging in mei open.", "The bridge opened in May.", "He was born in May."]
    )
    assert dutch @ english[0] > dutch @ english[1] + 0.1


def test_long_texts_are_cut_with_their_marks():
    long = read_wording("5 a " * 10_000, "en")
    for side in mark_pair(long, long):
        assert len(token_ids(side.text)) == len(side.marks) == MAX_TOKENS + 2


def test_rows_without_labels_cannot_be_scored(judge):
    with pytest.raises(InvalidInputError, match="label"):
        judge.evaluate([PairRow(claim="a", evidence="b")])


def test_the_shipped_weights_are_within_their_budget():
    assert sum(file.stat().st_size for file in (SHIPPED / "judge").iterdir()) < 24_000_000


def test_made_up_pairs_are_seeded_and_have_every_label():
    pairs = relation_pairs(STAND_IN_NAMES, 3000, 1)
    assert pairs == relation_pairs(STAND_IN_NAMES, 3000, 1)
    assert {pair.label for pair in pairs} == set(LABELS)
    assert not any("{" in pair.claim + pair.evidence for pair in pairs)


def test_retraining_learns_a_label_and_keeps_the_rest(judge, tmp_path):
    pytest.importorskip("torch")
    taught = [
        PairRow(claim=f"It is {paint}.", evidence="It is rumoured to be so.", label="supports")
        for paint in ("red", "blue", "green", "old", "new", "tall", "shut", "open")
    ] * 3
    Judge.retrain(None, taught, [], tmp_path, lambda _: None, device="cpu")
    retrained = Judge.load(tmp_path, device="cpu")
    before, after = (model.judge([taught[0].wordings()])[0] for model in (judge, retrained))
    assert after.supports > max(before.supports, 0.5)
    assert retrained.evaluate(ROWS).scores["accuracy"] == 1


def test_evaluate_commands_score_cases_and_additions(tmp_path):
    wikitext = (Path(__file__).parents[1] / "compare" / "pool.wiki").read_text(encoding="utf-8")
    added = wikitext.replace(
        "== Events ==",
        "A café with forty seats was built on the north terrace in 2011.\n== Events ==",
    )
    (tmp_path / "lido.xml").write_bytes(export_xml("Eastmere Lido", [wikitext, added]))
    sentences = [
        {
            "text": "The pool is now owned by the Corvex Trust.",
            "status": "conflict",
            "key": "Bramley",
        },
        {"text": "The pool is now owned by the Corvex Trust.", "status": "new"},
    ]
    case = {"file": "lido.xml", "page": "Eastmere Lido", "lang": "en", "sentences": sentences}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    run = CliRunner().invoke
    scored = run(main, ["evaluate", "comparisons", str(tmp_path / "cases.jsonl"), str(tmp_path)])
    assert "0.500  accuracy" in scored.stdout
    assert "1.000  passage_right" in scored.stdout
    checked = run(main, ["evaluate", "additions", str(tmp_path / "lido.xml")])
    assert "1.000  not_stated_before" in checked.stdout
    assert "1.000  stated_after" in checked.stdout


@needs_data
def test_no_page_that_is_scored_on_was_trained_on():
    cases = read_rows(SHARED_DATA / "comparisons.jsonl", Case)
    assert written_claims().keys().isdisjoint(case.page for case in cases)


@needs_data
def test_quality_stays_above_its_floor(judge):
    cases = read_rows(SHARED_DATA / "comparisons.jsonl", Case)[1::4]
    answers = answer_cases(cases, SHARED_DATA / "histories", Scorer.load(device="cpu"), judge)
    assert score_answers(answers).scores["accuracy"] >= 0.7
    rows = read_rows(SHARED_DATA / "labelled" / "pairs-vitaminc-real.dev.jsonl.gz", PairRow)
    assert judge.evaluate(rows[::20]).scores["accuracy"] >= 0.72
