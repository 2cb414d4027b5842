import gzip
import json
import random

import pytest
from click.testing import CliRunner

from app.cli.main import main
from factdesk.wiki.diff.words import Op, side
from factdesk.wiki.history import Category
from models.classifier import training
from models.classifier.lessons import INVENTED, reversals, row_lesson, with_less
from models.classifier.model import Classifier
from models.classifier.rows import EditRow
from models.rows import read_rows

ROWS = read_rows(INVENTED, EditRow)


def export(title, texts):
    revisions = "".join(
        f"<revision><id>{number}</id><timestamp>2026-05-03T12:00:00Z</timestamp>"
        f"<text>{text}</text></revision>"
        for number, text in enumerate(texts, start=1)
    )
    return f'<mediawiki xml:lang="en"><page><title>{title}</title>{revisions}</page></mediawiki>'


@pytest.fixture
def data(tmp_path):
    (tmp_path / "labelled").mkdir()
    (tmp_path / "histories").mkdir()
    for split, rows in {"train": ROWS[::6], "dev": ROWS[1::12]}.items():
        lines = (row.model_copy(update={"page": split, "lang": "en"}) for row in rows)
        content = "\n".join(line.model_dump_json() for line in lines).encode()
        (tmp_path / f"labelled/edits-blocks.{split}.jsonl.gz").write_bytes(gzip.compress(content))
        texts = [f"The {split} page counts {number} ships." for number in (1, 2, 3)]
        (tmp_path / f"histories/{split}.xml").write_text(export(split, texts))
    return tmp_path


def test_the_pages_of_the_dev_split_are_not_learnt_from(data):
    lessons = training.gather(data, training.Settings()).lessons
    texts = [side(each.edit.segments, Op.ADDED) for each in lessons if each.source == "histories"]
    assert texts == ["The train page counts 2 ships.", "The train page counts 3 ships."]


def test_undone_vandalism_is_a_recovery():
    row = EditRow(before="a ship", after="a poop", comment="lol", categories=["vandalism"])
    [undone] = reversals([row_lesson(row, "blocks")])
    assert undone.edit == EditRow(before=row.after, after=row.before).edit()
    assert list(undone.allowed) == [Category.RECOVERY]


def test_hiding_what_is_known_never_invents_a_revert():
    lesson = row_lesson(EditRow(before="a", after="b", reverts=False, reverted=True), "blocks")
    edits = [with_less(lesson, random.Random(seed)).edit for seed in range(50)]
    assert {edit.reverts for edit in edits} == {False, None}
    assert {edit.reverted for edit in edits} == {True, False, None}


def test_the_papers_network_learns_from_teachers(data):
    changes = ['teachers=["trees","lstm"]', "tree_rounds=3", "lstm_steps=5", "teacher_batch_size=8"]
    changes += ["network.plain=true", "network.dense_layers=3", "steps=300", "rate=0.005"]
    changes += ["batch_size=24"]
    arguments = ["train", "classifier", str(data), "--out", str(data / "out")]
    result = CliRunner().invoke(main, [*arguments, *(f"--set={change}" for change in changes)])
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["data"]["histories"] == 2
    # Always giving the commonest category would be right for about a quarter.
    assert Classifier.load(data / "out", device="cpu").evaluate(ROWS[::6]).scores["accuracy"] > 0.6


def test_retraining_learns_new_labels_and_keeps_old_answers(tmp_path):
    labelled = [
        EditRow(before=f"| colour = {old}", after=f"| colour = {new}", categories=["clarification"])
        for old in ("red", "blue", "green", "grey")
        for new in ("black", "white", "pink")
    ]
    live = Classifier.load(device="cpu")
    Classifier.retrain(None, labelled, [], tmp_path, lambda _: None, device="cpu")
    new = Classifier.load(tmp_path, device="cpu")
    assert live.evaluate(labelled).scores["accuracy"] < 0.5
    assert new.evaluate(labelled).scores["accuracy"] > 0.9
    kept = [
        a["category"] == b["category"]
        for a, b in zip(*(m.predict(ROWS) for m in (live, new)), strict=True)
    ]
    assert sum(kept) / len(kept) > 0.9
