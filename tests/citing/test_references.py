import datetime as dt
import re

import lxml.html
import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from factdesk.citing.citation import Citation
from factdesk.citing.references import cite, cites_link
from factdesk.news.story import Article

TODAY = dt.date(2026, 6, 9)
URL = "https://post.example/ferry"
ARTICLE = Article(
    url=f"{URL}?utm_source=feed",
    title="Ferry sinks",
    authors=["Ada Voss"],
    date=dt.date(2026, 5, 3),
    publisher="Harbour Post",
    lang="en",
    text="It sank.\n",
)


def citation(**changes):
    return Citation.of(ARTICLE.model_copy(update=changes), accessed=TODAY)


def parameters(wikitext):
    [tag] = mwparserfromhell.parse(wikitext).nodes
    [template] = tag.contents.nodes
    assert tag.tag == "ref"
    return {str(found.name): str(found.value).removesuffix(" ") for found in template.params}


@pytest.mark.parametrize(
    ("wiki", "template"),
    [
        (
            "en",
            f"Cite news |last=Voss |first=Ada |title=Ferry sinks |url={URL} |work=Harbour Post"
            " |date=3 May 2026 |access-date=9 June 2026",
        ),
        (
            "nl",
            f"Citeer web |achternaam=Voss |voornaam=Ada |titel=Ferry sinks |url={URL}"
            " |werk=Harbour Post |datum=3 mei 2026 |bezochtdatum=9 juni 2026 |taal=en",
        ),
        (
            "de",
            f"Internetquelle |autor=Ada Voss |titel=Ferry sinks |url={URL} |werk=Harbour Post"
            " |datum=2026-05-03 |abruf=2026-06-09 |sprache=en",
        ),
        (
            "fr",
            f"Lien web |nom1=Voss |prénom1=Ada |titre=Ferry sinks |url={URL} |site=Harbour Post"
            " |date=3 mai 2026 |consulté le=9 juin 2026 |langue=en",
        ),
        (
            "es",
            f"Cita noticia |apellidos=Voss |nombre=Ada |título=Ferry sinks |url={URL}"
            " |periódico=Harbour Post |fecha=3 de mayo de 2026 |fechaacceso=9 de junio de 2026"
            " |idioma=en",
        ),
        (
            "sco",
            f"Cite news |last=Voss |first=Ada |title=Ferry sinks |url={URL} |work=Harbour Post"
            " |date=2026-05-03 |access-date=2026-06-09 |language=en",
        ),
    ],
)
def test_each_wiki_gets_its_own_template(wiki, template):
    assert cite(citation(), wiki=wiki).wikitext == "<ref>{{" + template + "}}</ref>"


@pytest.mark.parametrize(
    ("name", "lang", "author"),
    [
        ("Jan van der Berg", "nl", "van der Berg, Jan"),
        ("Mary Ann Reed", "en", "Reed, Mary Ann"),
        ("Tom Reed, Jr.", "en", "Reed, Tom Jr."),
        ("José Ortega y Gasset", "es", "Ortega y Gasset, José"),
        ("Ana María Ruiz Soler", "es", "Ruiz Soler, Ana María"),
        ("김하나", "ko", "김하나"),
    ],
)
def test_family_names(name, lang, author):
    assert citation(authors=[name], lang=lang).authors == [author]


def test_several_authors_an_agency_and_the_newsroom():
    fields = citation(authors=["Ada Voss", "Jan de Vries", "AFP", "Harbour Post", "Post Staff"])
    english = parameters(cite(fields, wiki="en").wikitext)
    assert (english["last2"], english["first2"], english["agency"]) == ("de Vries", "Jan", "AFP")
    assert len(fields.authors) == 2
    assert parameters(cite(fields, wiki="nl").wikitext)["auteur"] == "Ada Voss, Jan de Vries"


def test_pasted_text_leaves_a_title_to_fill_in():
    pasted = Citation.of(Article(lang="en", text="It sank.\n"), accessed=TODAY)
    assert cite(pasted, wiki="en", wikitext=URL).wikitext == "<ref>{{Cite news |title=}}</ref>"


@pytest.mark.parametrize("field", [{"url": "javascript:alert(1)"}, {"lang": "en}}"}])
def test_an_edited_field_is_checked(field):
    with pytest.raises(ValidationError):
        Citation(accessed=TODAY, **field)


@pytest.mark.parametrize(
    ("wiki", "wikitext", "date"),
    [
        ("en", "{{Use mdy dates|date=May 2020}} {{cite web|date=1 June 2020}}", "May 3, 2026"),
        ("en", "{{use DMY dates}} {{cite web|date=June 1, 2020}}", "3 May 2026"),
        ("en", "<!-- {{Use mdy dates}} -->", "3 May 2026"),
        ("en", "On 1 June 2020. {{cite web | date = June 1, 2020}}", "May 3, 2026"),
        ("en", "It opened on June 1, 2020.", "May 3, 2026"),
        ("en", "{{cite web|date=2020-06-01|access-date=1 June 2020}}", "2026-05-03"),
        ("nl", "{{Citeer web|datum=2020-06-01}}", "2026-05-03"),
        ("fr", "{{Lien web|date=1er août 2020}} 2020-06-01", "3 mai 2026"),
        ("de", "Am 1. Juni 2020", "2026-05-03"),
    ],
)
def test_dates_follow_the_page(wiki, wikitext, date):
    assert f"={date} |" in cite(citation(), wiki=wiki, wikitext=wikitext).wikitext


