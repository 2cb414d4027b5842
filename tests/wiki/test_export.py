import bz2
import datetime as dt
import gzip
import lzma
import re

import pytest

from factdesk.errors import TooLargeError
from factdesk.wiki.export import BadExportError, read_export, read_pages
from factdesk.wiki.history import Page
from tests.fixtures.mediawiki import START, Draft, export_xml

FERRY = export_xml("Alder ferry", ["One", Draft("Twée & <b>", user="192.0.2.7", comment="c"), ""])
TEXTS = ["One", "Twée & <b>", ""]
TIME = "<timestamp>2024-03-01T00:00:00Z</timestamp>"


def read(xml, **options):
    return list(read_export(xml, **options).snapshots)


def with_revision(inside, *, head=""):
    page = f"<page><title>T</title><revision>{inside}</revision></page>"
    return f'<mediawiki xml:lang="nb">{head}{page}</mediawiki>'.encode()


def with_pages(*titles):
    pages = [re.search(b"<page>.*</page>", export_xml(title, [title]))[0] for title in titles]
    return b"<mediawiki>" + b"".join(pages) + b"</mediawiki>"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress], ids=range(4))
def test_archives_are_known_by_their_content(tmp_path, pack):
    (tmp_path / "download").write_bytes(pack(FERRY))
    export = read_export(tmp_path / "download")
    assert export.page == Page(title="Alder ferry", lang="en")
    first, second, third = export.snapshots
    assert [first.text, second.text, third.text] == TEXTS
    assert (first.id, first.timestamp, first.user, first.comment) == (1, START, "Ada Voss", "")
    assert (first.anonymous, second.anonymous, second.user) == (False, True, "192.0.2.7")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_windows_saves_it(encoding):
    assert [each.text for each in read(FERRY.decode().encode(encoding))] == TEXTS


def test_hidden_parts_are_unknown():
    hidden = '<contributor deleted="deleted"/><comment deleted="deleted"/><text deleted="deleted"/>'
    [snapshot] = read(with_revision(f"<id>4</id>{TIME}{hidden}"))
    assert (snapshot.user, snapshot.comment, snapshot.text) == (None, None, None)


def test_a_stub_s_text_is_unknown_and_a_temporary_account_is_anonymous():
    editor = "<contributor><username>~2025-12345-67</username><id>9</id></contributor>"
    [snapshot] = read(with_revision(f'<id>4</id>{TIME}{editor}<text bytes="12"/>'))
    assert (snapshot.id, snapshot.anonymous, snapshot.text) == (4, True, None)


@pytest.mark.parametrize(
    ("base", "lang", "from_wikipedia"),
    [
        ("https://simple.wikipedia.org/wiki/Main", "simple", True),
        ("https://x.example/", "no", False),
    ],
)
def test_which_wiki_it_is_from(base, lang, from_wikipedia):
    xml = with_revision(f"<id>1</id>{TIME}", head=f"<siteinfo><base>{base}</base></siteinfo>")
    export = read_export(xml)
    assert (export.page.lang, export.from_wikipedia) == (lang, from_wikipedia)


def test_a_first_revision_with_a_parent_did_not_create_the_page():
    assert read_export(FERRY).from_creation
    later = with_revision(f"<id>4</id><parentid>3</parentid>{TIME}")
    assert not read_export(later).from_creation


@pytest.mark.parametrize("step", [dt.timedelta(0), dt.timedelta(hours=1)])
def test_newest_first_is_turned_round(step):
    xml = export_xml("T", [Draft(text, time=START + n * step) for n, text in enumerate(TEXTS)])
    revisions = re.findall(b"<revision>.*?</revision>", xml)
    assert read(xml.replace(b"".join(revisions), b"".join(revisions[::-1]))) == read(xml)


def test_choosing_among_pages():
    xml = with_pages("Alder", "Birch ferry", "Birch ferry", "Cedar")
    assert [each.text for each in read(xml, title="birch_ferry")] == ["Birch ferry"] * 2
    assert read(with_pages("Red meat", "Red Meat"), title="Red Meat")[0].text == "Red Meat"
    assert len(list(read_pages(xml))) == 3
    with pytest.raises(BadExportError, match=r"several pages.*“Alder”, “Birch ferry”, “Cedar”"):
        read(xml)
    with pytest.raises(BadExportError, match="no page “Oak”"):
        read(xml, title="Oak")


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (b'<!DOCTYPE m [<!ENTITY e "x">]>' + FERRY.replace(b"One", b"&e;"), "entities"),
        (b'<!DOCTYPE m [<!ENTITY e SYSTEM "x.txt">]>' + FERRY.replace(b"One", b"&e;"), "entities"),
        (b"<html><title>Ferry</title></html>", "not a MediaWiki export"),
        (b"", "not a whole"),
        (FERRY[:-30], "not a whole"),
        (b"<mediawiki/>", "no revisions"),
        (gzip.compress(FERRY)[:-20], "cannot be read"),
        (lzma.compress(FERRY)[:40] + bytes(99), "cannot be read"),
        (with_revision("<id>1</id><timestamp>noon</timestamp>"), "valid id or timestamp"),
        (with_revision(f"<id>{10**30}</id>{TIME}"), "valid id or timestamp"),
    ],
    ids=range(10),
)
def test_what_is_refused(xml, message):
    with pytest.raises(BadExportError, match=message):
        read(xml)


def test_sizes():
    with pytest.raises(TooLargeError, match="unpacks to more"):
        read(gzip.compress(export_xml("T", ["x" * 100_000] * 5)), max_bytes=300_000)
    with pytest.raises(TooLargeError, match="Revision 1 is over"):
        read(export_xml("T", ["x" * 2_200_000]))
    with pytest.raises(TooLargeError, match="far longer"):
        read(b"<mediawiki>" + b" " * 17_500_000 + b"</mediawiki>")
