import datetime as dt

import pytest
from pydantic import TypeAdapter

from factdesk.wiki.diff.lines import apply_hunks
from factdesk.wiki.edits import revision_category
from factdesk.wiki.history import Block, Category
from factdesk.wiki.reverts import REACH, REACH_TO_REVERTED
from factdesk.wiki.revisions import BATCH_REVISIONS, Diffed, classify_history, diff_snapshots
from factdesk.wiki.snapshot import Snapshot

NOON = dt.datetime(2026, 5, 3, 12, tzinfo=dt.UTC)


def snapshots(texts, tags=None):
    for number, text in enumerate(texts):
        yield Snapshot(
            id=number,
            timestamp=NOON,
            user="Example",
            anonymous=False,
            comment=None,
            text=text,
            tags=(tags or {}).get(number, ()),
        )


def always_rephrase(edits):
    return [{Category.REPHRASE: 1.0} for _ in edits]


def history(texts, tags=None):
    return [revision for revision, _ in classify_history(snapshots(texts, tags), always_rephrase)]


@pytest.mark.parametrize(
    ("texts", "reverts", "reverted_by"),
    [
        pytest.param("aba", [2], {1: 2}, id="one edit"),
        pytest.param("abcda", [4], {1: 4, 2: 4, 3: 4}, id="several edits"),
        pytest.param("abab", [2, 3], {1: 2, 2: 3}, id="an edit war"),
        pytest.param("aab", [], {}, id="no change of text"),
        pytest.param("abba", [3], {1: 3}, id="a protection before the revert"),
        pytest.param(["a", None, "a"], [2], {1: 2}, id="hidden damage"),
        pytest.param(["a", None, None, "b"], [], {}, id="hidden texts are not equal"),
        pytest.param(["a", "", "b", ""], [], {}, id="blanked twice"),
    ],
)
def test_reverts(texts, reverts, reverted_by):
    revisions = history(texts)
    assert [revision.id for revision in revisions if revision.reverts] == reverts
    assert {r.id: r.reverted_by for r in revisions if r.reverted} == reverted_by


@pytest.mark.parametrize(("edits", "found"), [(REACH, True), (REACH + 1, False)])
def test_a_revert_reaches_only_so_far(edits, found):
    revisions = history(["a", *map(str, range(edits)), "a"])
    assert (revisions[1].reverted, revisions[-1].reverts) == (found, found)


def test_old_damage_done_again_reverts_nothing():
    assert not history(["a", "junk", "a", *map(str, range(REACH_TO_REVERTED)), "junk"])[-1].reverts


def test_tags_tell_of_partial_reverts_but_not_of_unchanged_text():
    tags = {1: ("mw-reverted",), 2: ("mw-undo",), 3: ("mw-undo", "mw-reverted")}
    marks = [(revision.reverts, revision.reverted) for revision in history("abcc", tags)]
    assert marks == [(False, False), (False, True), (True, False), (False, False)]


def test_hidden_text_is_no_blanking_and_the_next_edit_no_creation():
    _, hidden, after = history(["Two died.", None, "Nine died."])
    assert (hidden.blocks, hidden.category) == ([], None)
    assert [(block.before, block.after) for block in after.blocks] == [("Two", "Nine")]
    assert [revision.blocks for revision in history([None, "Two died."])] == [[], []]


def test_a_long_history_streams_in_order_with_hunks_that_replay():
    texts = [f"Lead\n{number} died." for number in range(3 * BATCH_REVISIONS)]
    source = snapshots(texts)
    next(classify_history(source, always_rephrase))
    assert next(source).id < 2 * BATCH_REVISIONS

    lines = []
    for revision, hunks in classify_history(snapshots(texts), always_rephrase):
        lines = apply_hunks(lines, hunks)
        assert "\n".join(lines) == texts[revision.id]


def test_a_diffed_revision_survives_json():
    adapter = TypeAdapter(Diffed)
    for diffed in diff_snapshots(snapshots(["Two died.", "Nine died.", None])):
        assert adapter.validate_json(adapter.dump_json(diffed)) == diffed


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ({"grammar": 90, "fact_update": 2}, "fact_update"),
        ({"elaboration": 200, "fact_update": 2}, "elaboration"),
        ({"grammar": 4, "rephrase": 90}, "rephrase"),
        ({"vandalism": 90, "fact_update": 2}, "vandalism"),
        ({"vandalism": 2, "elaboration": 200}, "elaboration"),
    ],
)
def test_a_revisions_category_follows_from_its_blocks(sizes, expected):
    blocks = [
        Block(
            before="", after="x" * size, section="", moved=False, category=name, scores={name: 0.8}
        )
        for name, size in sizes.items()
    ]
    assert revision_category(blocks) == (expected, 0.8)
