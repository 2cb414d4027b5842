import datetime as dt
import json

import pytest
from click.testing import CliRunner
from lxml import etree, html
from sqlalchemy import select

from app.cli.main import main
from factdesk.store.jobs import Job
from factdesk.store.timeline import growing
from factdesk.store.timeline.tables import StoredEvent, StoredTimeline
from factdesk.wiki.excerpt import MARGIN
from tests.fixtures.application import in_both_setups
from tests.fixtures.mediawiki import START, Draft, export_xml

ATOM = {"a": "http://www.w3.org/2005/Atom"}
SANK = "The ferry Marigold sank off Harwick."
RUMOUR = "The captain, Ada Voss, was reportedly asleep in her cabin."


def toll(count):
    return f"{SANK} At least {count} passengers drowned."


@pytest.fixture
def example(client, run_jobs):
    """The address of the built-in example's timeline."""
    history = client.post("/histories/example").location
    run_jobs()
    return f"{history}/timeline"


@pytest.fixture
def upload(client, run_jobs, tmp_path):
    def send(*revisions):
        path = tmp_path / "page.xml"
        path.write_bytes(export_xml("Ferry", revisions))
        with path.open("rb") as file:
            history = client.post("/histories", data={"file": file}).location
        run_jobs()
        return f"{history}/timeline"

    return send


@pytest.fixture
def follow(wiki_front, client, run_jobs):
    def start(title):
        job_id = client.post("/api/v1/histories", json={"page": title}).json["id"]
        run_jobs()
        return f"/histories/{job_id}/timeline"

    return start


def read(client, address, **query):
    reply = client.get(address, query_string=query or None)
    assert reply.status_code == 200, reply.text
    return html.fromstring(reply.text)


def texts(page, selector):
    return [" ".join(found.text_content().split()) for found in page.cssselect(selector)]


def all_events(client, timeline, **query):
    reply = client.get(f"/api/v1{timeline}", query_string=query).json
    events = reply["events"]
    while reply["next"]:
        reply = client.get(reply["next"]).json
        events += reply["events"]
    assert (reply["status"], reply["matches"]) == ("done", len(events))
    return events


def refresh(client, run_jobs, timeline):
    client.post(timeline.replace("/timeline", "/refresh"))
    run_jobs()


@in_both_setups
def test_api_download_and_command_agree(client, example):
    command = CliRunner().invoke(main, ["timeline", "app/histories/example.xml", "--json"])
    events = json.loads(command.stdout)["events"]
    assert len(events) > 40
    assert all_events(client, example, limit=7) == events
    assert client.get(f"{example}/events.json").json["events"] == events
    assert len(client.get(f"{example}/events.csv").text.splitlines()) == len(events) + 1


def test_views_wait_for_the_job(client):
    timeline = client.post("/histories/example").location + "/timeline"
    assert client.get(f"/api/v1{timeline}").json["status"] == "queued"
    assert read(client, timeline).cssselect("progress")
    assert client.get(f"{timeline}/events.csv").status_code == 404
    assert client.get(f"{timeline}/feed.atom").headers["Retry-After"]


@in_both_setups
def test_views_answer_their_questions(client, example):
    overview = read(client, example)
    assert "nine → twenty-three → 118 → 342 → 297 → 1,046" in texts(overview, ".values")

    [answer] = texts(read(client, f"{example}/search", words="Ushkel DAM has burst[4]"), ".card")
    assert "on 11 Feb 2026, 03:50 No longer on the page" in answer
    assert "69 minutes later" in answer
    [answer] = texts(read(client, f"{example}/search", words="homes 520,000"), ".card")
    assert "Still on the page" in answer
    assert not read(client, f"{example}/search", words="Shrek %").cssselect(".card")

    changes = read(client, f"{example}/changes", since="2026-02-11T06:00")
    assert "At least 1181,046 people were killed and 9405,300 were injured." in texts(
        changes, ".claim"
    )
    assert texts(changes, ".what strong")[-1] == "Came and went"


