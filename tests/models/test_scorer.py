import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cli.main import main
from factdesk import limits
from models.embeddings import SHIPPED
from models.rows import read_rows
from models.scorer.model import Scorer, UnsupportedLanguageError
from models.scorer.rows import StoryRow
from models.torch_runner import TorchRunner
from models.versions import read_version
from tests.models.stories import NEWS, STORIES
from tests.support import SHARED_DATA, needs_data

NOTHING_TO_ADD = [
    [
        "Here is how to get the most out of your weekend.",
        "Start with a long walk, and leave your phone at home.",
        "I always find that a bowl of soup helps.",
        "What do you think?",
    ],
    [
        "Morgen wordt het wisselvallig weer.",
        "In de middag kan er een bui vallen, dus neem een paraplu mee.",
        "Later in de week wordt het misschien wat warmer.",
    ],
    [
        "Zuerst die Zwiebeln schälen und fein würfeln.",
        "Dann etwa 10 Minuten bei mittlerer Hitze anbraten.",
        "Mit Salz und Pfeffer abschmecken.",
    ],
    ["Thanks for reading!"],
]
FLOORS = {
    "articles-graded": {
        "top_is_fact": 0.85,
        "pairs_in_order": 0.88,
        "highlight_f1": 0.70,
        "grade_2_highlighted": 0.92,
    },
    "articles-wice": {"top_is_fact": 0.40},
    "articles-dutch": {"pairs_in_order": 0.94},
}


@pytest.fixture(scope="module")
def scorer():
    return Scorer.load(device="cpu")


def scores(stories):
    return np.array([result.score for story in stories for result in story])


@pytest.mark.parametrize("lang", STORIES)
def test_only_the_news_is_highlighted(scorer, lang):
    scorer.check_language(lang)
    [results] = scorer.score([STORIES[lang]])
    assert [index for index, result in enumerate(results) if result.grade] == [NEWS]


@pytest.mark.parametrize("before", [[], ["Harbour Bank gets a new boss"]])
def test_the_news_is_found_alone_and_under_a_headline(scorer, before):
    [results] = scorer.score([[*before, STORIES["en"][NEWS]]])
    assert results[-1].grade == 2


@pytest.mark.parametrize("story", NOTHING_TO_ADD)
def test_a_story_with_nothing_for_an_encyclopedia_gets_no_highlights(scorer, story):
    assert not any(result.grade for result in scorer.score([story])[0])


def test_another_language_gets_a_message(scorer):
    scorer.check_language("pt-BR")
    with pytest.raises(UnsupportedLanguageError, match=r"in Japanese\. .* English, Dutch, German"):
        scorer.check_language("ja")


@settings(max_examples=20)
@given(st.lists(st.lists(st.text(max_size=60), max_size=4), max_size=4))
def test_a_result_does_not_depend_on_the_other_stories(scorer, stories):
    together = scorer.score(stories)
    assert [len(results) for results in together] == [len(story) for story in stories]
    alone = [scorer.score([story])[0] for story in stories]
    np.testing.assert_allclose(scores(together), scores(alone), atol=0.01)


def test_threads_can_share_a_scorer(scorer):
    stories = [[story] for story in STORIES.values()] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(scorer.score, stories)) == list(map(scorer.score, stories))


def test_a_fact_at_the_end_of_the_longest_story_is_found(scorer):
    [results] = scorer.score([["Yes."] * (limits.STORY_SENTENCES - 1) + [STORIES["en"][NEWS]]])
    assert results[-1].grade > 0
    assert not any(result.grade for result in results[:-1])


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_torch_agrees_with_the_int8_export(scorer, device):
    pytest.importorskip("onnxruntime")
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("this machine has no GPU")
    version = read_version(SHIPPED / "scorer", "scorer")
    with_torch = Scorer(version.manifest, TorchRunner(version, device))
    stories = [*STORIES.values(), *NOTHING_TO_ADD]
    np.testing.assert_allclose(
        scores(with_torch.score(stories)), scores(scorer.score(stories)), atol=0.02
    )


def test_predict_prints_a_line_for_each_row():
    rows = [{"sentences": STORIES["nl"]}, {"sentences": []}, {"sentences": ["猫"], "lang": "ja"}]
    result = CliRunner().invoke(main, "predict articles -", input="\n".join(map(json.dumps, rows)))
    dutch, empty, japanese = map(json.loads, result.stdout.splitlines())
    assert dutch["highlighted"] == [False, True, False, False]
    assert np.argmax(dutch["scores"]) == NEWS
    assert empty == {"scores": [], "highlighted": []}
    assert japanese["highlighted"] == [False]
    assert "Japanese" in japanese["error"]


def test_evaluate_prints_scores_and_a_confusion_matrix():
    row = json.dumps({"sentences": STORIES["en"], "grades": [None, 2, 0, 1]})
    result = json.loads(CliRunner().invoke(main, "evaluate scorer - --json", input=row).stdout)
    assert result["scores"]["highlight_f1"] == pytest.approx(2 / 3)
    assert result["confusion"]["1"] == {"0": 1, "1": 0, "2": 0}


@needs_data
@pytest.mark.parametrize("name", FLOORS)
def test_the_shipped_scorer_keeps_its_quality(scorer, name):
    rows = read_rows(SHARED_DATA / "labelled" / f"{name}.dev.jsonl.gz", StoryRow)
    found = scorer.evaluate(rows).scores
    assert {key: found[key] for key, floor in FLOORS[name].items() if found[key] < floor} == {}
