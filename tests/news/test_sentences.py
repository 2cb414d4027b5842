import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk import limits
from factdesk.errors import TooLargeError
from factdesk.news.hedges import is_hedged
from factdesk.news.language import READABLE_LANGUAGES
from factdesk.news.sentences import LONGEST_SENTENCE, split_sentences


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("nl", "Dr. J. de Vries zei o.a. dat ca. 3.000 mensen zijn geëvacueerd."),
        ("nl", "Het schip zonk om 14.05 uur.|'s Avonds begon de berging.|Dat zei mr. A. Bos."),
        ("nl", "Het kost ca. 5 mln. euro, t.o.v. 3 mln. in 2020.|Dat is o.a. Shell te veel."),
        (
            "en",
            "Gov. Ada Voss met U.S. Sen. John F. Reed on Jan. 5.|They left at 3 p.m. on Friday.",
        ),
        ("en", "She moved to the U.S.|He stayed in St. Louis.|It cost $3.5 million."),
        ("en", "He said: “It sank.|Two were hurt.”|Then he left."),
        ("en", '"Why?" he asked.|"Nobody knows."|(It was late.)|They left.'),
        ("en", '"Is it safe?" Voss asked.|Nobody knew.'),
        (
            "en",
            "Acme Inc. rose 3.2%.|The No. 1 seed lost 6-4.|It was plan B.|The end came in 2020.",
        ),
        ("en", "Lt. Col. Reed and Rep. Voss, D-Calif., spoke.|George W. Bush did not."),
        ("de", "Am 3. Mai sank z. B. die Fähre.|„Es ging schnell!“, sagte Dr. Voss.|Sie ging."),
        ("de", "Der 1. FC Köln verlor zum 10. Mal.|Das war im 20. Jahrhundert anders."),
        ("de", "Er sagte nichts.|»Es ist vorbei.«|Dann ging er."),
        ("fr", "« Le navire a coulé. »|M. Dupont est parti.|Pourquoi ?|Personne ne le sait."),
        ("es", "El Sr. Pérez viajó a EE. UU. ayer.|¿Por qué?|Nadie lo sabe."),
        ("it", "Il dott. Rossi è partito.|Nessuno sa perché."),
        ("pt", "O Sr. Silva saiu.|Ninguém sabe porquê."),
        ("fi", "Lautta upposi.|Kaksi loukkaantui."),
    ],
)
def test_sentences(lang, marked):
    text = marked.replace("|", " ")
    assert [text[start:end] for start, end in split_sentences(text, lang)] == marked.split("|")


def test_spans_count_code_points_and_tell_repeats_apart():
    assert split_sentences("🚢 Headline\nIt sank.\nIt sank.\n", "en") == [
        (0, 10),
        (11, 19),
        (20, 28),
    ]


def test_a_long_paragraph_is_split_like_a_short_one():
    sentences = [f"Dr. Voss counted {number} boats in St. Ives." for number in range(300)]
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text, "en")] == sentences


PIECES = [*".!?…\"“”»«()' \n\t\u00a0\u2028", "Dr.", "It", "sank", "3.", "é🚢", "。", "word " * 150]


@given(
    st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from(READABLE_LANGUAGES),
)
def test_spans_cover_all_but_white_space_once_and_in_order(text, lang):
    position = 0
    for start, end in split_sentences(text, lang):
        sentence = text[start:end]
        assert position <= start < end <= start + LONGEST_SENTENCE
        assert not text[position:start].strip()
        assert sentence == sentence.strip()
        assert "\n" not in sentence
        position = end
    assert not text[position:].strip()


def test_the_limit_on_sentences():
    text = "It sank.\n" * limits.STORY_SENTENCES
    assert len(split_sentences(text, "en")) == limits.STORY_SENTENCES
    for longer in (text + "More.", "x" * limits.STORY_BYTES):
        with pytest.raises(TooLargeError, match="5,000 sentences"):
            split_sentences(longer, "en")


@pytest.mark.parametrize(
    ("lang", "hedged", "plain"),
    [
        ("en", "The captain reportedly fled.", "Police said the captain fled."),
        ("en", "The toll is expected to rise.", "The toll rose faster than expected."),
        ("en", "The wreck may be raised.", "Theresa May resigned on 24 May."),
        ("en", "It could sink within days.", "They could not reach the wreck."),
        ("en", "The figure could not be independently verified.", "The storm claimed 12 lives."),
        ("en", "He quit, according to two sources.", "It was sunny, according to the log."),
        ("nl", "De kapitein zou zijn gevlucht.", "De kapitein is gevlucht."),
        ("nl", "Er zijn mogelijk meer doden.", "Het wrak wordt zo snel mogelijk geborgen."),
        ("de", "Der Kapitän soll das Schiff verlassen haben.", "Der Kapitän verließ das Schiff."),
        ("de", "Die Fähre war offenbar überladen.", "Die Fähre war überladen."),
        ("fr", "Le capitaine aurait pris la fuite.", "Le capitaine a pris la fuite."),
        ("es", "El capitán presuntamente huyó.", "Por supuesto, el capitán huyó."),
        ("it", "Il capitano sarebbe fuggito.", "Il capitano è fuggito."),
        ("pt", "O capitão terá fugido.", "O capitão fugiu."),
    ],
)
def test_hedges(lang, hedged, plain):
    assert is_hedged(hedged, lang)
    assert not is_hedged(plain, lang)
