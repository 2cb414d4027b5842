import datetime as dt
import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.extraction import load_pages, read_with_factdesk, score
from factdesk.news.errors import UnreadableStoryError
from factdesk.news.reading import article_from_html
from tests.fixtures.news import PARAGRAPHS, story_page
from tests.support import SHARED_DATA, needs_data

URL = "https://harbourpost.example/news/ferry"
EXTRA = "Divers reached the wreck on Monday and found that its bow door had been torn away."


def declaring(**properties):
    record = json.dumps({"@type": "NewsArticle"} | properties)
    return f'<script type="application/ld+json">{record}</script>'


def meta(name, content):
    return f'<meta property="{name}" content="{content}">'


def read(*paragraphs, **parts):
    return article_from_html(story_page(*paragraphs, **parts), url=URL)


@pytest.mark.parametrize(
    ("byline", "authors"),
    [
        ("By Ada Voss, Updated 14:05 GMT, 3 May 2026", ["Ada Voss"]),
        ("By Ada Voss Updated 14:05 GMT", ["Ada Voss"]),
        ("Ada Voss, Harbour Post", ["Ada Voss"]),
        ("By ADA VOSS and Jan de Vries in Port Ellery", ["Ada Voss", "Jan de Vries"]),
        ("Ada Voss, Chief Political Correspondent", ["Ada Voss"]),
        ("Ada Voss Staff Writer | May 3, 2026", ["Ada Voss"]),
        ("Door Ada Voss en Jan van der Berg", ["Ada Voss", "Jan van der Berg"]),
        ("Por Ana Ruiz y José Ortega y Gasset", ["Ana Ruiz", "José Ortega y Gasset"]),
        ('<a rel="author">Ada Voss</a><a rel="author">Tom O’Neil</a>', ["Ada Voss", "Tom O’Neil"]),
        ("By Reuters", ["Reuters"]),
        ("Harbour Post", []),
    ],
)
def test_bylines(byline, authors):
    article = read(top=f'<p class="byline">{byline}</p>')
    assert (article.authors, article.publisher) == (authors, "Harbour Post")
    assert article.text.splitlines() == PARAGRAPHS


@pytest.mark.parametrize("declared", ["webdesk01", "admin", "Web Desk", "Harbour Post", "Ada Voss"])
def test_a_visible_byline_outranks_an_account_or_the_outlet(declared):
    article = read(head=declaring(author={"name": declared}), top="<div>By Ada Voss</div>")
    assert (article.authors, article.text.splitlines()) == (["Ada Voss"], PARAGRAPHS)


def test_an_account_is_never_the_author():
    assert read(head=declaring(author="webdesk01")).authors == []


def test_authors_in_structured_data():
    person = {"@type": "Person", "@id": "#ada", "name": "Ada Voss"}
    story = {
        "@type": "NewsArticle",
        "author": [{"@id": "#ada"}, {"givenName": "Tom", "familyName": "Reed"}],
    }
    head = f'<script type="application/ld+json">{json.dumps({"@graph": [person, story]})};</script>'
    assert read(head=head).authors == ["Ada Voss", "Tom Reed"]


def test_a_sentence_that_starts_with_by_is_no_byline():
    opening = "By Monday, Varne Lines had stopped all crossings."
    article = read([opening, *PARAGRAPHS])
    assert article.authors == []
    assert article.text.startswith(opening)


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("<title>Ferry sinks - Harbour Post</title>", "Ferry sinks"),
        ("<title>Harbour Post | Ferry sinks</title>", "Ferry sinks"),
        ("<title>Ferry sinks | World news | The Harbour Post</title>", "Ferry sinks"),
        ("<title>Ferry sinks - two dead</title>", "Ferry sinks - two dead"),
        (meta("og:title", "Varne Lines&amp;#39; ferry sinks"), "Varne Lines' ferry sinks"),
        (
            meta("og:title", "Ferry sinks off…") + "<h1>Ferry sinks off Varne</h1>",
            "Ferry sinks off Varne",
        ),
        ("<title>Harbour Post</title><h1>Ferry sinks</h1>", "Ferry sinks"),
        ("<title>Ferry sinks</title><h1>Harbour Post</h1>", "Ferry sinks"),
    ],
)
def test_titles(head, title):
    page = head + "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
    assert article_from_html(page, url=URL).title == title


def test_the_outlet_is_left_out_of_the_title_of_a_page_without_an_address():
    article = article_from_html(f"<title>Ferry sinks - Harbour Post</title><p>{EXTRA}")
    assert (article.title, article.publisher) == ("Ferry sinks", "Harbour Post")


