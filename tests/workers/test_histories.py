"""A history's job, against a real MediaWiki."""

import datetime as dt
import gzip
import io
import json
import threading
import zlib
from dataclasses import dataclass

import pytest
from sqlalchemy import func, select, text, update

from factdesk import limits
from factdesk.store.base import now
from factdesk.store.history.records import HistoryRecord, Upload
from factdesk.store.history.tables import Classification, StoredPage, StoredText
from factdesk.store.jobs import CancelledError, Job, Priority, Queue
from factdesk.store.schema import all_tables
from factdesk.wiki.export import read_export
from factdesk.wiki.revisions import classify_history
from models.classifier.model import Classifier
from tests.fixtures.application import in_both_setups
from tests.fixtures.histories import all_grammar, harbour_history, outline
from tests.fixtures.mediawiki import START, Draft, export_xml
from workers import histories

LONG = harbour_history(140)
SECRET = "Her home is at 4 Zinnia Lane."

pytestmark = pytest.mark.usefixtures("wiki_front")


@pytest.fixture(scope="module")
def long_page(mediawiki):
    mediawiki.add("Long harbour", *LONG)
    return "Long harbour"


def in_one_pass(drafts):
    snapshots = read_export(export_xml("T", drafts)).snapshots
    return outline(each.model_dump() for each, _ in classify_history(snapshots, all_grammar))


@dataclass
class Desk:
    """Factdesk as its users see it, with a worker that the test moves along."""

    client: object
    run_jobs: object
    services: object
    runner: object

    def start(self, page, **scope):
        return self.client.post("/api/v1/histories", json={"page": page} | scope).json["id"]

    def upload(self, content, **form):
        reply = self.client.post("/histories", data={"file": (io.BytesIO(content), "x")} | form)
        return reply.location.rpartition("/")[2]

    def peek(self, job_id):
        return self.client.get(f"/api/v1/histories/{job_id}").json

    def result(self, job_id):
        self.run_jobs()
        return self.peek(job_id)

    def analyse(self, page, **scope):
        return self.result(self.start(page, **scope))

    def refresh(self, job_id):
        self.client.post(f"/histories/{job_id}/refresh")
        return self.result(job_id)

    def run_until_first_edits(self, job_id):
        while not self.peek(job_id)["revisions"]:
            assert any(self.runner.take_step(queue) for queue in Queue)
        return self.peek(job_id)

    def skip_waits(self):
        with self.services.database.write() as session:
            session.execute(update(Job).values(ready_at=now()))

    def count(self, table):
        with self.services.database.read() as session:
            return session.scalar(select(func.count()).select_from(table))


@pytest.fixture
def desk(wiki_front, client, run_jobs, services, runner):
    return Desk(client, run_jobs, services, runner)


def everything_stored(services):
    """Every value in every table, unpacked and in lower case."""

    def unpacked(value):
        is_packed = isinstance(value, bytes) and value.startswith(b"x")
        return str(zlib.decompress(value) if is_packed else value).lower()

    with services.database.read() as session:
        tables = [
            session.execute(text(f'SELECT * FROM "{name}"')).all() for name in all_tables().tables
        ]
    return " ".join(unpacked(value) for rows in tables for row in rows for value in row)


@in_both_setups
def test_the_newest_edits_come_first_and_the_rest_equals_one_pass(
    desk, long_page, wiki_front, services
):
    job_id = desk.start(long_page)
    first = desk.run_until_first_edits(job_id)
    assert (first["progress"], first["total"], len(wiki_front.requests)) == (25, 140, 3)
    assert outline(first["revisions"]) == in_one_pass(LONG)[-25:]
    with services.database.read() as session:
        assert session.get_one(Job, job_id).priority == Priority.BACKGROUND

    result = desk.result(job_id)
    assert (result["status"], result["page"]) == ("done", {"title": long_page, "lang": "en"})
    assert outline(result["revisions"]) == in_one_pass(LONG)
    assert wiki_front.texts_asked_for() == len(LONG)
    assert [sent.get("maxlag") for sent in wiki_front.requests[2:4]] == [None, "5"]
    with services.database.read() as session:
        assert session.scalar(select(func.count()).where(StoredText.checkpoint)) < 10


def test_a_second_visit_fetches_only_what_is_new_and_sees_a_late_revert(
    desk, mediawiki, wiki_front
):
    mediawiki.add("Revisited quay", "It has two cranes.", "It has two cranes. lol")
    first = desk.analyse("Revisited quay")
    assert [revision["reverted"] for revision in first["revisions"]] == [False, False]
    revert = mediawiki.edit("Revisited quay", "It has two cranes.")
    wiki_front.requests.clear()
    second = desk.analyse("Revisited quay")
    assert wiki_front.texts_asked_for() == 1
    assert [revision["reverted_by"] for revision in second["revisions"]] == [None, revert, None]
    assert len(desk.peek(first["id"])["revisions"]) == 2


