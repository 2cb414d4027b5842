import datetime as dt
import json
import socket
from dataclasses import dataclass, field

import pytest

from factdesk.errors import TryLaterError
from factdesk.wiki import api as api_module
from factdesk.wiki.address import Address, BadAddressError
from factdesk.wiki.api import Api, WikiBusyError, WikiError, WikiUnreachableError
from factdesk.wiki.client import (
    DisambiguationError,
    HiddenTextError,
    MissingPageError,
    Wiki,
    from_time,
)
from factdesk.wiki.pace import Urgency
from factdesk.wiki.site import Site
from tests.fixtures.mediawiki import START, Draft

HTML = {"Content-Type": "text/html"}


@dataclass
class RecordedPace:
    waits: list = field(default_factory=list)
    finished: list = field(default_factory=list)

    def ask(self, urgency, *, has_contact):
        return self.waits.pop(0) if self.waits else 0

    def finish(self, *, retry_after):
        self.finished.append(retry_after)


def client(template, **options):
    return Wiki(Api(**{"template": template, "contact": None, "pace": RecordedPace()} | options))


@pytest.fixture
def wiki(wiki_front):
    return client(wiki_front.api)


@pytest.fixture
def sleeps(monkeypatch):
    slept = []
    monkeypatch.setattr(api_module.time, "sleep", slept.append)
    return slept


@pytest.fixture
def as_wikimedia(monkeypatch):
    monkeypatch.setattr(Site, "is_wikimedia", True)


@pytest.fixture(scope="module")
def ferry(mediawiki):
    texts = [f"The ferry Alder carries {count} cars. [[Category:Ferries]]" for count in (1, 2, 3)]
    mediawiki.add("MV Alder", "#REDIRECT [[Alder ferry#History]]")
    return mediawiki.add("Alder ferry", *texts)


@pytest.mark.parametrize("title", ["AC/DC", "C++", "Who Are You?", "100% (song)", "1984", "Ré & x"])
def test_awkward_titles_find_those_pages(mediawiki, wiki, title):
    mediawiki.add(title, f"About {title}.")
    assert wiki.read(wiki.address(title)).text == f"About {title}."


def test_titles_are_normalised_and_redirects_followed(wiki, ferry):
    assert wiki.find(wiki.address("alder_ferry")).title == "Alder ferry"
    assert wiki.find(wiki.address("MV Alder")).latest_revision_id == ferry[-1]
    unfollowed = wiki.address("https://en.wikipedia.org/w/index.php?title=MV_Alder&redirect=no")
    assert wiki.find(unfollowed).title == "MV Alder"


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("wiki/Alder_ferry", 2),
        ("w/index.php?oldid={1}", 1),
        ("w/index.php?title=Elsewhere&oldid={1}&direction=prev", 0),
        ("w/index.php?oldid={0}&direction=prev", 0),
        ("w/index.php?diff=next&oldid={0}", 1),
        ("w/index.php?diff=cur&oldid={0}", 2),
        ("wiki/Special:Diff/{0}/{1}", 1),
        ("wiki/Wiki-special:Vaste_link/{0}", 0),
    ],
)
def test_an_address_reads_the_revision_that_it_shows(wiki, ferry, form, expected):
    page = wiki.read(wiki.address(f"https://en.wikipedia.org/{form.format(*ferry)}"))
    assert page.revision_id == ferry[expected]
    assert f"carries {expected + 1} cars" in page.text


def test_a_language_prefix_leads_to_that_wiki(wiki, ferry):
    found = wiki.find(wiki.address("nl:Alder ferry"))
    assert (found.lang, found.title) == ("nl", "Alder ferry")


def test_protection_and_categories(mediawiki, wiki, ferry):
    mediawiki.edit("Guarded quay", "A quay. [[Category:Quays]] [[Category:Living people]]")
    mediawiki.act("protect", title="Guarded quay", protections="edit=autoconfirmed|move=sysop")
    page = wiki.read(wiki.address("Guarded quay"))
    assert page.page.protection == "autoconfirmed"
    assert set(page.categories) == {"Quays", "Living people"}
    assert wiki.find(wiki.address("Alder ferry")).protection is None


def test_a_missing_page_offers_titles_like_it(wiki, ferry):
    with pytest.raises(MissingPageError, match="no page “Alder fer”") as caught:
        wiki.find(wiki.address("Alder fer"))
    assert caught.value.choices == ["Alder ferry"]


@pytest.mark.parametrize("number", [{"page_id": 999_999}, {"revision_id": 999_999}])
def test_an_unknown_number(wiki, number):
    with pytest.raises(MissingPageError, match="no such page or revision"):
        wiki.find(Address(lang="en", **number))


@pytest.mark.parametrize("text", ["Talk:", "Wiki-special:Random", "../x"])
def test_what_the_wiki_says_is_no_page(wiki, text):
    with pytest.raises(BadAddressError):
        wiki.find(wiki.address(text))


def test_a_disambiguation_page_offers_its_meanings(mediawiki, wiki):
    revision_id = mediawiki.edit("Wren", "Wren may refer to:\n* [[Wren (bird)]]\n* [[Wren (ship)]]")
    with pytest.raises(DisambiguationError) as caught:
        wiki.find(wiki.address("Wren"))
    assert caught.value.choices == ["Wren (bird)", "Wren (ship)"]
    assert wiki.find(Address(lang="en", revision_id=revision_id)).title == "Wren"


def test_suggestions_and_search(mediawiki, wiki, ferry):
    mediawiki.edit("Osprey light", "A lighthouse with a paraffin lantern.")
    assert wiki.suggest("en", "alder f", limit=5) == ["Alder ferry"]
    assert wiki.search("en", "paraffin" + " " * 400 + "x", limit=5) == ["Osprey light"]
    assert wiki.suggest("en", " ", limit=5) == wiki.search("en", "", limit=5) == []


