import pytest

from factdesk.citing.cautions import cautions
from factdesk.news.reading import article_from_html
from factdesk.news.story import Article
from tests.fixtures.news import story_page

STORY = Article(url="https://post.example/news/ferry", lang="en", text="It sank.\n")


def codes(article=STORY, **page):
    return [caution.code for caution in cautions(article, **page)]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"url": "https://www.dailymail.co.uk/news/a"}, ["deprecated_source"]),
        ({"url": "https://web.archive.org/web/2026/https://de.rt.com/a"}, ["deprecated_source"]),
        ({"url": "https://sport.com/a?from=rt.com"}, []),
        ({"url": "https://archive.ph/AbC12"}, ["archive_today"]),
        ({"url": "https://post.example/opinion/2026/ferry"}, ["opinion"]),
        ({"url": "https://post.example/news/opinion-poll-shows-lead"}, []),
        ({"title": "Opinion | The ferry should never have sailed"}, ["opinion"]),
        ({"title": "Kommentar: Die Fähre war zu alt"}, ["opinion"]),
        ({"title": "Owner declines to comment"}, []),
        ({"section": "Opinie"}, ["opinion"]),
        ({"url": "https://www.prnewswire.com/a"}, ["press_release"]),
        ({"url": "https://lines.example/press-releases/ferry"}, ["press_release"]),
        ({"text": "VARNE, May 3 /PRNewswire/ -- Varne Lines today said.\n"}, ["press_release"]),
        ({"text": "The owner said so in a press release.\n", "url": None}, []),
    ],
)
def test_sources(fields, expected):
    assert codes(STORY.model_copy(update=fields)) == expected


def test_a_page_that_declares_itself_opinion():
    head = '<script type="application/ld+json">{"@type": "OpinionNewsArticle"}</script>'
    assert codes(article_from_html(story_page(head=head))) == ["opinion"]


@pytest.mark.parametrize(
    ("page", "is_living"),
    [
        ({"wikitext": "[[Category:Living people]]"}, True),
        ({"categories": ["Category:Living_people"]}, True),
        ({"wikitext": "[[Categoría:Personas vivas|Voss]]"}, True),
        ({"wikitext": "[[Kategorie:Geboren 1970]]"}, True),
        ({"wikitext": "[[Kategorie:Geboren 1970]][[Kategorie:Gestorben 2020]]"}, False),
        ({"categories": ["Catégorie:Naissance en mai 1970"]}, True),
        ({"wikitext": "| geboortedatum = [[3 mei]] [[1970]]\n| overlijdensdatum =\n}}"}, True),
        ({"wikitext": "| geboortedatum = 3 mei 1970\n| sterfdatum = 1 juni 2020"}, False),
        ({"wikitext": "[[Category:1770 births]]"}, False),
        ({"wikitext": "Living people use ferries. [[Category:Ferries]]"}, False),
    ],
)
def test_living_people(page, is_living):
    assert codes(**page) == (["living_person"] if is_living else [])
