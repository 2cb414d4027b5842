import json

import numpy as np
import pytest
import safetensors.numpy
import torch
from click.testing import CliRunner

from app.cli.main import main
from factdesk.errors import InvalidInputError
from models.embeddings import PAD
from models.encoder import Encoder
from models.pretrained import ENCODER_FILE
from models.scorer.config import Config
from models.scorer.metrics import choose_thresholds, measure, pair_up
from models.scorer.model import Scorer
from models.scorer.network import HighwayCNN
from models.scorer.rows import StoryRow
from models.scorer.sets import KnownStories
from models.torch_runner import get_weights
from models.weights import narrow
from tests.models.stories import NEWS, STORIES

GRADES = [0, 2, 0, 0]


def test_the_scores_of_a_worked_example():
    rows = [
        StoryRow(sentences=list("abcd"), grades=[2, 1, 0, None]),
        StoryRow(sentences=list("ab"), labels=[0, 1]),
        StoryRow(sentences=list("a"), grades=[0]),
    ]
    stories = pair_up(rows, [[0.9, 0.2, 0.4, 1], [0.5, 0.5], [0.1]])
    assert measure(stories, (0.3, 0.6)).scores == pytest.approx(
        {
            "top_is_fact": 1 / 2,
            "pairs_in_order": (2 / 3 + 1 / 2) / 2,
            "highlight_f1": 4 / 7,
            "grade_2_highlighted": 1,
        }
    )


def test_thresholds_fall_between_the_grades():
    stories = pair_up([StoryRow(sentences=list("abc"), grades=[0, 1, 2])], [[0.2, 0.5, 0.8]])
    highlight, news = choose_thresholds(stories)
    assert 0.2 < highlight <= 0.5 < news <= 0.8


def test_a_story_is_known_in_another_set_but_a_shared_footer_is_not_enough():
    def sentences(word):
        return [f"{number}: " + f"{word} and more " * 10 for number in range(10)]

    known = KnownStories([StoryRow(sentences=sentences("ferry"))])
    assert StoryRow(sentences=[text.upper() for text in sentences("ferry")[2:6]]) in known
    assert StoryRow(sentences=[*sentences("train"), sentences("ferry")[9]]) not in known


@pytest.mark.parametrize("widths", [(2, 3, 4), (2, 2, 3, 4, 4)])
def test_the_papers_convolutions_are_real_ones_that_ignore_padding(widths):
    cnn = HighwayCNN(6, Config(widths=widths, gate=False, bottleneck=0, filters=4))
    states, ids = torch.randn(1, 9, 6), torch.tensor([[5] * 7 + [PAD] * 2])
    expected = [
        torch.conv1d(
            torch.nn.functional.pad(states[:, :7].mT, (0, width - 1)),
            layer.weight.unflatten(1, (width, 6)).mT,
            layer.bias,
        )
        for width, layer in zip(widths, cnn.convolutions, strict=True)
    ]
    torch.testing.assert_close(cnn(states, ids != PAD), torch.cat(expected, 1).relu().amax(2))


def test_train_distils_a_version_that_serves(tmp_path):
    (tmp_path / "labelled").mkdir()
    graded = [{"sentences": story, "grades": GRADES, "title": "Bank"} for story in STORIES.values()]
    sets = {
        "graded.train": graded[1:],
        "graded.dev": graded[:1],
        "other.train": [{"sentences": ["Es regnet.", "Die Fähre sank 1923."], "lang": "de"}],
    }
    for name, rows in sets.items():
        (tmp_path / f"labelled/articles-{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    safetensors.numpy.save_file(narrow(get_weights(Encoder(1))), tmp_path / ENCODER_FILE)
    small = ["network.layers=1", "network.feed_forward=32", "epochs=15", "swapped_share=0"]
    changes = [f"--set={stage}.{change}" for stage in ("teacher", "student") for change in small]
    folders = [str(tmp_path), f"--base={tmp_path}", f"--out={tmp_path / 'out'}"]

    result = CliRunner().invoke(main, ["train", "scorer", *folders, "--set=teachers=1", *changes])

    assert "student 30/30" in result.stderr, result.output
    scorer = Scorer.load(tmp_path / "out")
    assert scorer.manifest.data == {"articles-graded": 6, "articles-other": 1}
    assert "highlight_f1" in scorer.manifest.scores["articles-graded.dev"]
    assert np.argmax([result.score for result in scorer.score([STORIES["de"]])[0]]) == NEWS
    assert not (tmp_path / "out/checkpoints").exists()


@pytest.mark.parametrize(
    ("change", "reason"), [("epoch=2", "epoch is none of seed"), ("seed=soon", "valid integer")]
)
def test_train_names_a_bad_setting(tmp_path, change, reason):
    arguments = ["train", "scorer", str(tmp_path), f"--out={tmp_path}", "--set", change]
    assert reason in CliRunner().invoke(main, arguments).stderr


def test_retraining_learns_new_labels_and_keeps_the_old_answers(tmp_path):
    quotations = [
        StoryRow(sentences=story, grades=[None, None, 1, None]) for story in STORIES.values()
    ]
    Scorer.retrain(None, quotations, [], tmp_path, lambda _: None)
    retrained = Scorer.load(tmp_path)
    assert retrained.name != Scorer.load().name
    for results in retrained.score(list(STORIES.values())):
        assert [result.grade > 0 for result in results] == [False, True, True, False]


def test_retraining_needs_a_label(tmp_path):
    with pytest.raises(InvalidInputError, match="No sentence has a grade"):
        Scorer.retrain(None, [StoryRow(sentences=["a"], grades=[None])], [], tmp_path, print)