@pytest.mark.parametrize(
    "parts",
    [
        {"head": meta("article:published_time", "2026-05-03T23:30:00-05:00")},
        {"head": declaring(datePublished="2026-05-03T00:30:00+0900", dateModified="2026-06-01")},
        {
            "head": declaring(datePublished="2026-05-04T04:30:00Z"),
            "top": '<time datetime="2026-05-03T23:30:00-05:00"></time>',
        },
        {"top": '<time datetime="2026-05-03T23:30:00-05:00">Sunday</time>'},
        {"head": declaring(datePublished="0001-01-01"), "top": '<p class="date">3 May 2026</p>'},
    ],
)
def test_the_date_is_the_outlets_own_day_of_publication(parts):
    assert read(**parts).date == dt.date(2026, 5, 3)


def test_a_copyright_year_is_no_date():
    assert read(bottom="<p>© 2021 Harbour Post</p>").date is None


@pytest.mark.parametrize(
    "html",
    [
        "<div>It sank at noon.</div><div>Two were hurt.</div>",
        "<body><article>It sank at noon.<br>Two were hurt.</article></body>",
        "<p>It s<b>ank</b> at&nbsp;no&shy;on.<!-- x --></p></body></html><p>Two were hurt.</p>",
    ],
)
def test_each_block_is_a_paragraph(html):
    assert article_from_html(html).text == "It sank at noon.\nTwo were hurt.\n"


@pytest.mark.parametrize(
    "furniture",
    [
        f"<figure><img src=a><figcaption>{EXTRA}</figcaption></figure>",
        f'<div class="relatedStories"><p>{EXTRA}</p></div>',
        f'<p style="display: none">{EXTRA}</p>',
        '<p><b>Read more:</b> <a href="/a">Storm closes the harbour for a second day</a></p>',
        '<ul><li><a href="/a">Storm closes the harbour for a second day</a></li></ul>',
        "<p>Sign up for our morning briefing, with all of the day's news from the harbour.</p>",
        "<p>Advertisement</p>",
    ],
)
def test_furniture_is_left_out(furniture):
    assert read(top=furniture, bottom=furniture).text.splitlines() == PARAGRAPHS


def test_a_pull_quote_keeps_its_own_place():
    quote = PARAGRAPHS[1]
    assert read(bottom=f"<blockquote>{quote}</blockquote>").text.splitlines() == [
        *PARAGRAPHS,
        quote,
    ]


def test_a_story_that_is_there_twice_is_read_once():
    assert read(PARAGRAPHS * 2).text.splitlines() == PARAGRAPHS


def test_a_story_in_a_wrapper_with_a_misleading_name_is_kept():
    body = "".join(f'<div class="share-wrapper"><p>{text}</p></div>' for text in PARAGRAPHS)
    assert read([], top=body).text.splitlines() == PARAGRAPHS


def test_a_standfirst_opens_the_story():
    body = "".join(f"<p>{text}</p>" for text in PARAGRAPHS)
    top = (
        f'<header><p class="standfirst">{EXTRA}</p></header><div class="article-body">{body}</div>'
    )
    assert read([], top=top).text.splitlines() == [EXTRA, *PARAGRAPHS]


def test_a_script_built_page_is_read_from_its_structured_data():
    page = declaring(articleBody="\n".join(PARAGRAPHS)) + '<div id="app"></div>'
    assert article_from_html(page).text.splitlines() == PARAGRAPHS


CARDS = [
    f'<article><h2><a href="/{number}">Story number {number} of the day</a></h2><p>{text}</article>'
    for number, text in enumerate(PARAGRAPHS)
]
CONSENT = """<h1>Before you continue</h1><p>We and our 812 partners store and access information
    on your device, such as cookies, to offer personalised advertising and to measure audiences.
    <p>You can withdraw your consent at any time in the privacy settings.<button>Accept</button>"""


