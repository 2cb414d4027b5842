from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from factdesk.store.history import texts
from factdesk.store.history.revisions import Report, reconcile
from factdesk.store.history.tables import AFTER_ALL, BEFORE_ALL, StoredPage, lock_page
from factdesk.wiki.reverts import text_digest
from factdesk.wiki.snapshot import Snapshot
from tests.fixtures.mediawiki import START

DELETED = object()
TEXTS = st.text("ab\n\0é", max_size=8) | st.none() | st.just(DELETED)


def report(position, text):
    facts = {"id": position, "timestamp": START, "user": "Ada", "anonymous": False, "comment": ""}
    return Report(Snapshot(**facts, text=text), text_digest(text))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 11), TEXTS), max_size=14), st.integers(0, 11))
def test_texts_survive_any_order_of_arriving_hiding_and_deleting(
    services, monkeypatch, changes, start
):
    monkeypatch.setattr(texts, "CHECKPOINT_EVERY", 5)
    expected = {}
    with services.database.write() as session:
        session.add(page := StoredPage(title="T", lang="en", linked=False))
        session.flush()
        for position, text in changes:
            reports = {} if text is DELETED else {position: report(position, text)}
            reconcile(session, lock_page(session, page.id), reports, first=position, last=position)
            expected[position] = text
        for first in (BEFORE_ALL, start):
            replayed = texts.replay(session, page.id, first, AFTER_ALL)
            assert [(row.position, snapshot.text) for row, snapshot in replayed] == [
                (position, expected[position])
                for position in sorted(expected)
                if position >= first and expected[position] is not DELETED
            ]
