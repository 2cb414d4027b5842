"""Corrections and flags on results, and which text may reach annotators at all."""

import io

import pytest
from sqlalchemy import update

from app.histories.starting import EXAMPLE
from factdesk.review.content import Kind
from factdesk.review.items import purge_revisions
from factdesk.review.training import training_rows
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import StoredRevision
from factdesk.store.jobs import Job
from factdesk.wiki.address import Address
from tests.fixtures.application import in_both_setups

STORY = {"The bridge is 900 m long.": 1.0, "It opened on Sunday.": 1.0}
MATCHES = {
    "The bridge is 900 m long.": {"status": "conflict", "closest": "length: 850 m"},
    "It opened on Sunday.": {"status": "new"},
}


@pytest.fixture
def rows(services):
    def read(kind):
        with services.database.read() as session:
            return [row.row for row in training_rows(session, kind)]

    return read


@pytest.fixture
def upload_history(client, run_jobs):
    def upload(**fields):
        file = io.BytesIO(EXAMPLE.read_bytes()), "export.xml"
        job_id = client.post("/histories", data={"file": file, **fields}).location.split("/")[-1]
        run_jobs()
        revisions = client.get(f"/api/v1/histories/{job_id}").json["revisions"]
        return job_id, next(revision for revision in revisions if revision["blocks"])

    return upload


def test_a_flag_is_no_label_and_asks_again_about_an_accepted_suggestion(
    add_story, ann, bob, client, correct, rows
):
    job_id = add_story(STORY)
    assert correct(client, job_id, "sentence-1", label="0").json == {"mark": {"text": "Flagged"}}
    assert rows(Kind.SENTENCE) == []
    correct(ann.client, job_id, "sentence-0", label="2")
    correct(client, job_id, "sentence-0")
    assert [len(question["remarks"]) for question in bob.next()] == [1, 1]


def test_an_annotator_sees_and_takes_back_only_their_own_answer(add_story, ann, bob, correct, rows):
    job_id = add_story(STORY)
    correct(ann.client, job_id, "sentence-1", label="1", note="Only a detail")
    assert (
        bob.client.post(f"/corrections/{job_id}/own", json={"targets": ["sentence-1"]}).json == {}
    )
    assert "Only a detail" not in bob.client.get(f"/corrections/{job_id}?target=sentence-1").text
    correct(bob.client, job_id, "sentence-1", label="")
    assert rows(Kind.SENTENCE)[0]["grades"] == [None, 1]
    correct(ann.client, job_id, "sentence-1", label="")
    assert rows(Kind.SENTENCE) == []


def test_a_corrected_match_becomes_a_pair(add_story, ann, correct, rows):
    job_id = add_story(STORY, matches=MATCHES)
    cards = ann.client.post("/review/cards", json={"kind": "match"}).json
    assert {card["suggestion"]: "length: 850 m" in card["html"] for card in cards} == {
        "conflict": True,
        "new": False,
    }
    correct(ann.client, job_id, "match-0", label="conflict")
    correct(ann.client, job_id, "match-1", label="stated", passage="It opened on 3 May.")
    assert {(row["claim"], row["evidence"], row["label"]) for row in rows(Kind.MATCH)} == {
        ("The bridge is 900 m long.", "length: 850 m", "refutes"),
        ("It opened on Sunday.", "It opened on 3 May.", "supports"),
    }


@pytest.mark.parametrize(
    ("target", "status"),
    [("sentence-0", 409), ("sentence-2", 404), ("edit-1-0", 404), ("match-0", 404), ("x", 400)],
)
def test_a_stale_or_unknown_target_is_refused(add_story, ann, rows, target, status):
    form = {"target": target, "key": "sentence-of-before", "label": "1"}
    assert ann.client.post(f"/corrections/{add_story(STORY)}", data=form).status_code == status
    assert rows(Kind.SENTENCE) == []


def test_text_stays_text(add_story, ann, client, correct):
    correct(client, add_story({"<img src=x>": 0.0}), "sentence-0", note="<script>")
    [card] = ann.client.post("/review/cards", json={"kind": "sentence"}).json
    assert "&lt;img src=x&gt;" in card["html"]
    assert "<img" not in card["html"]
    assert "<script" not in card["html"]


@pytest.mark.parametrize("share", [False, True])
def test_pasted_text_reaches_annotators_only_if_shared(ann, client, run_jobs, share):
    body = {"text": "The mayor resigned on Monday.", "link": "https://a.example/", "share": share}
    job_id = client.post("/api/v1/stories", json=body).json["id"]
    run_jobs()
    assert bool(ann.next()) == share
    for who in (client, ann.client):
        assert ('id="correcting"' in who.get(f"/stories/{job_id}").text) == share
        form = who.get(f"/corrections/{job_id}?target=sentence-0")
        assert form.status_code == (200 if share else 404)


def test_an_unshared_export_does_not_reach_annotators(ann, client, upload_history):
    job_id, revision = upload_history()
    assert ann.next("edit") == []
    assert client.get(f"/corrections/{job_id}?target=edit-{revision['id']}-0").status_code == 404


def test_an_edit_is_labelled_and_purged_with_its_revision(
    ann, upload_history, correct, rows, services
):
    job_id, revision = upload_history(share="on")
    assert ann.next("edit")
    correct(ann.client, job_id, f"edit-{revision['id']}-0", label="vandalism")
    [row] = rows(Kind.EDIT)
    assert (row["revision"], row["categories"]) == (revision["id"], ["vandalism"])
    assert revision["blocks"][0]["after"][:20] in row["after"]

    for lang, left in [("fy", [row]), (row["lang"], [])]:
        with services.database.write() as session:
            purge_revisions(session, lang, [revision["id"]])
        assert rows(Kind.EDIT) == left


@in_both_setups
def test_a_page_that_is_fetched_anew_purges_what_was_hidden_meanwhile(
    ann, upload_history, correct, rows, services
):
    job_id, revision = upload_history(share="on")
    correct(ann.client, job_id, f"edit-{revision['id']}-0", label="vandalism")
    [row] = rows(Kind.EDIT)

    def refetched(**hidden):
        with services.database.write() as session:
            session.get_one(HistoryRecord, job_id).address = Address(lang=row["lang"], page_id=1)
            session.execute(update(StoredRevision).filter_by(id=revision["id"]).values(hidden))
            session.get_one(Job, job_id).end()
        ann.next("edit")
        return rows(Kind.EDIT)

    assert refetched(user=None) == [row]
    assert refetched(comment=None) == []
