from contextlib import suppress
from urllib.parse import quote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk.errors import InvalidInputError
from factdesk.wiki.address import Address, BadAddressError, is_wiki_address, parse_address
from factdesk.wiki.site import BadLanguageError, Site, checked_lang

# These tests only read addresses. None is requested.
API = "https://{lang}.wikipedia.org/w/api.php"
EN = "https://en.wikipedia.org"
TITLES = ["AC/DC", "C++", "Who Are You?", "100% (song)", "1984", "Wikipedia.org", "Star Wars: A/B"]
CASES = {
    "  Alder_ferry#History ": {"title": "Alder ferry"},
    "[[Alder ferry|the ferry]]": {"title": "Alder ferry"},
    "Caf%C3%A9\u200e": {"title": "Café"},
    f"{EN}/wiki/AC/DC#Members": {"title": "AC/DC"},
    f"{EN}/wiki/C++": {"title": "C++"},
    f"{EN}/wiki/Who_Are_You?": {"title": "Who Are You?"},
    f"{EN}/wiki/100%_(song)": {"title": "100% (song)"},
    f"{EN}/wiki//e/": {"title": "/e/"},
    f"{EN}/wiki/Ferry?utm_source=x": {"title": "Ferry"},
    "nl.m.wikipedia.org/wiki/Veerboot": {"lang": "nl", "title": "Veerboot"},
    "HTTP://DE.WIKIPEDIA.ORG:443/wiki/F%C3%A4hre": {"lang": "de", "title": "Fähre"},
    "//simple.wikipedia.org/wiki/Ferry": {"lang": "simple", "title": "Ferry"},
    "https://www.wikipedia.org/wiki/Ferry": {"title": "Ferry"},
    "https://zh.wikipedia.org/zh-hant/渡輪": {"lang": "zh", "title": "渡輪"},
    f"{EN}/w/index.php?title=C%2B%2B&action=history": {"title": "C++"},
    f"{EN}/w/index.php/Ferry": {"title": "Ferry"},
    f"{EN}/w/index.php?title=Ferry&diff=cur": {"title": "Ferry"},
    f"{EN}/?title=Ferry&curid=7": {"page_id": 7},
    f"{EN}/wiki/Ferry?curid=7&oldid=12": {"revision_id": 12},
    f"{EN}/w/index.php?diff=13&oldid=12": {"revision_id": 13},
    f"{EN}/w/index.php?diff=13": {"revision_id": 13},
    f"{EN}/w/index.php?diff=prev&oldid=12": {"revision_id": 12},
    f"{EN}/w/index.php?diff=next&oldid=12": {"revision_id": 12, "step": "next"},
    f"{EN}/w/index.php?diff=0&oldid=12": {"revision_id": 12, "step": "cur"},
    f"{EN}/w/index.php?oldid=12&direction=prev": {"revision_id": 12, "step": "prev"},
    f"{EN}/wiki/Special:Diff/13": {"revision_id": 13},
    f"{EN}/wiki/Special:Diff/12/13": {"revision_id": 13},
    f"{EN}/wiki/Special:Diff/12/prev": {"revision_id": 12},
    f"{EN}/wiki/Special:MobileDiff/12...13": {"revision_id": 13},
    f"{EN}/w/index.php?title=Special:PermaLink/12": {"revision_id": 12},
    f"{EN}/wiki/Special:Redirect/page/7": {"page_id": 7},
    f"{EN}/wiki/Special:Redirect/revision/12": {"revision_id": 12},
    f"{EN}/wiki/Special:History/AC/DC": {"title": "AC/DC"},
    "special:permanentlink/12": {"revision_id": 12},
    "Speciaal:PermanenteVerwijzing/12": {"revision_id": 12},
    "Spezial:Permanenter_Link/12": {"revision_id": 12},
    "fr.wikipedia.org/wiki/Sp%C3%A9cial:Lien_permanent/12": {"lang": "fr", "revision_id": 12},
    "Especial:EnlacePermanente/12": {"revision_id": 12},
    "w.wiki/3xA": {"short_link": "3xA"},
} | {title: {"title": title} for title in TITLES}


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_addresses(text, expected):
    assert parse_address(text, api=API) == Address(**{"lang": "en"} | expected)


def test_the_address_outranks_the_given_language():
    assert parse_address("Veerboot", api=API, lang=" NL ").lang == "nl"
    assert parse_address(f"{EN}/wiki/Ferry", api=API, lang="nl").lang == "en"


@pytest.mark.parametrize(
    ("api", "link", "lang"),
    [
        ("http://127.0.0.1:81/api.php", "http://127.0.0.1:81/index.php?title=Ferry", "en"),
        ("https://{lang}.wiki.example/w/api.php", "https://nl.wiki.example/wiki/Ferry", "nl"),
    ],
)
def test_links_to_the_configured_wiki(api, link, lang):
    assert parse_address(link, api=api) == Address(lang=lang, title="Ferry")


@pytest.mark.parametrize(
    "text",
    [
        "https://en.wikipedia.org.example.org/wiki/Ferry",
        "https://en.wikipedia.org@example.org/wiki/Ferry",
        "https://notwikipedia.org/wiki/Ferry",
        "https://example.org/?next=en.wikipedia.org/wiki/Ferry",
    ],
)
def test_other_hosts_are_not_wikipedia(text):
    assert not is_wiki_address(text, api=API)
    with pytest.raises(BadAddressError, match="is not Wikipedia"):
        parse_address(text, api=API)


@pytest.mark.parametrize(
    "text",
    ["", "#x", f"{EN}/", "A|B", "x" * 256, "Special:Random", "Special:Diff/x", f"{EN}/?curid=-1"],
)
def test_what_names_no_page(text):
    with pytest.raises(BadAddressError):
        parse_address(text, api=API)


@pytest.mark.parametrize(
    ("text", "lang"), [("en-GB", "en"), ("pt_BR", "pt"), ("nb", "no"), ("nds-nl", "nds-nl")]
)
def test_language_codes(text, lang):
    assert checked_lang(text) == lang


@pytest.mark.parametrize("text", ["example.org/", "en.example.org#", "x@y", "en\n.x", "", "ｅｎ"])
def test_a_language_is_only_a_code(text):
    with pytest.raises(BadLanguageError):
        Site.of(API, text)


@given(st.text() | st.text("enl-./@#?:\\%\n", max_size=8))
def test_no_language_steers_a_request_to_another_host(text):
    with suppress(BadLanguageError):
        url = urlsplit(Site.of(API, text).api)
        assert (url.netloc.partition(".")[2], url.path) == ("wikipedia.org", "/w/api.php")


@given(st.sampled_from(["", "//", f"{EN}/wiki/", f"{EN}/?oldid=", "Special:Diff/"]), st.text())
def test_any_text_is_an_address_or_a_clear_error(start, text):
    with suppress(InvalidInputError):
        address = parse_address(start + text, api=API)
        names = [address.title, address.page_id, address.revision_id, address.short_link]
        assert sum(name is not None for name in names) == 1


@given(st.from_regex(r"[A-Zé][a-zé0-9?&+/=;()'.]{0,20}", fullmatch=True))
def test_a_title_survives_its_own_link(title):
    assert parse_address(f"{EN}/wiki/{quote(title)}", api=API).title == title
    assert parse_address(Site.of(API, "en").link(title=title), api=API).title == title
