import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk.wiki.readable.inline import plain_text
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.passages import PageReader
from factdesk.wiki.readable.relevance import is_appendix, is_layout
from factdesk.wiki.readable.sections import SectionSplitter, split_sections
from factdesk.wiki.readable.sources import Source
from factdesk.wiki.readable.statements import read_statements

RENDERED = [
    ("en", "'''Bold''' [[Ship|boat]]s near [[Dover]]", "Bold boats near Dover"),
    ("en", "A&nbsp;B &amp; C<br />D", "A B & C, D"),
    ("en", "[[File:A.jpg|thumb|A [[cat]] [sic] sits]]Text[[Category:Cats]][[nl:Kat]]", "Text"),
    ("en", "[https://example.org The firm] grew.{{Update|date=May 2026}}", "The firm grew."),
    ("en", "It sank.<ref>A</ref>Two swam.", "It sank. Two swam."),
    (
        "en",
        "Seen by {{Numrec|Kos}} states in {{flagicon|EU}} Europe",
        "Seen by […] states in Europe",
    ),
    ("en", "Ada ({{IPAc-en|a}}; born 1950) sang", "Ada (born 1950) sang"),
    ("en", "{{birth date and age|df=y|1950|5|3}}", "3 May 1950"),
    ("en", "{{Death date and age|2019|11|13|1936|4|15}}", "13 November 2019"),
    ("en", "{{start date|2026|02}}", "February 2026"),
    ("en", "{{start date|2026|02|31}}", "31 02 2026"),
    ("en", "{{As of|2020|3|1|lc=y}}", "as of 1 March 2020"),
    ("en", "{{convert|1500|km2|sqmi|abbr=on}}", "1,500 km²"),
    ("en", "{{cvt|3|to|5|km|mi}}", "3 to 5 km"),
    ("en", "{{convert|6|ft|2|in|m}}", "6 ft 2 in"),
    ("en", "{{convert|10|-|20|C|F|0}}", "10–20 °C"),
    ("en", "{{height|m=1.83}}", "1.83 m"),
    ("en", "{{US$|2.3 billion}}", "US$2.3 billion"),
    ("en", "{{nowrap|{{formatnum:1234567}} people}}", "1,234,567 people"),
    ("en", "{{frac|1|1|2}} and {{frac|4}}", "1 1/2 and 1/4"),
    ("en", "{{plainlist|\n* [[A]]\n* {{flag|Chad}}\n}}", "A, Chad"),
    ("en", "{{marriage|[[Ann]]|1990|2001}}", "Ann (m. 1990–2001)"),
    ("en", "{{lang|fr|Le Monde}}{{'s}} 3 m<sup>2</sup>", "Le Monde's 3 m²"),
    ("nl", "{{Geboortedatum|1936|4|15}} in {{FR}}{{FR-VLAG}}", "15 april 1936 in Frankrijk"),
    ("nl", "{{formatnum:12345.5}}", "12.345,5"),
    ("nl", "Hij {{Bron?|won twee keer|2026|3|4}}.", "Hij won twee keer."),
    ("nl", "Hij won.{{Bron?|Waar staat dit?|2026|3|4}}", "Hij won."),
    ("de", "{{Höhe|34|DE}} in {{DEU}}", "34 m in Deutschland"),
    ("de", "{{FormatDate|2020-03-01}}", "1. März 2020"),
    ("fr", "le {{date|3|mai|2026}} à {{heure|9|5}}", "le 3 mai 2026 à 9:05"),
    ("fr", "{{unité|12000|km|2}} au {{s-|XX}}, le {{1er}}", "12 000 km² au XXe siècle, le 1er"),
    ("es", "{{Fecha de inicio|3|5|2026|edad}}", "3 de mayo de 2026"),
    ("zh-min-nan", "{{start date|2026|5|3}}", "3 May 2026"),
]


@pytest.mark.parametrize(("lang", "wikitext", "text"), RENDERED)
def test_markup_is_rendered(lang, wikitext, text):
    assert plain_text(wikitext, lang) == text


def texts(wikitext, lang="en"):
    return [statement.text for statement in read_statements(wikitext, lang)]


@pytest.mark.parametrize("value", ["''Unclosed", "<li>Unclosed", "[[Unclosed", "<ref>Unclosed"])
def test_unclosed_markup_spares_the_infobox(value):
    page = f"{{{{Infobox ship\n| owner = {value}\n| crew = [[Ten|10]]\n}}}}\nIt sank at noon."
    statements = read_statements(page, "en")
    assert [(statement.field, statement.text) for statement in statements] == [
        ("owner", "Unclosed"),
        ("crew", "10"),
        (None, "It sank at noon."),
    ]


def test_embedded_infobox_gives_its_own_fields():
    page = "{{Infobox person|born=1950|module={{Infobox officer|rank=Major}}}}"
    assert [(s.field, s.text) for s in read_statements(page, "en")] == [
        ("born", "1950"),
        ("rank", "Major"),
    ]


