"""What annotators are asked, and what their answers add up to."""

import pytest
from sqlalchemy import delete, func, select

from factdesk.review import items, queue
from factdesk.review.content import Kind
from factdesk.review.training import training_rows
from factdesk.store.jobs import Job
from factdesk.store.review import Item, StoryCopy
from tests.fixtures.application import in_both_setups

STORY = {"The bridge opened.": 1.0, "It cost 40 million.": 0.5, "It rained.": 0.0}
URL = "https://news.example/bridge"


def texts(questions):
    return [question["content"]["text"] for question in questions]


def about(questions, text):
    return next(question for question in questions if question["content"]["text"] == text)


@pytest.fixture
def grades(services):
    def read():
        with services.database.read() as session:
            return [row.row["grades"] for row in training_rows(session, Kind.SENTENCE)]

    return read


@pytest.fixture
def set_share(client_as):
    return lambda percent: client_as("admin").post("/admin/labels/share", data={"percent": percent})


def test_flags_come_first_then_the_least_sure(add_story, ann, client, correct):
    job_id = add_story({f"Sentence {n}.": n / 100 for n in range(24)})
    correct(client, job_id, "sentence-0", label="2", note="This is the news")
    batch = ann.next()
    assert batch[0]["remarks"] == [{"annotator": None, "label": "2", "note": "This is the news"}]
    numbers = [question["content"]["position"] for question in batch]
    assert numbers[0] == 0
    ranked = [n for place, n in enumerate(numbers[1:], start=1) if place % queue.RANDOM_EVERY][:6]
    assert ranked == sorted(ranked, reverse=True)
    assert min(ranked) >= 16
    assert {question["suggestion"] for question in batch} == {"0"}


@in_both_setups
def test_labels_survive_expiry_a_new_model_and_a_changed_story(add_story, ann, services, grades):
    add_story(STORY, url=URL)
    ann.answer(about(ann.next(), "It rained."), "1")
    with services.database.write() as session:
        session.execute(delete(Job))
    assert grades() == [[None, None, 1]]

    job_id = add_story({"Updated.": 0.0, **STORY}, url=f"{URL}?utm_source=x", model="scorer-2")
    assert sorted(texts(ann.next())) == ["It cost 40 million.", "The bridge opened.", "Updated."]
    own = ann.client.post(f"/corrections/{job_id}/own", json={"targets": ["sentence-3"]})
    assert own.json == {"sentence-3": {"text": "You: Background", "label": "1", "agrees": False}}


def test_the_same_words_in_another_story_are_another_item(add_story, ann):
    add_story(STORY)
    add_story(STORY)
    assert len(ann.next()) == 6


def test_two_annotators_are_not_handed_the_same_items(add_story, ann, bob):
    add_story({f"Sentence {n}.": n / 20 for n in range(20)})
    hers, his = texts(ann.next()), texts(bob.next())
    assert (len(hers), len(his), len({*hers, *his})) == (12, 8, 20)


@pytest.mark.parametrize(("percent", "fewest", "most"), [(0, 0, 0), (50, 4, 32), (100, 36, 36)])
def test_the_set_share_goes_unseen_to_a_second_annotator(
    add_story, ann, bob, set_share, percent, fewest, most
):
    set_share(percent)
    add_story({f"Sentence {n}.": n % 3 / 2 for n in range(36)})
    ann.answer_all(lambda _: "2")
    seconds = bob.answer_all(lambda _: "2")
    assert fewest <= len(seconds) <= most
    assert not any(question["remarks"] or question["ruling"] for question in seconds)


@in_both_setups
def test_a_disagreement_has_no_label_until_it_is_settled(add_story, ann, bob, set_share, grades):
    set_share(100)
    add_story({"It rained.": 0.0})
    [item] = ann.answer_all(lambda _: "0")
    assert grades() == [[0]]
    bob.answer(item, "1", note="A storm")
    assert grades() == []

    [dispute] = ann.next(disputes=True)
    assert [(r["annotator"], r["label"]) for r in dispute["remarks"]] == [
        ("Ann", "0"),
        ("Bob", "1"),
    ]
    ruling = ann.url(item, "ruling")
    ann.client.put(ruling, json={"label": "1"})
    assert (grades(), ann.next(disputes=True)) == ([[1]], [])

    assert bob.client.put(ruling, json={"label": "2"}).json["code"] == "already_settled"
    assert bob.client.delete(ruling).status_code == 400
    ann.client.delete(ruling)
    assert (grades(), len(ann.next(disputes=True))) == ([], 1)


def test_undo_and_skip(add_story, ann, bob, grades):
    add_story({"It rained.": 0.0})
    [item] = ann.answer_all(lambda _: "2")
    ann.client.delete(ann.url(item, "answer"))
    assert (grades(), ann.next()) == ([], [item])

    ann.answer(item, None)
    assert (grades(), ann.next(), bob.next()) == ([], [], [item])
    bob.answer(item, None)
    ann.client.post("/review/skipped?kind=sentence")
    assert (ann.next(), bob.next()) == ([item], [])


@pytest.mark.parametrize("body", [{"label": "vandalism"}, {"label": "1", "note": "x" * 1001}, {}])
def test_a_bad_answer_is_refused(add_story, ann, grades, body):
    add_story(STORY)
    assert ann.client.put(ann.url(ann.next()[0], "answer"), json=body).status_code == 400
    assert grades() == []


@in_both_setups
def test_the_queue_is_bounded_and_keeps_labels_and_flags(
    add_story, ann, client, correct, services, grades, monkeypatch
):
    monkeypatch.setattr(items, "WAITING_ITEMS", 4)
    first = add_story(STORY)
    correct(ann.client, first, "sentence-0", label="2")
    correct(client, first, "sentence-2")
    for _ in range(5):
        add_story(STORY)
        batch = ann.next()
    assert (len(batch), batch[0]["content"]["text"], grades()) == (
        4,
        "It rained.",
        [[2, None, None]],
    )
    with services.database.read() as session:
        assert session.scalar(select(func.count()).select_from(Item)) == 5
        assert session.scalar(select(func.count()).select_from(StoryCopy)) == 2
