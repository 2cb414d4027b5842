import csv
import datetime as dt
import io
import lzma

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from app.histories.chart import MOST_BARS, draw_chart
from factdesk import limits
from factdesk.wiki.history import FACTUAL, History
from factdesk.wiki.scope import Period
from tests.fixtures.histories import harbour_history
from tests.fixtures.mediawiki import START, Draft, export_xml

MARKUP = "<script>alert(1)</script>"
ON_WIKIPEDIA = b"<siteinfo><base>https://en.wikipedia.org/wiki/Main</base></siteinfo><page>"
AWKWARD = [
    Draft("A quay.\n== Café ==\nOld", user=MARKUP, comment='=HYPERLINK("x")'),
    Draft(f"A quay.\n== Café ==\nOld\n@ÉCLAIR 100% {MARKUP}", user="Bea Lund", comment=" +1"),
    Draft("A quay. " + "long " * 9000 + "\n== Café ==\nOld"),
]


@pytest.fixture
def upload(client, run_jobs):
    def send(drafts, title="Harbour"):
        content = lzma.compress(export_xml(title, drafts).replace(b"<page>", ON_WIKIPEDIA))
        address = client.post("/histories", data={"file": (io.BytesIO(content), "h.xz")}).location
        assert "Reading the export" in client.get(address).text
        run_jobs()
        return address

    return send


def soup(reply):
    assert reply.status_code == 200
    return BeautifulSoup(reply.text, "lxml")


def listed(reply):
    return [int(edit["id"][1:]) for edit in soup(reply).select(".edit")]


def test_pages_run_newest_first_with_reverts_folded(client, upload):
    address = upload(harbour_history(60))
    assert listed(client.get(address)) == list(range(60, 10, -1))
    assert listed(client.get(f"{address}?page=2")) == list(range(10, 0, -1))
    assert listed(client.get(f"{address}?page=99")) == list(range(10, 0, -1))
    fold = soup(client.get(address)).select_one("details.fold")
    assert [edit["id"] for edit in fold.select(".edit")] == ["r59", "r58"]
    assert "1 edit by 192.0.2.7, reverted by Ada Voss" in fold.summary.text
    assert not {58, 59} & set(listed(client.get(f"{address}?hide_reverts=1")))


def test_filters(client, upload):
    address = upload(AWKWARD)
    for filters, expected in [
        ({"user": "bea_Lund"}, [2]),
        ({"text": "éclair"}, [3, 2]),
        ({"text": "hyperlink"}, [1]),
        ({"text": "1%"}, []),
        ({"text": "\0"}, []),
        ({"section": "café"}, [3, 2]),
        ({"section": "Caf"}, []),
        ({"section": "(lead)", "user": "Ada Voss"}, [3]),
        ({"since": "2024-03-01T00:01", "until": "2024-03-01T00:01:59", "text": ""}, [2]),
    ]:
        assert listed(client.get(address, query_string=filters)) == expected, filters
    for query in ["since=soon", "category=gossip", "page=0"]:
        assert client.get(f"{address}?{query}").status_code == 400


def test_the_api_pages_and_filters(client, run_jobs):
    address = "/api/v1" + client.post("/histories/example").location
    assert (client.get(address).json["status"], client.get(address).json["page"]) == (
        "queued",
        None,
    )
    run_jobs()
    whole = History.model_validate(client.get(address).json).revisions
    found, link = [], f"{address}?limit=7&" + "&".join(f"category={name}" for name in FACTUAL)
    while link:
        reply = client.get(link).json
        found, link = found + [revision["id"] for revision in reply["revisions"]], reply["next"]
    assert found == [revision.id for revision in whole if revision.category in FACTUAL]
    assert reply["matches"] == len(found) > 7


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"page": "Ferry", "lang": "example.org/"}, "bad_language"),
        ({"page": "https://example.org/wiki/Ferry"}, "bad_address"),
        ({"page": "Ferry", "count": 0}, "invalid_input"),
        ({"page": "Ferry", "since": "03/05/2026"}, "invalid_input"),
        ({}, "invalid_input"),
    ],
    ids=str,
)
def test_a_bad_request_is_refused_at_once(client, body, code):
    reply = client.post("/api/v1/histories", json=body)
    assert (reply.status_code, reply.json["code"]) == (400, code)


