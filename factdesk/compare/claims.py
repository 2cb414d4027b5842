"""A story's sentences as claims that can be judged on their own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from factdesk.compare.wording import Word, Wording, read_wording, span_of
from factdesk.news.story import Sentence

# The least scores of a sentence with a name or a quantity, and of any other.
FACT_IF_SPECIFIC, FACT_FROM = 0.02, 0.1
OPENING_LETTERS = 3

_PERSON = re.compile(r"\b(?:he|she|his|her|him|hij|haar|hem)\b|^(?:zij|zijn|er)\b", re.IGNORECASE)
_OPENS_WITH_PERSON = re.compile(
    r"(?:^|^[^,\"“]{0,40}, |^(?:In|Op|On|Since|Sinds) [\w ]{0,20}?\d{4} (?:\w+ )?)"
    r"(?P<reference>He|She|His|Her|he|she|Hij|hij|Zij|Haar|Er|Il|Elle|Él|Ella|Ele|Ela)\b"
)
_OPENS_WITH_THING = re.compile(
    r"(?P<reference>Its?|(?:The|De|Het) (?:club|team|side|company|firm|group|band|party|school"
    r"|university|city|town|village|film|album|ship|ploeg|bedrijf|partij|stad|groep|universiteit))\b"
)
_POSSESSIVES = frozenset({"his", "her", "its", "haar"})
_SPEAKS = re.compile(r",? (?:said|says|told|added|zei|zegt|\(?\d\d\b)")
_SPEAKER_FOLLOWS = ("said ", "says ", "zegt ", "zei ", "aldus ", "Mr ", "Mrs ", "Ms ", "Dr ")


def resolve_references(
    sentences: Sequence[Wording], subject: str, lang: str, *, is_person: bool
) -> list[Wording]:
    """Name whom "he" or "the club" stands for, where that is not the page's `subject`.

    The judge takes a pronoun for the subject, so that a fact about anyone else in the story would
    otherwise be set against the page.
    """
    subject_words = {word.folded for word in read_wording(subject, lang).words if word.is_content}
    # By its first letters, so that a story in another language names "Alpen" with "Alps".
    openings = tuple(word[:OPENING_LETTERS] for word in subject_words)
    named = any(
        word.folded.startswith(openings) for each in sentences for word in _name_words(each)
    )
    stranger = None if named else _main_name(sentences)
    person = stranger
    claims = []
    for sentence in sentences:
        text = _replace(_OPENS_WITH_PERSON, sentence.text, person)
        text = _replace(_OPENS_WITH_THING, text, stranger)
        claims.append(sentence if text == sentence.text else read_wording(text, lang))
        if is_person and subject_words & sentence.folded:
            person = None
        elif not (is_person and _PERSON.search(sentence.text)):
            person = next(_people(sentence, subject_words, is_person=is_person), person)
    return claims


def _replace(pattern: re.Pattern[str], text: str, name: str | None) -> str:
    found = pattern.match(text)
    if not found or not name:
        return text
    possessive = "'s" if found["reference"].lower() in _POSSESSIVES else ""
    return text[: found.start("reference")] + name + possessive + text[found.end() :]


def _people(sentence: Wording, subject_words: set[str], *, is_person: bool) -> Iterator[str]:
    """Names that a later "he" could mean: a speaker's, or a full name that opens the sentence."""
    for name in sentence.names():
        start, end = span_of(name)
        speaks = _SPEAKS.match(sentence.text, end) or sentence.text.endswith(
            _SPEAKER_FOLLOWS, 0, start
        )
        acts = len(name) > 1 and (start == 0 or not is_person)
        if (speaks or acts) and subject_words.isdisjoint(word.folded for word in name):
            yield sentence.text[start:end]


def _main_name(sentences: Sequence[Wording]) -> str | None:
    names = Counter(
        sentence.text[slice(*span_of(name))]
        for sentence in sentences
        for name in sentence.names()
        if len(name) > 1 or name[0].start > 0
    )
    return next((name for name, count in names.most_common(1) if count > 1), None)


def _name_words(sentence: Wording) -> Iterator[Word]:
    return (word for word in sentence.words if not word.folded.isalpha() or word.capitalised)


def states_a_fact(sentence: Sentence, wording: Wording) -> bool:
    """The scorer asks whether a fact belongs in an encyclopedia; a lesser one counts here too."""
    specific = wording.quantities or any(name[-1].start > 0 for name in wording.names())
    return sentence.grade > 0 or sentence.score >= (FACT_IF_SPECIFIC if specific else FACT_FROM)