def test_a_cancelled_fetch_keeps_its_edits_and_resumes(desk, long_page, wiki_front, services):
    job_id = desk.start(long_page)
    desk.run_until_first_edits(job_id)
    with services.database.write() as session:
        session.get_one(Job, job_id).end(CancelledError())
    assert len(desk.result(job_id)["revisions"]) == 25
    assert outline(desk.refresh(job_id)["revisions"]) == in_one_pass(LONG)
    assert wiki_front.texts_asked_for() == len(LONG)


def minute(number):
    return (START + dt.timedelta(minutes=number)).isoformat()


@pytest.mark.parametrize(
    ("scope", "wanted"),
    [
        ({"count": 2}, range(138, 140)),
        ({"since": minute(135)}, range(135, 140)),
        ({"since": minute(68), "until": minute(77)}, range(68, 78)),
        ({"until": minute(17), "count": 4}, range(14, 18)),
        ({"until": "2020"}, range(0)),
        ({"since": "2090"}, range(0)),
    ],
    ids=str,
)
def test_a_scope_limits_the_work_but_not_what_is_known(desk, long_page, wiki_front, scope, wanted):
    result = desk.analyse(long_page, **scope)
    assert result["status"] == "done"
    assert outline(result["revisions"]) == in_one_pass(LONG)[wanted.start : wanted.stop]
    assert wiki_front.texts_asked_for() <= len(wanted) + 1


def test_separate_parts_join_up(desk, long_page, wiki_front):
    desk.analyse(long_page, until=minute(5))
    desk.analyse(long_page, count=5)
    assert outline(desk.analyse(long_page)["revisions"]) == in_one_pass(LONG)
    assert wiki_front.texts_asked_for() == len(LONG)


def test_short_batches_are_continued(desk, long_page, wiki_front, monkeypatch):
    monkeypatch.setattr("factdesk.wiki.client.MOST_WITH_TEXT", 19)
    monkeypatch.setattr("factdesk.wiki.client.MOST_WITHOUT_TEXT", 33)
    assert outline(desk.analyse(long_page)["revisions"]) == in_one_pass(LONG)


@in_both_setups
def test_two_jobs_on_one_page_at_once(desk, long_page, run_jobs):
    jobs = [desk.start(long_page), desk.start(long_page, count=100)]
    workers = [threading.Thread(target=run_jobs) for _ in jobs]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    whole, part = (outline(desk.result(job_id)["revisions"]) for job_id in jobs)
    assert (whole, part) == (in_one_pass(LONG), in_one_pass(LONG)[-100:])


def test_hidden_text_is_no_blanking_and_a_move_is_no_revert(desk, mediawiki):
    ids = mediawiki.add(
        "Old mole", "It is long.\n\nIt is old.", SECRET, "It is long.\n\nIt is new."
    )
    mediawiki.hide(ids[1], "content")
    mediawiki.act("move", **{"from": "Old mole", "to": "New mole"})
    result = desk.analyse("Old mole")
    assert result["page"]["title"] == "New mole"
    _, hidden, after, moved = result["revisions"]
    assert (hidden["blocks"], hidden["category"], hidden["user"]) == ([], None, "Ada Voss")
    assert [(block["before"], block["after"]) for block in after["blocks"]] == [("old", "new")]
    assert (moved["blocks"], moved["reverts"]) == ([], False)


@in_both_setups
@pytest.mark.parametrize("refreshed", [{}, {"count": 1}], ids=["whole", "part"])
def test_what_the_wiki_has_since_hidden_is_purged(desk, mediawiki, services, request, refreshed):
    title = f"Purged pier {request.node.callspec.id}"
    leak = Draft(f"A pier. {SECRET}", user="Doxxer Quux", comment="see Wisteria")
    later = [f"A pier of {n} metres." for n in range(110 if refreshed else 2)]
    ids = mediawiki.add(title, "A pier.", leak, *later)
    first = desk.analyse(title)
    assert all(word in everything_stored(services) for word in ["zinnia", "doxxer", "wisteria"])

    mediawiki.hide(ids[1])
    desk.analyse(title, **refreshed)
    stored = everything_stored(services)
    assert not [word for word in ["zinnia", "doxxer", "wisteria"] if word in stored]
    _, hidden, after, *_ = desk.peek(first["id"])["revisions"]
    assert (hidden["user"], hidden["comment"], hidden["blocks"]) == (None, None, [])
    assert [block["after"] for block in after["blocks"]] == ["of 0 metres"]