@pytest.mark.parametrize(
    ("wikitext", "reused"),
    [
        (f'<ref name="post"/><ref name="post">{{{{cite web|url={URL}}}}}</ref>', 'name="post"'),
        ("<REF NAME = post>[http://www.post.example/ferry/?fbclid=1 Ferry]</REF>", "name=post"),
        (f"<ref group=n name='a \"b\"'>See {URL}.</ref>", "group=n name='a \"b\"'"),
        (f"<ref>{URL}</ref><ref name=w>https://web.archive.org/web/2026/{URL}</ref>", "name=w"),
    ],
)
def test_a_named_reference_to_the_link_is_reused(wikitext, reused):
    reference = cite(citation(), wiki="en", wikitext=wikitext)
    assert (reference.wikitext, reference.is_reused) == (f"<ref {reused} />", True)


def test_an_unnamed_reference_is_reported_but_cannot_be_reused():
    reference = cite(citation(), wiki="en", wikitext=f"<ref name=a>x</ref><ref>{URL}</ref>")
    assert (reference.is_cited, reference.is_reused) == (True, False)


@pytest.mark.parametrize(
    "wikitext", [f"{URL}-inquiry", f"{URL}?page=2", f"<!-- {URL} -->", f"<nowiki>{URL}</nowiki>"]
)
def test_other_links_are_not_the_story(wikitext):
    assert not cites_link(f"<ref name=a>{wikitext}</ref>", URL)


def test_a_page_cites_a_link_that_had_to_be_escaped():
    url = f"{URL}?ids=1|2&name=o'neil"
    assert cites_link(cite(citation(url=url), wiki="en").wikitext, url)


@pytest.mark.parametrize(
    ("url", "cited"),
    [
        (f"https://archive.ph/2026.05.03-101010/{URL}", URL),
        (f"https://www.archive.is/o/abc/https://archive.md/newest/{URL}", URL),
        ("https://archive.today/AbC12", ""),
        (f"https://web.archive.org/web/2026/{URL}", f"https://web.archive.org/web/2026/{URL}"),
    ],
)
def test_archive_today_is_never_cited(url, cited):
    assert citation(url=url).url == Citation(url=url, accessed=TODAY).url == cited


HOSTILE = [
    *["}}</ref>{{Delete}}", "a|url=https://evil.example", "[[Category:Spam]]", "<!-- open", "~~~~"],
    *["''a'' '''b'''", "<b>x</b><nowiki>", "__NOINDEX__", "&amp; &#124;", "{{{1}}} {{!}}", "-{a}-"],
    *["https://evil.example", "[//evil.example x]", "ISBN 978-0-306-40615-7", "* a", "== a =="],
    *["----", "{|", "a\n\n b", "mailto:a@evil.example", "'", "RFC 1", "; a : b"],
]
hostile_text = st.lists(st.sampled_from(HOSTILE) | st.text(), min_size=1).map("".join)


@given(hostile_text, st.sampled_from(["en", "nl", "de", "fr", "es"]))
def test_hostile_fields_add_no_markup(text, wiki):
    path = re.sub(r"[^!-~]", "", text)
    fields = Citation(url=f"{URL}/{path}", title=text, work=text, authors=[text], accessed=TODAY)
    values = [
        value.replace("{{!}}", "|")
        for value in parameters(cite(fields, wiki=wiki).wikitext).values()
    ]
    parsed = [mwparserfromhell.parse(value) for value in values]
    assert fields.title in [code.strip_code(collapse=False) for code in parsed]
    kinds = [type(node).__name__ for code in parsed for node in code.nodes]
    assert set(kinds) <= {"Text", "HTMLEntity", "ExternalLink"}
    assert kinds.count("ExternalLink") == 1


def test_hostile_fields_stay_text_on_a_real_wiki(mediawiki):
    mediawiki.edit("Template:Cite news", "{{{last}}}¦[{{{url}}} {{{title}}}]¦''{{{work}}}''")
    citations = [
        Citation(
            url=f"{URL}/{text.replace(' ', '').replace(chr(10), '')}x",
            title=text,
            work=text,
            authors=[f"{text}, Ada"],
            accessed=TODAY,
        )
        for text in HOSTILE
    ]
    wikitext = "".join(cite(fields, wiki="en").wikitext for fields in citations) + "<references/>"
    page = mediawiki.act(
        "parse",
        text=wikitext,
        title="Ferry",
        pst=1,
        prop="text|categories|links|properties|templates",
    )
    notes = lxml.html.fromstring(page["text"]).find_class("reference-text")
    for fields, note in zip(citations, notes, strict=True):
        shown = note.text_content().replace("\u00a0", " ").strip()
        assert shown == "¦".join([fields.title] * 3)
        assert [element.tag for element in note.iterdescendants()] == ["a", "i"]
        assert cites_link(note.find("a").get("href"), fields.url)
    assert not any(page[kind] for kind in ("categories", "links", "properties"))
    assert [template["title"] for template in page["templates"]] == ["Template:Cite news"]
