import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factdesk.limits import REVISION_BYTES
from factdesk.wiki.diff import align
from factdesk.wiki.diff.blocks import Diff, diff_texts
from factdesk.wiki.diff.lines import apply_hunks, diff_lines, split_lines
from factdesk.wiki.diff.words import CONTEXT_CHARACTERS, Op, diff_words, side

FERRY = "The ferry sank at noon, two miles off the harbour wall."
INQUIRY = "An inquiry by the ministry of transport opened in June."
CREW = "Its crew of nine had sailed the route since 2004."

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
lines = st.sampled_from(["", "", "\0", " ", "== A ==", "|-", FERRY, FERRY + "!", INQUIRY, CREW])
pages = st.lists(lines, max_size=12).map("\n".join)
passages = st.lists(st.sampled_from(["a", "bb", " ", " ", "1,5", "[[", "\n", "é"]), max_size=40)


def blocks(old, new):
    return [
        (change.words(Op.REMOVED), change.words(Op.ADDED), change.section, change.moved)
        for change in diff_texts(old, new).changes
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        pytest.param("", FERRY, [("", FERRY, "", False)], id="creation"),
        pytest.param(FERRY, "", [(FERRY, "", "", False)], id="blanking"),
        pytest.param(
            "Lead\n== [[Death toll|Toll]] ==\nAt least 1,200 died.",
            "Lead\n== [[Death toll|Toll]] ==\nAt least 1,250 died.",
            [("1,200", "1,250", "Toll", False)],
            id="a whole number, under a heading with markup",
        ),
        pytest.param(
            "It was recieved well by all of teh critics.",
            "It was received well by all of the critics.",
            [("recieved … teh", "received … the", "", False)],
            id="two changes in a line",
        ),
        pytest.param(
            f"== A ==\n{FERRY}\n== B ==\n{CREW}",
            f"== A ==\n{FERRY}",
            [(f"== B ==\n{CREW}", "", "B", False)],
            id="a deleted section keeps its name",
        ),
        pytest.param(
            f"{FERRY}\n== A ==\n{INQUIRY}\n{CREW}",
            f"== A ==\n{INQUIRY}\n{CREW}\n{FERRY}",
            [(FERRY, FERRY, "A", True)],
            id="a moved line",
        ),
        pytest.param(
            f"{FERRY}\n== A ==\n{INQUIRY}\n{CREW}",
            f"== A ==\n{INQUIRY}\n{CREW}\n{FERRY.replace('noon', 'dawn')}",
            [("noon", "dawn", "A", True)],
            id="a line moved and changed",
        ),
        pytest.param(
            f"{CREW} {FERRY}\n== A ==\n{INQUIRY}",
            f"{CREW}\n== A ==\n{INQUIRY} {FERRY}",
            [(FERRY, "", "", True), ("", FERRY, "A", True)],
            id="a sentence moved to another paragraph",
        ),
        pytest.param(
            f"{FERRY}\n\nEnd",
            f"{INQUIRY}\n\n{FERRY.replace('noon', 'dawn')}",
            [("", INQUIRY, "", False), ("End", "", "", False), ("noon", "dawn", "", False)],
            id="a paragraph put before the one that changed",
        ),
        pytest.param(f"{FERRY}\n{CREW}", f"{FERRY}\n\n{CREW}", [("", "", "", False)], id="spacing"),
    ],
)
def test_blocks(old, new, expected):
    assert blocks(old, new) == expected


def test_context_is_cut_either_side_of_the_change():
    segments = diff_words(
        "word " * 99 + "three" + " word" * 99, "word " * 99 + "four" + " word" * 99
    )
    assert [(segment.op, len(segment.text)) for segment in segments] == [
        (Op.KEPT, CONTEXT_CHARACTERS),
        (Op.REMOVED, 5),
        (Op.ADDED, 4),
        (Op.KEPT, CONTEXT_CHARACTERS),
    ]


def test_unknown_text_gives_hunks_but_no_blocks():
    diff = diff_texts(None, FERRY)
    assert (apply_hunks([], diff.hunks), diff.changes) == ([FERRY], ())
    assert diff_texts(FERRY, None) == Diff()


@quick
@given(pages, pages)
def test_hunks_rebuild_the_text_and_any_change_has_a_block(old, new):
    diff = diff_texts(old, new)
    assert "\n".join(apply_hunks(split_lines(old), diff.hunks)) == new
    assert bool(diff.changes) == (old != new)
    assert all(change.segments for change in diff.changes)


@quick
@given(passages.map("".join), passages.map("".join))
def test_segments_spell_both_sides(old, new):
    segments = diff_words(old, new)
    assert (side(segments, Op.REMOVED), side(segments, Op.ADDED)) == (old, new)
    assert all(segment.text for segment in segments)


@quick
@given(*[st.lists(st.integers(0, 30).map(str), max_size=30)] * 2)
def test_anchored_alignment_rebuilds_the_text(old, new):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(align, "EXACT_PAIRS", 9)
        assert apply_hunks(old, diff_lines(old, new)) == new


@pytest.mark.parametrize("separator", [" ", "\n"], ids=["one line", "many lines"])
def test_the_largest_page_is_still_compared_word_by_word(separator):
    words = [f"word{number:027}" for number in range(REVISION_BYTES // 32)]
    old = separator.join(words)
    words[1], words[-2] = "first", "last"
    added = [after for _, after, _, _ in blocks(old, separator.join(words))]
    assert " … ".join(added) == "first … last"

    random.Random(0).shuffle(words)
    new = separator.join(words)
    assert "\n".join(apply_hunks(split_lines(old), diff_texts(old, new).hunks)) == new
