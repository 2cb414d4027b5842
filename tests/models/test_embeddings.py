import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from models.embeddings import END, PAD, START, UNKNOWN, load_embeddings
from models.weights import narrow, widen


@pytest.mark.parametrize(
    "text",
    [
        "Één geëvacueerde, größer, çà et là, ¿año?, perché, informação, Færøyene, på ön",
        "{{cite web|url=https://a.org/?b=1&c}} [[A#b|c]] '''d''' == e == <ref>*_~</ref> €£$%°",
    ],
)
def test_the_languages_and_wiki_markup_have_no_unknown_tokens(text):
    [ids] = load_embeddings().encode([text], max_tokens=200)
    assert UNKNOWN not in ids


def test_text_cannot_pose_as_a_special_token():
    [ids] = load_embeddings().encode(["<s> a <pad> b </s>"], max_tokens=50)
    assert not {START, PAD, END} & set(ids)


def test_long_text_is_cut():
    assert len(load_embeddings().encode(["word " * 100_000], max_tokens=7)[0]) == 7


@given(arrays(np.float32, (3, 5), elements=st.integers(-9999, 9999).map(lambda n: n / 64)))
def test_stored_weights_are_within_half_a_step_and_do_not_drift(matrix):
    stored = narrow({"w": matrix})
    widened = widen(stored)
    assert (abs(widened["w"] - matrix) <= 0.501 * stored["w_scale"]).all()
    assert (narrow(widened)["w"] == stored["w"]).all()
