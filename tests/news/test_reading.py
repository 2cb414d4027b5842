import gzip
import quopri
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk import limits
from factdesk.errors import InvalidInputError, TooLargeError
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.reading import article_from_file, article_from_html, article_from_text
from tests.fixtures.news import PARAGRAPHS, story_page

DUTCH = [
    "Zondag zijn in Delfzijl ca. 3.000 mensen geëvacueerd na een gaslek bij café “De Sluis”.",
    "De schade – ruim € 2 miljoen – wordt volgens de burgemeester vóór juni vergoed.",
]
STORY = [" ".join(PARAGRAPHS[:2]), " ".join(PARAGRAPHS[2:]), "Divers found the wreck at dawn."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("content", ["\n\n".join(DUTCH), story_page(DUTCH)], ids=["text", "html"])
def test_a_file_reads_the_same_in_any_encoding(content, encoding):
    article = article_from_file(content.replace("\n", "\r\n").encode(encoding))
    assert (article.text.splitlines(), article.lang) == (DUTCH, "nl")


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100, 120])
@pytest.mark.parametrize("gap", ["\n\n", "\r\n \r\n"])
def test_hard_wrapping_changes_nothing(width, gap):
    wrapped = gap.join(textwrap.fill(paragraph, width) for paragraph in ["Ferry sinks", *STORY])
    assert article_from_text(wrapped).text.splitlines() == ["Ferry sinks", *STORY]


@pytest.mark.parametrize(
    "lines",
    [
        ["Ferry sinks off Varne", "By Ada Voss", *STORY],
        ["Two dead after a ferry sinks off the island of Varne", "The ferry sank at noon."],
        ["Two dead after a ferry sinks off Varne", "Owner suspends all of its crossings"],
        ["The inquiry found:", "- a door that did not close as it should", "- too few boats."],
        [*PARAGRAPHS],
    ],
)
def test_lines_that_were_not_wrapped_stay_apart(lines):
    assert article_from_text("\n".join(lines)).text.splitlines() == lines


@pytest.mark.parametrize(
    ("wrapped", "whole"),
    [
        ("It sank north-\neast of Varne.", "It sank north-east of Varne."),
        ("It had first-\nand second-class cabins.", "It had first- and second-class cabins."),
        (
            "The ferry sank on Sunday after it had left the harbour of the town of\nPort Ellery.",
            "The ferry sank on Sunday after it had left the harbour of the town of Port Ellery.",
        ),
    ],
)
def test_a_break_in_mid_sentence_is_mended(wrapped, whole):
    assert article_from_text(wrapped).text == f"{whole}\n"


@given(st.text(st.characters(codec=None)))
def test_any_text_becomes_tidy_paragraphs(text):
    article = article_from_text(f"Ferry.\n\n{text}")
    assert article.text.endswith("\n")
    assert all(line and line == line.strip() for line in article.text.splitlines())
    assert article.model_dump_json()


def test_pasted_text_is_the_story_whatever_it_says():
    assert article_from_text("Subscribe to continue reading.").text.startswith("Subscribe")


def test_a_saved_page_keeps_its_address():
    canonical = '<link rel="canonical" href="https://post.example/ferry?utm_source=x">'
    saved = "<!-- saved from url=(0026)https://post.example/ferry -->\n"
    for page in (story_page(head=canonical), saved + story_page()):
        assert article_from_file(page.encode()).url == "https://post.example/ferry"


@pytest.mark.parametrize("address", ["javascript:alert(1)", "/ferry", "https://post.example/"])
def test_an_address_that_does_not_lead_to_the_story_is_dropped(address):
    page = story_page(head=f'<link rel="canonical" href="{address}">')
    assert article_from_html(page).url is None


def test_mhtml():
    archive = (
        b'MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary="B"\r\n\r\n--B\r\n'
        b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n"
        b"Content-Location: https://post.example/gaslek\r\n\r\n%b\r\n--B--\r\n"
    )
    article = article_from_file(archive % quopri.encodestring(story_page(DUTCH).encode()))
    assert (article.url, article.text.splitlines()) == ("https://post.example/gaslek", DUTCH)


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"%PDF-1.7\n1 0 obj", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image"),
        (gzip.compress(b"The ferry sank."), "compressed"),
        (rb"{\rtf1\ansi The ferry sank.}", "RTF"),
        (b'<?xml version="1.0"?>\n<rss><channel/></rss>', "feed"),
        (bytes(range(256)), "not a web page"),
        (b" \r\n", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_by_name(data, named):
    with pytest.raises(UnreadableStoryError, match=named):
        article_from_file(data)


@pytest.mark.parametrize(
    ("read", "unit"),
    [(article_from_file, b"ab"), (article_from_html, "é"), (article_from_text, "é")],
)
def test_the_size_limit_is_in_bytes(read, unit):
    with pytest.raises(TooLargeError, match="10 MB"):
        read(unit * (limits.STORY_BYTES // 2 + 1))


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Ferry sinks.", "en"),
        ("OK", "en"),
        ("3-0", "en"),
        ("FERRY SINKS OFF VARNE, TWO DEAD", "en"),
        ("Het schip zonk.", "nl"),
        ("Die Fähre sank.", "de"),
        ("Le navire a coulé.", "fr"),
        ("Murieron dos personas.", "es"),
        ("Il traghetto è affondato.", "it"),
        ("Duas pessoas morreram.", "pt"),
        ("Två personer skadades när färjan sjönk utanför ön på söndagen.", "sv"),
        ("Prom zatonął w niedzielę.", "pl"),
        ("Паром затонул.", "ru"),
        ("フェリーが沈没した。", "ja"),
    ],
)
def test_language(text, lang):
    assert article_from_text(text).lang == lang


def test_the_text_outweighs_what_the_page_declares_and_the_user_outweighs_both():
    page = story_page(DUTCH, lang="en-US")
    assert article_from_html(page).lang == "nl"
    assert article_from_html(page, lang="DE-at").lang == "de"
    with pytest.raises(InvalidInputError, match="language code"):
        article_from_html(page, lang="Dutch please")


@pytest.mark.parametrize(
    ("unit", "times", "named"),
    [("<i></i>", 100_000, "100,000 tags"), (f"<p>{PARAGRAPHS[0]}", 20_000, "5,000 sentences")],
    ids=["tags", "sentences"],
)
def test_a_huge_page_is_refused_before_it_is_searched(unit, times, named):
    with pytest.raises(TooLargeError, match=named):
        article_from_html(story_page(bottom=unit * times))


def test_colour_codes_are_not_text():
    assert article_from_file(b"\x1b[1;31mThe ferry sank.\x1b[0m").text == "The ferry sank.\n"
