"""Pairs from real pages: written claims about them, their own sentences altered, and other news."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import numpy as np
from pydantic import BaseModel

from factdesk.compare.counterparts import counterparts
from factdesk.compare.judging import Vectors
from factdesk.compare.passages import Passage, as_evidence
from factdesk.compare.retrieval import PageIndex
from factdesk.compare.wording import Wording, read_wording, span_of
from factdesk.quantities.values import Amount, Date, Quantity
from factdesk.wiki.history import Page
from factdesk.wiki.readable.parts import Kind
from models.embeddings import WIDTH, load_embeddings
from models.judge.inputs import token_ids
from models.judge.pairs import DATA, Label, PairRow
from models.rows import read_rows

NEAR_PASSAGES = 7
DISTRACTORS = 2
FIELDS_PER_PAGE = 25
SENTENCE_LENGTHS = range(41, 260)
# Two sentences that share more of their words than this may well say the same.
SAME_WORDS = 0.5

_CHOICE = re.compile(r"\{(?P<true>[^{}]*)(?P<mark>[|~])(?P<other>[^{}]*)\}")
_ASIDE = re.compile(r" \([^()]*\)|, (?:which|who|where|while|although|including|making) [^,]*")


class WrittenClaim(BaseModel):
    """`{true|false}` in a claim is a choice of wordings; in `{true~other}` both could hold.

    Each key is `field:NAME` or the start of a passage that settles the claim. A new fact has none.
    """

    page: str
    lang: str
    claim: str
    keys: list[str]

    def variants(self) -> list[tuple[str, Label]]:
        choice = _CHOICE.search(self.claim)
        if not choice:
            return [(self.claim, "supports" if self.keys else "neutral")]
        before, after = self.claim[: choice.start()], self.claim[choice.end() :]
        return [
            (before + choice["true"] + after, "supports"),
            (before + choice["other"] + after, "refutes" if choice["mark"] == "|" else "neutral"),
        ]

    def is_settled_by(self, passage: Passage) -> bool:
        statement = passage.statement
        return any(
            key == f"field:{statement.field}" or statement.text.startswith(key) for key in self.keys
        )


def written_claims() -> dict[str, list[WrittenClaim]]:
    by_page = defaultdict[str, list[WrittenClaim]](list)
    for claim in read_rows(DATA / "claims.jsonl", WrittenClaim):
        by_page[claim.page].append(claim)
    return by_page


def _word_vectors(texts: Sequence[str]) -> Vectors:
    """The mean of each text's token vectors: enough to find distractors, with no network."""
    embeddings = load_embeddings()
    sums = [
        (embeddings.table[ids] * embeddings.scales[ids]).sum(0) for ids in map(token_ids, texts)
    ]
    vectors: Vectors = np.array(sums, np.float32).reshape(-1, WIDTH)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class PagePairs:
    def __init__(self, page: Page, passages: Sequence[Passage], rng: Random) -> None:
        self.index = PageIndex(page, passages, _word_vectors)
        self.rng = rng
        self._fields = [place for place, each in enumerate(passages) if each.statement.field]
        del self._fields[FIELDS_PER_PAGE:]
        self._wordings = cache(lambda place: read_wording(passages[place].text, page.lang))

    def from_claim(self, claim: WrittenClaim, *, rounds: int) -> Iterator[PairRow]:
        """Every round sets the claim against other distractors."""
        settling = [passage.text for passage in self.index.passages if claim.is_settled_by(passage)]
        if claim.keys and not settling:
            return
        near = self._distractors(
            claim, self._near(read_wording(claim.variants()[-1][0], claim.lang))
        )
        fields = self._distractors(claim, self._fields)
        count = DISTRACTORS if settling else NEAR_PASSAGES
        for _ in range(rounds):
            for text, label in claim.variants():
                for distractor in self._draw(near, count) + self._draw(fields, 1):
                    yield self._row(text, claim.lang, distractor, "neutral")
                if settling:
                    yield self._row(text, claim.lang, self.rng.choice(settling), label)
            yield from self._reversed(claim, settling)

    def from_own_sentences(self, count: int) -> Iterator[PairRow]:
        prose = [
            passage.text
            for passage in self.index.passages
            if passage.statement.kind == Kind.SENTENCE and len(passage.text) in SENTENCE_LENGTHS
        ]
        for passage in self._draw(prose, count):
            yield from self._from_sentence(passage)

    def from_other_news(self, sentences: Sequence[tuple[str, str]]) -> Iterator[PairRow]:
        """Each sentence, given with its language, is about something else."""
        for text, lang in sentences:
            for place in self._near(read_wording(text, lang))[:1] + self._draw(self._fields, 1):
                yield self._row(text, lang, self.index.passages[place].text, "neutral")

    def _draw[T](self, choices: Sequence[T], count: int) -> list[T]:
        return self.rng.sample(choices, min(count, len(choices)))

    def _row(self, claim: str, lang: str, passage: str, label: Label) -> PairRow:
        evidence, page_lang = as_evidence(self.index.subject, passage), self.index.page.lang
        return PairRow(
            claim=claim, evidence=evidence, label=label, lang=lang, evidence_lang=page_lang
        )

    def _near(self, claim: Wording) -> list[int]:
        vector = _word_vectors([claim.text])[0]
        return [place for place, _ in self.index.closest(claim, vector, count=NEAR_PASSAGES)]

    def _distractors(self, claim: WrittenClaim, places: Sequence[int]) -> list[str]:
        """The passages, less those with the true value: the keys do not list every such one."""
        choice = _CHOICE.search(claim.claim)
        value = read_wording(choice["true"] if choice else "", claim.lang)
        found = []
        for place in places:
            passage, wording = self.index.passages[place], self._wordings(place)
            has_value = any(wording.has(word) for word in value.words if word.is_content) or any(
                each.holds for each in counterparts(value.quantities, wording.quantities)
            )
            if not has_value and not claim.is_settled_by(passage):
                found.append(passage.text)
        return found

    def _reversed(self, claim: WrittenClaim, settling: Sequence[str]) -> Iterator[PairRow]:
        """Put the false value on the page, so that a claim's label cannot be learnt by heart."""
        choice = _CHOICE.search(claim.claim)
        if choice and (literal := [text for text in settling if choice["true"] in text]):
            passage = self.rng.choice(literal).replace(choice["true"], choice["other"])
            (true, _), (false, label) = claim.variants()
            yield self._row(true, claim.lang, passage, label)
            yield self._row(false, claim.lang, passage, "supports")

    def _from_sentence(self, passage: str) -> Iterator[PairRow]:
        lang = self.index.page.lang
        sentence = read_wording(
            _ASIDE.sub("", passage) if self.rng.random() < 0.6 else passage, lang
        )
        yield self._row(self._thinned(sentence.text), lang, passage, "supports")
        for text, label in self._alterations(sentence):
            yield self._row(self._thinned(text), lang, passage, label)
        others = [
            self.index.passages[other].text
            for other in self._near(sentence)[:5]
            if _shared_share(sentence, self.index.evidence[other]) < SAME_WORDS
        ]
        for other in self._draw(others, DISTRACTORS):
            yield self._row(sentence.text, lang, other, "neutral")

    def _alterations(self, sentence: Wording) -> Iterator[tuple[str, Label]]:
        text = sentence.text
        in_digits = [each for each in sentence.quantities if re.search(r"\d", _spelt(text, each))]
        years = [each for each in in_digits if isinstance(each, Date) and each.year]
        amounts = [each for each in in_digits if isinstance(each, Amount)]
        if in_digits:
            yield self._changed(text, [self.rng.choice(in_digits)]), "refutes"
        if len(years) == 1 and amounts:
            yield self._changed(text, [*years, *amounts]), "neutral"
        names = [name for name in sentence.names() if name[0].start > 0]
        elsewhere = self.rng.choice(self.index.evidence)
        strangers = [name for name in elsewhere.names() if not any(map(sentence.has, name))]
        if names and strangers and self.rng.random() < 0.4:
            start, end = span_of(self.rng.choice(names))
            stranger = elsewhere.text[slice(*span_of(self.rng.choice(strangers)))]
            yield text[:start] + stranger + text[end:], "refutes"

    def _changed(self, text: str, quantities: Sequence[Quantity]) -> str:
        def other(digits: re.Match[str]) -> str:
            value = int(digits[0])
            if len(digits[0]) == 4:
                return str(value + self.rng.choice([-7, -3, -2, -1, 1, 2, 4, 9]))
            return str(round(value * self.rng.uniform(1.3, 2)) + 1)

        for quantity in sorted(quantities, key=lambda each: -each.start):
            pattern = r"\d{4}" if isinstance(quantity, Date) and quantity.year else r"\d+"
            count = 0 if isinstance(quantity, Date) else 1
            changed = re.sub(pattern, other, _spelt(text, quantity), count=count)
            text = text[: quantity.start] + changed + text[quantity.end :]
        return text

    def _thinned(self, text: str) -> str:
        """Drop a few plain words, so that support is not learnt as an exact copy."""
        share = self.rng.choice([0, 0, 0.1, 0.2])
        return " ".join(
            word for word in text.split() if not word.islower() or self.rng.random() >= share
        )


def _spelt(text: str, quantity: Quantity) -> str:
    return text[quantity.start : quantity.end]


def _shared_share(sentence: Wording, other: Wording) -> float:
    shared = [other.has(word) for word in sentence.words if word.is_content]
    return sum(shared) / max(1, len(shared))