def test_a_wiki_s_text_stays_text_and_each_block_has_an_address(client, upload):
    address = upload(AWKWARD, title=MARKUP)
    assert MARKUP not in client.get(address).text
    page = soup(client.get(address))
    assert page.h1.text == MARKUP
    assert page.select_one("#r2 .diff")["href"].endswith("diff=prev&oldid=2")
    assert len(page.select_one("#r3-b1 .words").text) < 2000
    link, anchor = page.select_one("#r3-b1 .place a")["href"].split("#")
    assert len(soup(client.get(link)).select_one(f"#{anchor} .words").text) > 40_000
    assert client.get(f"{address}/revisions/4").status_code == 404


def test_downloads_are_credited_filtered_and_safe_in_a_spreadsheet(client, upload):
    address = upload(AWKWARD, title='Café "x"\u2028/y')
    reply = client.get(f"{address}/edits.csv")
    assert reply.headers["Content-Disposition"].endswith("''Caf%C3%A9-x-y-edits.csv")
    rows = list(csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig"), newline="")))
    assert [row["comment"] for row in rows[:2]] == ['\'=HYPERLINK("x")', "' +1"]
    assert rows[1]["after"].startswith("'@ÉCLAIR")
    assert max(len(cell) for row in rows for cell in row.values()) < 32_767
    assert all("CC BY-SA 4.0" in row["credit"] for row in rows)
    saved = client.get(f"{address}/edits.json?user=Bea+Lund").json
    assert [revision.id for revision in History.model_validate(saved).revisions] == [2]
    assert "action=history" in saved["credit"]["source"]


def test_an_export_may_be_larger_than_other_requests_but_not_past_its_limit(client, monkeypatch):
    def send():
        data = {"file": (io.BytesIO(bytes(300_000)), "big.xml")}
        return client.post("/histories", data=data).status_code

    client.application.config["MAX_CONTENT_LENGTH"] = 1000
    assert send() == 303
    monkeypatch.setattr(limits, "EXPORT_UPLOAD_BYTES", 1000)
    assert send() == 413


@pytest.mark.parametrize(
    ("query", "kind"),
    [
        ("Who Are You?", "histories"),
        ("AC/DC", "histories"),
        ("Booking.com", "histories"),
        ("nl.m.wikipedia.org/wiki/Veerboot", "histories"),
        ("https://news.invalid/story", "stories"),
    ],
)
def test_the_one_box(client, query, kind):
    assert client.post("/", data={"query": query}).location.startswith(f"/{kind}/")


def test_suggestions(wiki_front, mediawiki, client):
    mediawiki.add("Suggested slipway", "A slipway.")
    assert client.get("/histories/suggestions?typed=suggested").json == ["Suggested slipway"]
    assert client.get("/histories/suggestions?typed=https://news.invalid/a").json == []
    assert client.get("/histories/suggestions?typed=suggested&lang=x/y").json == []
    assert len(wiki_front.requests) == 1
    wiki_front.answer_next((429, {}, b""))
    assert client.get("/histories/suggestions?typed=suggested").json == []


def test_the_first_contact_is_given_at_the_server_and_then_only_by_an_admin(
    wiki_front, client, client_as
):
    def give(who, contact):
        return who.post("/contact", data={"contact": contact}).status_code

    def sent():
        client.get("/histories/suggestions?typed=a")
        return wiki_front.requests[-1]["User-Agent"]

    assert give(client, "nobody") == 400
    assert give(client, " ada@example.org ") == 303
    assert give(client, "mallory@example.org") == 403
    assert "(ada@example.org)" in sent()
    assert give(client_as("admin"), "https://en.wikipedia.org/wiki/User:Example") == 303
    assert "User:Example" in sent()


@pytest.mark.parametrize(
    "origin",
    [
        {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}},
        {"headers": {"X-Forwarded-For": "192.0.2.7"}},
        {"headers": {"Host": "192.0.2.1"}},
    ],
    ids=str,
)
def test_a_visitor_of_a_shared_site_cannot_give_the_contact(client, origin):
    assert client.post("/contact", data={"contact": "m@example.org"}, **origin).status_code == 403


@given(st.lists(st.integers(0, 10**9) | st.integers(0, 10**5), min_size=1, max_size=20))
def test_picking_a_bar_selects_exactly_what_it_counts(seconds):
    times = [START + dt.timedelta(seconds=second) for second in seconds]
    chart = draw_chart([(time, "edit") for time in times], ["edit"])
    assert len(chart.bars) <= MOST_BARS + 2
    assert sum(bar.count for bar in chart.bars) == len(times)
    for bar in filter(lambda bar: bar.count, chart.bars):
        since, until = (end.strftime(chart.unit.address) for end in (bar.first, bar.last))
        assert (
            sum(map(Period(since=since, until=until).covers, times)) == bar.count <= chart.ceiling
        )