def test_a_long_period_shows_highlights_and_zooms_in(client, upload):
    days = [START + dt.timedelta(days=number // 40, minutes=number) for number in range(80)]
    timeline = upload(*(Draft(toll(count + 2), time=time) for count, time in enumerate(days)))
    overview = read(client, timeline, by="day")
    assert texts(overview, ".chapter") == ["Friday 1 March 2024", "Saturday 2 March 2024"]
    assert len(overview.cssselect(".event")) < 10
    day = read(client, overview.cssselect(".more a")[-1].get("href"))
    assert len(day.cssselect(".event")) == 40
    assert len(read(client, timeline, everything=1, page=2).cssselect(".event")) == 21


@in_both_setups
def test_an_edit_war_is_listed_as_disputed_and_unfolds_in_its_thread(client, upload):
    added = Draft(f"{SANK} {RUMOUR}<ref>The Post</ref>", user="Bo", comment="per the Post")
    removed = Draft(SANK, user="Cy", comment="unconfirmed, see talk")
    overview = read(client, upload(SANK, *[added, removed] * 4))
    assert len(overview.cssselect(".event")) == 3
    [link] = overview.cssselect("[aria-labelledby=disputed-heading] a")
    thread = read(client, link.get("href"))
    assert texts(thread, "summary") == ["6 reverts in an edit war: Bo, Cy"]


def test_wiki_text_stays_text_in_the_page_and_the_feed(client, upload):
    claim = "The sign read <b>5 & 6</b> in paint."
    timeline = upload(SANK, f"{SANK} The sign read &lt;b&gt;5 &amp; 6&lt;/b&gt; in paint.")
    assert claim in texts(read(client, timeline), ".claim")
    feed = etree.fromstring(client.get(f"{timeline}/feed.atom").data)
    assert feed.xpath("a:entry/a:title/text()", namespaces=ATOM) == [
        f"Added: {claim}",
        f"Added: {SANK}",
    ]


@pytest.mark.parametrize(
    ("address", "status"),
    [("?since=soon", 400), ("?by=week", 400), ("?page=99", 200), ("/facts/0-0", 404)],
)
def test_odd_addresses_get_a_plain_answer(client, example, address, status):
    assert client.get(example + address).status_code == status


def test_new_revisions_extend_the_timeline_as_a_fresh_run_would_build_it(
    mediawiki, follow, client, run_jobs, monkeypatch
):
    monkeypatch.setattr(growing, "BATCH_REVISIONS", 20)
    title = "Timeline of a growing page"
    mediawiki.add(title, *map(toll, range(2, 92)), Draft(toll(9000), user="192.0.2.7"))
    timeline = follow(title)
    assert "9000" in all_events(client, timeline)[-1]["after"]

    mediawiki.edit(title, toll(91), "rvv")
    mediawiki.edit(title, f"{toll(91)} {RUMOUR}")
    replayed, replay = set(), growing.replay_classified

    def watched(*arguments):
        for position, *rest in replay(*arguments):
            replayed.add(position)
            yield position, *rest

    monkeypatch.setattr(growing, "replay_classified", watched)
    refresh(client, run_jobs, timeline)
    # The two new revisions, those that they might revert, and the text before these.
    assert len(replayed) == 2 + MARGIN + 1
    events = all_events(client, timeline)
    assert "9000" not in json.dumps([event["after"] for event in events])
    assert events[-1]["after"] == RUMOUR
    assert events == all_events(client, follow(title))


def test_hidden_text_is_purged_from_every_timeline_of_the_page(
    mediawiki, follow, client, run_jobs, services
):
    title = "Timeline of a page with hidden text"
    libel = Draft(f"{SANK} {RUMOUR}<ref>The Post</ref>", user="Bo", comment="per the Post")
    ids = mediawiki.add(title, SANK, libel, Draft(SANK, comment="unconfirmed"), toll(3))
    mine, theirs = follow(title), follow(title)
    assert "asleep" in json.dumps(all_events(client, theirs))

    mediawiki.hide(ids[1])
    refresh(client, run_jobs, mine)
    with services.database.read() as session:
        kept = [
            *session.scalars(select(StoredEvent.event)),
            *session.scalars(select(StoredTimeline.state)),
        ]
        assert "asleep" not in repr(kept)
    assert client.get(f"/api/v1{theirs}").json["events"] == []
    run_jobs()
    assert all_events(client, theirs) == all_events(client, mine) != []


def test_asking_for_a_stale_feed_looks_for_new_edits(mediawiki, follow, client, run_jobs, services):
    title = "Timeline of a page with a feed"
    mediawiki.add(title, toll(3))
    feed = f"{follow(title)}/feed.atom"
    newest = mediawiki.edit(title, toll(12))
    client.get(feed)
    run_jobs()
    assert "12 passengers" not in client.get(feed).text

    with services.database.write() as session:
        session.scalars(select(Job)).one().ended_at -= dt.timedelta(hours=1)
    client.get(feed)
    run_jobs()
    entry = etree.fromstring(client.get(feed).data).find("a:entry", ATOM)
    assert entry.findtext("a:title", namespaces=ATOM) == "Changed: At least 12 passengers drowned."
    assert entry.find("a:link", ATOM).get("href").endswith(f"diff=prev&oldid={newest}")


def test_a_long_sentence_is_shown_whole_around_its_change(client, upload):
    filler = "and then the long grey coast went by " * 8
    before, after = (
        f"She sailed {filler}with {crew} hands {filler}to Harwick." for crew in (9, 12)
    )
    shown = texts(read(client, upload(before, after)), ".changed .claim")
    assert shown == [after.replace("12", "912")]
