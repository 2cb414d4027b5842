import gettext
import io
import re
from contextlib import chdir

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup

from app.factory import LOCALES
from factdesk.paths import ROOT, TRANSLATIONS

PLACEHOLDER_OR_TAG = re.compile(r"%(?:\(\w+\))?.?|<[^>]*>")
DUTCH = {"Accept-Language": "nl"}

in_each_translation = pytest.mark.parametrize("locale", sorted(set(LOCALES) - {"en"}))


def catalog_path(locale):
    return TRANSLATIONS / locale / "LC_MESSAGES" / "messages.po"


def read_catalog(path):
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def skeleton(text):
    return [sorted(PLACEHOLDER_OR_TAG.findall(form)) for form in forms(text)]


def page(response):
    assert response.status_code == 200
    return BeautifulSoup(response.text, "lxml")


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The code's messages, as `make translations` finds them."""
    template = tmp_path_factory.mktemp("translations") / "messages.pot"
    with chdir(ROOT):
        CommandLineInterface().run(["pybabel", "--quiet", "extract", "-o", str(template)])
    return read_catalog(template)


@in_each_translation
def test_every_message_is_translated(extracted, locale):
    translated = {
        (message.context, message.id)
        for message in read_catalog(catalog_path(locale))
        if message.id and all(forms(message.string)) and not message.fuzzy
    }
    assert translated == {(message.context, message.id) for message in extracted if message.id}


@in_each_translation
def test_placeholders_and_tags_are_kept(locale):
    messages = [message for message in read_catalog(catalog_path(locale)) if message.id]
    assert [m.id for m in messages if skeleton(m.string) != skeleton(m.id)] == []


@in_each_translation
def test_the_compiled_catalog_is_current(locale):
    def entries(compiled):
        found = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
        # The header names the Babel release that wrote it.
        return {key: text for key, text in found.items() if key}

    source, fresh = catalog_path(locale), io.BytesIO()
    write_mo(fresh, read_catalog(source))
    assert entries(source.with_suffix(".mo").read_bytes()) == entries(fresh.getvalue())


@pytest.mark.parametrize(
    ("accepted", "lang", "marked"),
    [
        ("nl-NL,nl;q=0.9,en;q=0.8", "nl", "hoort op Wikipedia?"),
        ("nl-BE", "nl", "hoort op Wikipedia?"),
        ("fy,nl;q=0.5", "nl", "hoort op Wikipedia?"),
        ("en-GB,en;q=0.9,nl;q=0.8", "en", "belongs in Wikipedia?"),
        ("de", "en", "belongs in Wikipedia?"),
        ("*", "en", "belongs in Wikipedia?"),
        ("", "en", "belongs in Wikipedia?"),
    ],
)
def test_the_browser_chooses_the_language(client, accepted, lang, marked):
    response = client.get("/", headers={"Accept-Language": accepted})
    home = page(response)
    assert (home.html["lang"], home.h1.mark.text) == (lang, marked)
    assert "Accept-Language" in response.vary


def test_a_story_is_shown_in_each_readers_language(client, run_jobs):
    address = client.post("/stories/example").location
    run_jobs()
    english = page(client.get(address)).text
    dutch = page(client.get(address, headers=DUTCH)).text
    assert "Key facts" in english
    assert "Key facts" not in dutch
    assert "Belangrijkste feiten" in dutch
    assert "ga je van feit naar feit" in dutch
    assert "The Skarra Sound Bridge opened to traffic on Sunday" in dutch


@pytest.mark.parametrize(
    ("view", "english", "dutch"),
    [("", "Fact update", "Feitenupdate"), ("/timeline", "Added", "Toegevoegd")],
)
def test_imported_names_follow_each_readers_language(client, run_jobs, view, english, dutch):
    """Jinja keeps a template that is imported without context, and so its first language."""
    address = client.post("/histories/example").location + view
    run_jobs()
    assert dutch in page(client.get(address, headers=DUTCH)).text
    assert english in page(client.get(address)).text