def test_sections_are_numbered_as_in_edit_links():
    page = "Lead.\n<!--\n== Gone ==\n-->\n== [[One]] ==\n=== Two ===\n* Item\n== Three ==\nEnd."
    assert [(s.section_number, s.section, s.kind) for s in read_statements(page, "en")] == [
        (0, "", Kind.SENTENCE),
        (2, "Two", Kind.ITEM),
        (3, "Three", Kind.SENTENCE),
    ]


def test_wrapped_lines_are_one_paragraph():
    assert texts("The ferry sank\nat noon. Two swam.\n\nAll lived.") == [
        "The ferry sank at noon.",
        "Two swam.",
        "All lived.",
    ]


def test_a_quotation_stays_with_its_speaker():
    quoted = 'Voss said: "We sailed. Then we sank."'
    assert texts(f'It was 5" long. {quoted} She left.') == ['It was 5" long.', quoted, "She left."]


def test_items_carry_the_label_above_them():
    page = "'''1965'''\n* Tour\n\n;1966\n* Giro\n** Stage 2\n* [https://example.org Site]"
    assert texts(page) == ["1965: Tour", "1966: Giro", "Giro: Stage 2"]


def test_blank_lines_do_not_end_an_infobox_or_a_footnote():
    page = "{{Infobox ship\n| crew = 10\n\n| owner = Voss\n}}\nIt sank.<ref>A\n\nB</ref> All swam."
    assert texts(page) == ["10", "Voss", "It sank.", "All swam."]


def test_endless_paragraph_is_read_whole():
    assert len(texts("Go. " * 5_001)) == 5_001


def test_rows_carry_their_headers_and_spanning_cells():
    page = """{| class="wikitable"
|+ Results
! Year !! Race !! Place
|-
| rowspan="2" | 1961 || [[Milan–San Remo|San Remo]] || align=right | 1
|-
| Tour
| {{nowrap|3}}
|}"""
    assert texts(page) == [
        "Year: 1961; Race: San Remo; Place: 1",
        "Year: 1961; Race: Tour; Place: 3",
    ]


def test_sources_belong_to_the_sentence_that_they_follow():
    page = """It sank.<ref name="a" /> Two swam{{sfn|Voss|2026|p=3}} ashore.{{cn}} All lived.
== More ==
It was old.<ref name=a>{{cite news
| title = [[Ferry]] sinks | url = https://example.org/a?b=1 | date = 3 May 2026
}}</ref><ref>[https://example.org/b Old boats], a blog</ref>"""
    story = Source(url="https://example.org/a?b=1", title="Ferry sinks", date="3 May 2026")
    assert [(s.text, s.sources, s.citation_needed) for s in read_statements(page, "en")] == [
        ("It sank.", (story,), False),
        ("Two swam ashore.", (Source(url=None, title="Voss 2026", date=None),), True),
        ("All lived.", (), False),
        (
            "It was old.",
            (story, Source(url="https://example.org/b", title="Old boats", date=None)),
            False,
        ),
    ]


def test_only_web_addresses_become_a_source_s_address():
    [statement] = read_statements("It sank.<ref>{{cite web|title=T|url=javascript:x}}</ref>", "en")
    assert statement.sources == (Source(url=None, title="T", date=None),)


def test_apparatus_is_told_from_content():
    assert is_appendix("External links")
    assert not is_appendix("Links to organised crime")
    assert is_layout("image_size", "200")
    assert is_layout("crest", "Crest.svg")
    assert not is_layout("birth_name", "Ada Voss")


MARKUP = """{{ }} [[ ]] [ ] {| |} |- | || ! = == '' ''' <ref> </ref> <ref/> <!-- --> <li> * :
&#1; &#2; {{Infobox {{convert| {{date| {{formatnum: {{frac| {{r| {{cn}} 0 12 ² 99999999999999999999
Word. word http://example.org rowspan=3 colspan=2 \x01 \x02"""
wikitexts = st.lists(st.sampled_from([*MARKUP.split(), " ", "\n", "\n"]), max_size=40).map("".join)


@given(wikitexts, st.sampled_from(["en", "nl", "xx"]))
def test_any_markup_gives_clean_lines(wikitext, lang):
    for text in texts(wikitext, lang):
        assert text == text.strip()
        assert not {"\n", "\x01", "\x02"} & set(text)


@given(st.lists(wikitexts, max_size=4))
def test_what_was_read_before_changes_nothing(pieces):
    reader = PageReader("en")
    for count in range(len(pieces) + 1):
        wikitext = "\n== Section ==\n".join(pieces[:count])
        assert [section.passages for section in reader.read(wikitext)] == [
            section.passages for section in PageReader("en").read(wikitext)
        ]


outlines = st.lists(st.sampled_from(["\n", "\n=", "==", "a", "b", "<!--", "-->"])).map("".join)


@given(st.lists(outlines, max_size=4))
def test_remembered_sections_are_those_of_a_fresh_split(versions):
    splitter = SectionSplitter()
    for wikitext in versions:
        assert splitter.split(wikitext) == split_sections(wikitext)
