"""The steps of a comparison that need no model."""

import datetime as dt
from pathlib import Path

import pytest

from factdesk.compare.claims import resolve_references
from factdesk.compare.counterparts import Relation, counterparts
from factdesk.compare.findings import Finding, decide
from factdesk.compare.judging import Verdict
from factdesk.compare.matches import differences, to_match
from factdesk.compare.passages import read_passages
from factdesk.compare.suggestions import rank_titles, search_names
from factdesk.compare.wording import read_wording
from factdesk.news.story import Article
from factdesk.wiki.history import Page

WIKITEXT = (Path(__file__).parent / "pool.wiki").read_text(encoding="utf-8")
PASSAGES = read_passages(Page(title="Eastmere Lido", lang="en"), WIKITEXT)
SUPPORTS, REFUTES, NEUTRAL = Verdict(0.9, 0.05, 0.05), Verdict(0.02, 0.96, 0.02), Verdict(0, 0, 1)


def english(text):
    return read_wording(text, "en")


def finding(claim, words, verdict):
    passage = next(passage for passage in PASSAGES if words in passage.text)
    return Finding(english(claim), passage, english(passage.text), 0.7, verdict)


def test_fields_read_as_label_and_value_and_apparatus_is_left_out():
    texts = [passage.text for passage in PASSAGES]
    assert {"capacity: 19,870", "length: 165 ft", "Manager: Tom Okafor"} <= set(texts)
    assert "Events: Year: 2015; Event: Winter Gala; Winner: Lucia Marr" in texts
    assert not any("Lido.jpg" in text or "opening hours" in text for text in texts)


def test_each_quantity_meets_the_nearest_of_its_kind():
    claim = english("Under 8,000 cases and 318 deaths by 5 April.")
    evidence = english("It had 8,030 cases and 318 deaths on 4 April.")
    pairs = counterparts(claim.quantities, evidence.quantities)
    assert [pair.relation for pair in pairs] == [
        Relation.OUTSIDE_BOUND,
        Relation.AGREES,
        Relation.HIGHER,
    ]


@pytest.mark.parametrize(
    ("sentence", "passage", "marked"),
    [
        ("In 1936 it held 12,000.", "It held 19,870 in 1936.", (["12,000"], ["19,870"])),
        (
            "It was designed by Ada Voss.",
            "The design is by Mira Lindqvist.",
            (["Ada Voss"], ["Mira Lindqvist"]),
        ),
        ("🏊 It is 50 m long.", "165 ft", ([], [])),
    ],
)
def test_marks_the_differing_values(sentence, passage, marked):
    ours, theirs = differences(english(sentence), english(passage))
    assert ([sentence[a:b] for a, b in ours], [passage[a:b] for a, b in theirs]) == marked


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("It had 91,000 visitors in 2018–19.", "conflict"),
        ("It had 91,000 visitors in 2019–20.", "new"),
    ],
)
def test_another_seasons_figure_is_no_conflict_whatever_the_judge_says(claim, status):
    assert decide([finding(claim, "84,000", REFUTES)]).status == status


@pytest.mark.parametrize(
    ("words", "published", "expected"),
    [
        ("was built", dt.date(2020, 1, 1), ("cited", "2016-06-14", "story")),
        ("was built", dt.date(2016, 6, 13), ("cited", "2016-06-14", "page")),
        ("84,000", dt.date(2019, 5, 1), ("cited", "2019", None)),
        ("A storm", None, ("tagged", None, None)),
        ("listed building", None, ("uncited", None, None)),
    ],
)
def test_says_how_a_passage_is_sourced(words, published, expected):
    decision = decide([finding("So it is.", words, SUPPORTS)])
    match = to_match(decision, english("So it is."), PASSAGES, "en", published)
    assert (match.sourcing, match.source_date, match.newer) == expected


def test_a_sentence_with_much_of_its_own_is_not_stated_whatever_the_judge_says():
    claim = (
        "Solar panels heat the water, while engineers fitted modern pumps, sand filters, "
        "thermal covers, wind screens and automatic chlorine dosing last winter."
    )
    assert decide([finding(claim, "solar", SUPPORTS)]).status == "new"


def test_a_field_counts_as_cited_if_the_prose_cites_the_same_fact():
    claim = "It dates from 1936."
    findings = [finding(claim, "opened:", Verdict(1, 0, 0)), finding(claim, "was built", SUPPORTS)]
    assert to_match(decide(findings), english(claim), PASSAGES, "en", None).sourcing == "cited"


def test_a_new_fact_gets_a_section_of_the_body():
    near = [passage for passage in PASSAGES if passage.statement.section in ("", "Visitors")]
    decision = decide([finding("It has a café.", "solar", NEUTRAL)])
    match = to_match(decision, english("It has a café."), near, "en", None)
    assert (match.status, match.page_text) == ("new", None)
    assert (match.section, match.section_number) == ("Visitors", 2)


@pytest.mark.parametrize(
    ("subject", "is_person", "story", "last"),
    [
        ("Ada Voss", True, "Ada Voss won.|She is 31.", "She is 31."),
        ("Ada Voss", True, "Ada Voss won.|Lucia Marr came second.|She is 31.", "Lucia Marr is 31."),
        ("Ada Voss", True, "Lucia Marr lost.|Then Voss spoke.|She is 31.", "She is 31."),
        ("Ada Voss", True, "Voss won.|Tom Okafor was her coach.|She is 31.", "She is 31."),
        (
            "Corvex",
            False,
            "Corvex has hired Tom Okafor.|His pay is $2m.",
            "Tom Okafor's pay is $2m.",
        ),
        ("Corvex", False, "Corvex has hired Tom Okafor.|The firm is old.", "The firm is old."),
        (
            "Corvex",
            False,
            "Northgate United won.|Fans love Northgate United.|The club is old.",
            "Northgate United is old.",
        ),
    ],
)
def test_names_whom_a_pronoun_means_unless_it_is_the_subject(subject, is_person, story, last):
    sentences = [english(text) for text in story.split("|")]
    assert resolve_references(sentences, subject, "en", is_person=is_person)[-1].text == last


STORY = Article(
    lang="en",
    title="Voss Leaves Northgate United In Record Deal",
    publisher="Harbour Post",
    text="Ada Voss has left Northgate United for Veldhaven, the Harbour Post learnt on Monday.\n"
    "Striker Ada Voss, 24, was the club's best striker. Voss scored in March.\n"
    "Yesterday Northgate United thanked Voss, as did Tom Okafor. She left yesterday.\n",
)


def test_searches_for_the_main_names_in_full():
    names = search_names(STORY, count=10)
    assert names[:2] == ["Ada Voss", "Northgate United"]
    assert set(names[2:]) == {"Veldhaven", "Tom Okafor"}


def test_ranks_the_titles_that_the_story_names():
    found = [
        "Ada Voss (painter)",
        "Lido",
        "Veldhaven",
        "Ada Voss (striker)",
        "Northgate United F.C.",
    ]
    ranked = rank_titles(STORY, found)
    assert ranked[0] == "Ada Voss (striker)"
    assert set(found) - set(ranked) == {"Lido"}


def test_a_story_without_names_suggests_nothing():
    article = Article(lang="en", text="")
    assert (search_names(article), rank_titles(article, ["Lido"])) == ([], [])
