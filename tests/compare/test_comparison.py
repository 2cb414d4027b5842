"""Whole comparisons, with the shipped judge."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factdesk.compare.grouping import group_facts
from factdesk.news.story import Article, Sentence, Story
from factdesk.wiki.history import Page
from models.judge.model import Judge

PAGE = Page(title="Eastmere Lido", lang="en")
WIKITEXT = (Path(__file__).parent / "pool.wiki").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def judge():
    return Judge.load(device="cpu")


def compare(judge, texts, *, lang="en", wikitext=WIKITEXT, score=0.6):
    article = Article(lang=lang, text="\n".join(texts))
    grade = int(score > 0.5)
    sentences = [
        Sentence(
            text=text, start=0, end=0, score=score, highlighted=grade, grade=grade, hedged=False
        )
        for text in texts
    ]
    matches = judge.compare(article, sentences, PAGE, wikitext)
    for sentence, match in zip(sentences, matches, strict=True):
        sentence.match = match
    return Story(source="-", article=article, sentences=sentences, model="")


@pytest.mark.parametrize(
    ("lang", "text", "status", "shown"),
    [
        ("en", "The lido has room for about 20,000 people.", "stated", "19,870"),
        ("en", "The pool is 50 metres long.", "stated", "165 ft"),
        ("en", "Ravi Shah won the Midnight Mile in 2016.", "stated", "Ravi Shah"),
        ("en", "It has been a listed building since 2003.", "stated", "since 2003"),
        ("en", "The pool is now owned by the Corvex Trust.", "conflict", "Bramley Group"),
        ("en", "The diving tower was lost to a storm in 1992.", "conflict", "1987"),
        ("en", "The lido had 60,000 visitors in the 2018–19 season.", "conflict", "84,000"),
        ("en", "The lido had 60,000 visitors in the 2019–20 season.", "new", None),
        ("en", "A sauna will be added at a cost of £300,000.", "new", None),
        ("nl", "Het zwembad is ontworpen door Mira Lindqvist.", "stated", "Mira Lindqvist"),
        ("nl", "Het zwembad ging in 1952 open.", "conflict", "1936"),
        ("de", "Das Freibad wurde 1952 eröffnet.", "conflict", "1936"),
    ],
)
def test_status_and_passage(judge, lang, text, status, shown):
    match = compare(judge, [text], lang=lang).sentences[0].match
    assert match.status == status
    assert shown in match.page_text if shown else match.page_text is None


def test_a_conflict_says_where_to_edit_and_what_differs(judge):
    text = "The diving tower was lost to a storm in 1992."
    match = compare(judge, [text]).sentences[0].match
    assert (match.section, match.section_number, match.sourcing) == ("History", 1, "tagged")
    assert [text[start:end] for start, end in match.sentence_spans] == ["1992"]
    assert [match.page_text[start:end] for start, end in match.page_spans] == ["1987"]


def test_colour_gets_no_match(judge):
    story = compare(judge, ["What a lovely day for it."], score=0.001)
    assert story.sentences[0].match is None


def test_every_fact_is_new_to_an_empty_page(judge):
    match = compare(judge, ["It opened in 1936."], wikitext="").sentences[0].match
    assert (match.status, match.section_number) == ("new", 0)


def test_groups_the_outlets_that_report_one_fact(judge):
    stories = [
        compare(
            judge,
            [
                "A sauna will be added at a cost of £300,000.",
                "The pool is now owned by the Corvex Trust.",
            ],
        ),
        compare(judge, ["The lido is to get a £300,000 sauna."]),
        compare(judge, ["A sauna will be added at a cost of £450,000."]),
    ]
    facts = group_facts(stories, judge)
    assert [fact.supporters for fact in facts] == [[(0, 1)], [(0, 0), (1, 0)], [(2, 0)]]
    assert group_facts([], judge) == []


@settings(max_examples=25)
@given(st.lists(st.text() | st.sampled_from(WIKITEXT.splitlines()), max_size=3), st.text())
def test_any_text_gets_one_answer_a_sentence_with_spans_inside_it(judge, texts, extra):
    story = compare(judge, texts, wikitext=f"It opened in 1936. {extra}")
    for sentence in story.sentences:
        match = sentence.match
        assert all(0 <= a < b <= len(sentence.text) for a, b in match.sentence_spans)
        assert all(0 <= a < b <= len(match.page_text) for a, b in match.page_spans)
