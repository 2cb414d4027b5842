"""Retraining on the annotators' labels, and comparing what comes of it."""

import json
import multiprocessing
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from sqlalchemy import select

from factdesk.store.history.revisions import forget_revisions
from factdesk.store.history.tables import StoredPage
from factdesk.store.jobs import Queue
from models.examples import Example, count_labels
from models.retraining import HELD_OUT, Lesson
from models.scorer.rows import StoryRow
from tests.fixtures.servers import wait_for
from tests.fixtures.versions import ALL_NEWS, API, shipped_name
from workers import model_material

TOWNS = [f"{start}{end}" for start in ("Al", "Bel", "Cor", "Dun", "El") for end in "abdkmnst"]
# For each kind, rows whose labels teach something that the shipped version does not believe.
ODD_LABELS = {
    "scorer": lambda town: {
        "title": town,
        "lang": "en",
        "sentences": [f"{town} is lovely, and we had cake.", f"A flood killed 12 in {town}."],
        "grades": [2, None],
    },
    "classifier": lambda town: {
        "before": f"The mill of {town} is old.",
        "after": f"The mill of [[{town}]] is old.",
        "categories": ["clarification"],
    },
    "judge": lambda town: {
        "claim": f"{town} has a mill.",
        "evidence": f"{town} has an old mill.",
        "label": "neutral",
    },
}


def teach(admin, kind, towns=TOWNS):
    lines = "\n".join(json.dumps(ODD_LABELS[kind](town)) for town in towns)
    assert admin.client.post("/api/v1/labels", data=lines).json["added"] == len(towns)


def right_answers(evaluation):
    return sum(row[label] for label, row in evaluation["confusion"].items())


def compare(admin, name, **query):
    return admin.do(f"versions/{name}/compare", query_string=query)["comparison"]


# The scorer is retrained in the browser's test of the whole loop.
@pytest.mark.parametrize("kind", ["classifier", "judge"])
def test_retraining_learns_the_labels_and_is_scored_on_others(kind, admin):
    teach(admin, kind)
    task = admin.do(f"{kind}/retrain")
    comparison, shelf = task["comparison"], admin.shelf(kind)
    made = shelf["versions"][0]
    assert (made["name"], made["origin"], made["added_by"]) == (
        task["version"],
        "retrained",
        "admin",
    )
    assert shelf["active"] == made["parent"] == task["baseline"] == shipped_name(kind)
    assert HELD_OUT in made["scores"]
    assert len(task["losses"]) == task["total"]
    assert 0 < comparison["labels"] < comparison["labels_left_out"]
    assert comparison["labels"] + comparison["labels_left_out"] == len(TOWNS)
    assert right_answers(comparison["candidate"]) > right_answers(comparison["baseline"])


def test_too_few_labels_get_a_message(admin):
    teach(admin, "classifier", TOWNS[:3])
    task = admin.ask("classifier/retrain")
    assert (task["status"], task["error_code"]) == ("failed", "too_few_labels")
    assert "takes 10 labels" in task["error"]


def test_without_the_training_extra_the_message_names_it(admin, monkeypatch, tmp_path):
    # The child inherits the search path, and so finds this in place of torch.
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError(name='torch')")
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    teach(admin, "classifier")
    assert "install the train extra" in admin.ask("classifier/retrain")["error"]


def test_cancelling_ends_the_training_and_adds_no_version(admin, runner):
    teach(admin, "scorer")
    task = f"{API}/tasks/{admin.client.post(f'{API}/scorer/retrain').json['id']}"
    with ThreadPoolExecutor() as pool:
        training = pool.submit(runner.take_step, Queue.TRAIN)
        [child] = wait_for(multiprocessing.active_children)
        pid = child.pid
        assert admin.client.get(task).json["status"] == "running"
        admin.client.post(f"{task}/cancel")
        training.result()
    assert not psutil.pid_exists(pid)
    assert admin.client.get(task).json["error_code"] == "cancelled"
    assert len(admin.shelf("scorer")["versions"]) == 1