@pytest.mark.parametrize(
    ("page", "code"),
    [
        ("<html><body>We value your privacy. Accept all</body></html>", "consent_wall"),
        ("<h1>We value your privacy</h1><button>Accept all</button>", "consent_wall"),
        (CONSENT, "consent_wall"),
        (story_page([], top=f'<div class="cookie-modal">{CONSENT}</div>'), "consent_wall"),
        ("<p>Wij gebruiken cookies om je advertenties op maat te tonen.", "consent_wall"),
        (story_page([EXTRA, "Subscribe to continue reading."]), "paywall"),
        (
            story_page([EXTRA], bottom="<aside>This article is for subscribers only</aside>"),
            "paywall",
        ),
        (story_page([EXTRA, "Dit artikel is exclusief voor abonnees."]), "paywall"),
        (story_page([EXTRA], head=declaring(isAccessibleForFree=False)), "paywall"),
        (f"<title>Harbour Post</title><h1>Harbour Post</h1>{''.join(CARDS)}", "front_page"),
        (f"<h1>The latest news from the harbour</h1>{''.join(CARDS)}", "front_page"),
        (
            "".join(f'<li><a href="/{n}">Headline number {n} today</a>' for n in range(9)),
            "front_page",
        ),
        ('<div id="root"></div><script src="app.js"></script>', "script_only"),
        ("<noscript>You need to enable JavaScript to run this app.</noscript>", "script_only"),
        ('<title>Harbour Post</title><div id="app">Loading…</div><script></script>', "script_only"),
        (
            "<title>Just a moment...</title><p>Enable JavaScript and cookies to continue",
            "bot_check",
        ),
        (story_page(["Try the search box, or go home."], title="Page not found"), "not_found"),
        (story_page([]), "no_story"),
        ("", "no_story"),
    ],
    ids=lambda value: f"{zlib.crc32(value.encode()):x}" if "<" in value else value,
)
def test_what_stands_in_for_a_story_is_refused(page, code):
    with pytest.raises(UnreadableStoryError) as caught:
        article_from_html(page)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "parts",
    [
        {"paragraphs": [EXTRA]},
        {"bottom": f'<div class="cookie-banner">{CONSENT.replace("h1", "h2")}</div>'},
        {"paragraphs": [EXTRA], "bottom": f'</article><div id="consent">{CONSENT}</div>'},
        {"paragraphs": [EXTRA], "bottom": f"</article><aside>{''.join(CARDS)}</aside>"},
        {"bottom": "<noscript>Please enable JavaScript to view the comments.</noscript>"},
        {"paragraphs": [EXTRA], "bottom": "<footer>Already a subscriber? Log in</footer>"},
        {"paragraphs": PARAGRAPHS, "head": declaring(isAccessibleForFree="False")},
        {
            "paragraphs": [
                'The regulator fined sites whose cookie banners say "We value your privacy".'
            ]
        },
        {
            "paragraphs": [
                "The Harbour Post will be for subscribers only from June, its owner said."
            ]
        },
        {"title": "404 rescued from ferry"},
    ],
)
def test_a_real_story_is_not_refused(parts):
    assert read(**parts).text.splitlines() == parts.get("paragraphs", PARAGRAPHS)


PIECES = [
    *(
        f"<{tag}>"
        for tag in "p /p div /div h1 table tr td li br title script nav html frameset".split()
    ),
    *['<a href="/">', "</a>", '<div class="byline">', "By Ada Voss", EXTRA, "&#0;", "&#1;", "\x0b"],
    *[
        "<!--",
        "<?x?>",
        "<o:p>",
        '<a \x01="&#2;" {=b>',
        "\ud800",
        declaring(author=[[1]], headline={}),
    ],
]


@given(st.lists(st.sampled_from(PIECES) | st.text(), max_size=20).map("".join))
def test_any_markup_gives_a_story_or_a_reason(html):
    with suppress(UnreadableStoryError):
        article = article_from_html(html)
        assert article.text.endswith("\n")
        assert article.model_dump_json()


@needs_data
def test_quality_on_real_pages_does_not_fall():
    found = score(read_with_factdesk, [page for page in load_pages(SHARED_DATA) if page.held_out])
    assert found.body_f1 >= 0.955
    assert found.title >= 0.85
    assert found.date >= 0.95
    assert found.authors >= 0.85
    assert found.refused <= 1


@pytest.mark.parametrize(
    "remains",
    ["20 February 2026", "Comments do not reflect our views, and may be removed without notice."],
)
def test_what_scripts_leave_of_a_page_is_no_story(remains):
    head = declaring() + meta("og:description", PARAGRAPHS[0])
    with pytest.raises(UnreadableStoryError, match="JavaScript"):
        read([remains], head=head)


def test_a_story_need_not_repeat_its_title_or_summary():
    head = declaring() + meta("description", "Daily updates by Quay Media.")
    assert read(head=head, title="Black day").text.splitlines() == PARAGRAPHS