def test_continuation_keeps_revisions_of_one_second_in_order(mediawiki, wiki):
    ids = mediawiki.add("Same second", *[Draft(f"Text {n}", time=START) for n in range(5)])
    page_id = wiki.find(wiki.address("Same second")).id
    seen, start = [], from_time(START + dt.timedelta(days=1))
    while start is not None:
        batch = wiki.revisions("en", page_id, limit=2, text=True, start=start)
        seen += [(snapshot.id, snapshot.text) for snapshot in batch.snapshots]
        start = batch.resume
    assert seen[::-1] == [(id_, f"Text {n}") for n, id_ in enumerate(ids)]


@pytest.mark.parametrize("text", [True, False])
def test_hidden_parts_are_unknown_and_not_empty(mediawiki, wiki, text):
    title = f"Hidden parts {text}"
    ids = mediawiki.add(title, "One", Draft("Two", comment="secret"), Draft("", user="192.0.2.7"))
    mediawiki.hide(ids[1])
    page_id = wiki.find(wiki.address(title)).id
    batch = wiki.revisions("en", page_id, limit=9, text=text, start={})
    blanked, hidden, _ = batch.snapshots
    assert batch.digests.keys() == {ids[0], ids[2]}
    assert (hidden.user, hidden.comment, hidden.text) == (None, None, None)
    assert (blanked.anonymous, blanked.comment, blanked.text) == (True, "", "" if text else None)
    with pytest.raises(HiddenTextError):
        wiki.read(Address(lang="en", revision_id=ids[1]))


def test_429_with_an_html_body_is_a_wait_and_a_retry(wiki, wiki_front, ferry, sleeps):
    wiki_front.answer_next((429, HTML | {"Retry-After": "3"}, b"<h1>Too many requests</h1>"))
    assert wiki.find(wiki.address("Alder ferry")).title == "Alder ferry"
    assert sleeps == [3]


def test_a_long_wait_is_left_to_the_caller_and_told_to_all(wiki, wiki_front, as_wikimedia):
    wiki_front.answer_next((503, HTML | {"Retry-After": "120"}, b"Down"))
    with pytest.raises(WikiBusyError, match="HTTP 503") as caught:
        wiki.suggest("en", "A", limit=1)
    assert [caught.value.seconds] == wiki.api.pace.finished == [120]


def test_only_background_requests_give_way_to_lag(wiki_front, wiki, ferry, sleeps):
    lagging = json.dumps({"error": {"code": "maxlag", "info": "Waiting"}}).encode()
    wiki_front.answer_next((200, {"Retry-After": "1"}, lagging))
    assert client(wiki_front.api, urgency=Urgency.BACKGROUND).suggest("en", "Alder", limit=1)
    wiki.suggest("en", "Alder", limit=1)
    assert [sent.get("maxlag") for sent in wiki_front.requests] == ["5", "5", None]
    assert sleeps == [1]


def test_an_error_inside_http_200(wiki):
    with pytest.raises(WikiError, match="refused the request"):
        wiki.revisions("en", 1, limit=1, text=False, start={"rvstart": "never"})


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, HTML, b"<p>Sign in to the hotel's network</p>"), "not as a wiki does"),
        ((200, {}, b"[]"), "not as a wiki does"),
        ((403, HTML, b"Forbidden"), "HTTP 403"),
        ((302, {"Location": "/elsewhere"}, b""), "no wiki in the language"),
    ],
)
def test_what_is_not_a_wiki_s_answer(wiki, wiki_front, answer, message):
    wiki_front.answer_next(answer)
    with pytest.raises(WikiError, match=message):
        wiki.suggest("en", "A", limit=1)
    assert len(wiki_front.requests) == 1


def test_an_unreachable_wiki():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(WikiUnreachableError, match="cannot be reached"):
            client(f"http://127.0.0.1:{deaf.getsockname()[1]}/api.php").suggest("en", "A", limit=1)


def test_the_user_agent_names_the_operator_and_stays_one_header(wiki_front):
    client(wiki_front.api, contact="Zoë@example.org\r\nX-Other: 1").suggest("en", "A", limit=1)
    [sent] = wiki_front.requests
    assert sent["User-Agent"].startswith("Factdesk/")
    assert "(Zo%C3%AB@example.org" in sent["User-Agent"]
    assert "X-Other" not in sent
    assert "gzip" in sent["Accept-Encoding"]


def test_only_wikimedia_is_paced(wiki, wiki_front, request):
    wiki.api.pace.waits.append(50)
    wiki.suggest("en", "A", limit=1)
    request.getfixturevalue("as_wikimedia")
    with pytest.raises(TryLaterError):
        wiki.suggest("en", "A", limit=1)
    assert len(wiki_front.requests) == 1


def test_a_short_link_is_followed_only_to_wikipedia(
    wiki, wiki_front, ferry, as_wikimedia, monkeypatch
):
    monkeypatch.setattr(api_module, "SHORT_LINK_URL", f"{wiki_front.api}/")
    address = wiki.address("https://w.wiki/3xA")
    wiki_front.answer_next((301, {"Location": "https://en.wikipedia.org/wiki/Alder_ferry"}, b""))
    assert wiki.find(address).title == "Alder ferry"
    wiki_front.answer_next((301, {"Location": "https://news.invalid/wiki/Alder_ferry"}, b""))
    with pytest.raises(BadAddressError, match="is not Wikipedia"):
        wiki.find(address)
