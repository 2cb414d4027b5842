import datetime as dt

import pytest
from sqlalchemy import func, select, update

from factdesk.store import expiry
from factdesk.store.base import now
from factdesk.store.history.records import HistoryRecord
from factdesk.store.history.tables import StoredPage, StoredRevision
from factdesk.store.jobs import Job
from factdesk.store.review import Answer
from tests.fixtures.application import in_both_setups

pytestmark = in_both_setups


@pytest.fixture(autouse=True)
def in_several_rounds(monkeypatch):
    monkeypatch.setattr(expiry, "JOBS_AT_ONCE", 1)
    monkeypatch.setattr(expiry, "REVISIONS_AT_ONCE", 5)
    monkeypatch.setattr(expiry, "PAUSE_SECONDS", 0)


def count(services, table):
    with services.database.read() as session:
        return session.scalar(select(func.count()).select_from(table))


def test_only_results_past_the_set_age_expire_and_labels_stay(services, client, used_site):
    waiting = client.post("/api/v1/stories", json={"text": "The bridge opened."}).json["id"]
    with services.database.write() as session:
        then = now() - dt.timedelta(days=400)
        session.execute(update(Job).values(created_at=then))
        session.execute(update(Job).where(Job.ended_at.is_not(None)).values(ended_at=then))
    for keep_days, status in [(services.settings.keep_days, 200), (401, 200), (399, 404)]:
        expiry.expire(services.database, keep_days=keep_days)
        assert {client.get(address).status_code for address in used_site} == {status}
    assert client.get(f"/api/v1/stories/{waiting}").status_code == 200
    assert [count(services, table) for table in (StoredPage, StoredRevision, Answer)] == [0, 0, 2]


def test_wiki_page_is_freed_only_when_unused_and_unvisited(services, client):
    job_id = client.post("/api/v1/histories", json={"page": "Used"}).json["id"]
    with services.database.write() as session:
        for number, (title, days) in enumerate([("Used", 99), ("Visited", 0), ("Unused", 99)], 1):
            names = {"api": "wiki", "wiki_id": number, "title": title, "lang": "en"}
            visited_at = now() - dt.timedelta(days=days)
            session.add(StoredPage(id=number, **names, linked=True, visited_at=visited_at))
        session.flush()
        session.get_one(HistoryRecord, job_id).page_id = 1
    expiry.expire(services.database, keep_days=None)
    with services.database.read() as session:
        assert set(session.scalars(select(StoredPage.title))) == {"Used", "Visited"}
