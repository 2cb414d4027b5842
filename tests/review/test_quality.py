"""Agreement and the live accuracy estimate."""

import random

import pytest

from factdesk.review.content import Kind
from factdesk.review.quality import accuracy, agreement, agreement_on, measure

# The nominal example in Krippendorff's "Computing Krippendorff's Alpha-Reliability".
PUBLISHED = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11"]


def test_alpha_of_the_published_example():
    assert agreement([list(unit) for unit in PUBLISHED]).alpha == pytest.approx(0.743, abs=5e-4)


def test_agreement_on_one_label():
    units = [["a", "a"], ["a", "b"], ["b", "c"], ["c", "c"]]
    assert agreement(units).share == 0.5
    found = agreement_on("a", units)
    # Two of 8 values disagree with their partner, where 30 of 56 pairs would by chance.
    assert (found.items, found.share) == (2, pytest.approx(2 / 3))
    assert found.alpha == pytest.approx(1 - (2 / 8) / (30 / 56))


def test_alpha_is_undefined_when_all_answers_are_alike():
    assert agreement([["a", "a"], ["a", "a"]]).alpha is None


def test_equal_weights_give_the_wilson_interval():
    found = accuracy([(1, 5)] * 8 + [(0, 5)] * 2)
    assert (found.estimate, found.low, found.high) == pytest.approx((0.8, 0.490, 0.943), abs=1e-3)


def test_the_estimate_is_not_drawn_down_by_flagged_or_unsure_items(
    add_story, ann, services, client, correct, monkeypatch
):
    """The model is wrong just where it is unsure, one time in five, and those are asked first."""
    monkeypatch.setattr("factdesk.review.harvest.ITEMS_AT_ONCE", 10_000)
    random.seed(1)
    for _ in range(20):
        job_id = add_story({f"Sentence {n}.": 0.2 if n < 4 else 0.0 for n in range(20)})
        correct(ann.client, job_id, "sentence-0", label="1")
    given = []
    for _ in range(8):
        for item in ann.next():
            given.append("1" if item["content"]["position"] < 4 else "0")
            ann.answer(item, given[-1])
    with services.database.read() as session:
        found = measure(session, Kind.SENTENCE).accuracy["scorer-1"]
    assert given.count("0") / len(given) < 0.5
    assert found.low < 0.8 < found.high
    assert found.items < 40
    assert "live accuracy of scorer-1" in ann.client.get("/review/quality").text