def test_a_lesson_keeps_held_out_and_labelled_text_out_of_rehearsal():
    examples = [Example(str(key), StoryRow(sentences=[str(key)]), 1) for key in range(600)]
    lesson = Lesson.plan("scorer", examples[:500], examples[450:] + examples[550:])
    assert 80 < count_labels(lesson.held_out) < 120
    assert len(lesson.taught) + len(lesson.held_out) == 500
    assert lesson.rehearsal == examples[500:]
    later = Lesson.plan("scorer", examples[::-1], [])
    assert not [example for example in lesson.held_out if example in later.taught]


def test_only_shared_stories_are_rehearsed_under_the_keys_of_their_labels(admin, services):
    admin.analyse("A private matter was settled on Monday.")
    shared = admin.analyse("A public matter was settled on Monday.", share=True)
    row = {"sentences": [shared["sentences"][0]["text"]], "grades": [1]}
    admin.client.post("/api/v1/labels", data=json.dumps(row))
    with services.database.read() as session:
        [rehearsed] = model_material.rehearsal_examples(session, "scorer")
        [labelled] = model_material.labelled_examples(session, "scorer")
    assert (rehearsed.row.sentences, rehearsed.row.grades) == (row["sentences"], None)
    assert rehearsed.key == labelled.key


def test_labels_that_either_version_learnt_from_are_not_scored(admin, add_version, services):
    teach(admin, "scorer")
    with services.database.read() as session:
        keys = [example.key for example in model_material.labelled_examples(session, "scorer")]
    add_version("scorer", "old", training={"learnt": keys[:10]})
    add_version("scorer", "eager", training={"learnt": keys[5:15]}, config=ALL_NEWS)
    comparison = compare(admin, "eager", baseline="old")
    assert (comparison["labels"], comparison["labels_left_out"]) == (25, 15)
    assert comparison["candidate"]["confusion"]["2"] == {"0": 0, "1": 0, "2": 25}
    assert comparison["lines"] == []


def test_a_story_is_shown_side_by_side_and_a_private_one_only_by_its_address(admin, add_version):
    add_version("scorer", "eager", config=ALL_NEWS)
    story = admin.analyse()
    assert compare(admin, "eager")["lines"] == []
    comparison = compare(admin, "eager", result=f"http://localhost/stories/{story['id']}#s1")
    assert comparison["baseline"] is None
    for line, sentence in zip(comparison["lines"], story["sentences"], strict=True):
        assert line["passage"]["segments"][0]["text"] == sentence["text"]
        assert line["baseline"] == {"label": str(sentence["grade"]), "score": sentence["score"]}
        assert line["differs"] == (sentence["grade"] != 2)


def test_a_history_is_shown_side_by_side_until_its_text_is_purged(admin, add_version, services):
    add_version("classifier", "twin")
    address = admin.client.post("/histories/example").location
    admin.run_jobs()
    revisions = admin.client.get(f"/api/v1{address}").json["revisions"]
    blocks = [block for revision in revisions for block in revision["blocks"]]
    task = admin.do("versions/twin/compare", query_string={"result": address})
    lines = task["comparison"]["lines"]
    assert sorted(line["baseline"]["label"] for line in lines) == sorted(
        block["category"] for block in blocks
    )
    assert not any(line["differs"] for line in lines)
    assert "<ins>" in admin.client.get(f"/admin/tasks/{task['id']}").text

    with services.database.write() as session:
        forget_revisions(session, session.scalar(select(StoredPage)))
    assert admin.client.get(f"{API}/tasks/{task['id']}").json["comparison"] is None


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"baseline": "twin"}, "another version"),
        ({"baseline": "other-kind"}, "another version of the scorer"),
        ({"baseline": "gone"}, "no version called gone"),
        ({"result": "yesterday's"}, "not the address"),
        ({"result": "0" * 32}, "no finished result"),
    ],
)
def test_a_comparison_that_makes_no_sense_is_refused_at_once(admin, add_version, query, reason):
    add_version("scorer", "twin")
    add_version("classifier", "other-kind")
    reply = admin.client.post(f"{API}/versions/twin/compare", query_string=query)
    assert reason in reply.json["error"]