def test_an_answer_from_before_a_purge_is_not_stored(desk, mediawiki, wiki_front):
    ids = mediawiki.add("Raced pier", "A pier.", SECRET, "A long pier.")
    first = desk.analyse("Raced pier")

    def purge_meanwhile(parameters):
        if "rvlimit" in parameters:
            wiki_front.intercept = None
            stale = {
                "query": mediawiki.act(
                    "query", **{k: v for k, v in parameters.items() if k != "action"}
                )
            }
            mediawiki.hide(ids[1])
            desk.analyse("Raced pier", count=9)
            return 200, {}, json.dumps(stale).encode()
        return None

    wiki_front.intercept = purge_meanwhile
    assert desk.refresh(first["id"])["revisions"][1]["user"] is None


def test_a_deleted_page_is_purged(desk, mediawiki, services):
    mediawiki.add("Deleted pier", "A pier.", SECRET)
    first = desk.analyse("Deleted pier")
    mediawiki.act("delete", title="Deleted pier")
    assert desk.analyse("Deleted pier")["error_code"] == "missing_page"
    assert desk.peek(first["id"])["revisions"] == []
    assert "zinnia" not in everything_stored(services)


def test_a_result_keeps_its_model_until_it_is_redone(desk, mediawiki, monkeypatch):
    mediawiki.add("Redone dock", "A dock.", "A dry dock.")
    old = desk.analyse("Redone dock")
    monkeypatch.setattr(Classifier, "name", "newer")
    monkeypatch.setattr(Classifier, "classify", staticmethod(all_grammar))
    assert desk.analyse("Redone dock")["model"] == "newer"
    assert desk.peek(old["id"]) == old
    redone = desk.refresh(old["id"])
    assert (redone["model"], redone["revisions"][0]["category"]) == ("newer", "grammar")
    assert desk.count(Classification) == 2


def test_a_busy_wiki_is_waited_for_and_in_the_end_given_up(desk, long_page, wiki_front):
    wiki_front.intercept = lambda _: (429, {"Retry-After": "30"}, b"<h1>Slow down</h1>")
    job_id = desk.start(long_page, count=1)
    for _ in range(limits.SETBACKS_IN_A_ROW):
        assert desk.peek(job_id)["error"] is None
        desk.skip_waits()
        desk.result(job_id)
    assert "HTTP 429" in desk.peek(job_id)["error"]
    wiki_front.intercept = None
    assert desk.refresh(job_id)["status"] == "done"


def test_too_long_a_history_is_refused(desk, long_page, monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_REVISIONS", 100)
    assert desk.analyse(long_page)["error_code"] == "too_large"
    assert desk.result(desk.upload(export_xml("T", LONG)))["error_code"] == "too_large"


@in_both_setups
def test_an_upload_is_imported_in_steps_and_then_dropped(desk, monkeypatch):
    monkeypatch.setattr("factdesk.store.history.importing.BATCH_REVISIONS", 37)
    monkeypatch.setattr(histories, "IMPORT_SECONDS", 0)
    monkeypatch.setattr(histories, "WORK_PER_SKIP", 0)
    job_id = desk.upload(gzip.compress(export_xml("T", LONG)), count="130")
    assert outline(desk.result(job_id)["revisions"]) == in_one_pass(LONG)[-130:]
    assert desk.count(Upload) == 0
    assert desk.refresh(job_id)["status"] == "done"


def test_an_upload_never_mixes_with_the_wiki_s_page(desk, mediawiki, services):
    [revision_id] = mediawiki.add("Honest jetty", "A jetty.")
    forged = export_xml("Honest jetty", ["Forged"]).replace(b"<id>1<", b"<id>%d<" % revision_id)
    uploaded = desk.result(desk.upload(forged))
    fetched = desk.analyse("Honest jetty")
    assert fetched["revisions"][0]["blocks"][0]["after"] == "A jetty."
    assert desk.peek(uploaded["id"])["revisions"][0]["blocks"][0]["after"] == "Forged"
    with services.database.read() as session:
        assert not session.get_one(HistoryRecord, uploaded["id"]).reviewable


def test_a_broken_upload_leaves_nothing_behind(desk):
    job_id = desk.upload(export_xml("T", LONG)[:-50])
    assert desk.result(job_id)["error_code"] == "bad_export"
    assert desk.count(Upload) == desk.count(StoredPage) == 0
    assert "Upload it again" in desk.refresh(job_id)["error"]
