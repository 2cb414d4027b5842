"""The judge as it is served."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import batched
from typing import override

import numpy as np
from pydantic import JsonValue

from factdesk.compare.comparison import compare
from factdesk.compare.judging import Vectors, Verdict
from factdesk.compare.passages import read_passages
from factdesk.compare.retrieval import PageIndex
from factdesk.compare.wording import Wording
from factdesk.errors import InvalidInputError
from factdesk.news.story import Article, Match, Sentence
from factdesk.wiki.history import Page
from models.embeddings import WIDTH
from models.evaluation import Evaluation, confusion_matrix, f1
from models.judge.inputs import as_batch, mark_pair
from models.judge.pairs import LABELS, Label, PairRow
from models.judge.readings import RecentReadings
from models.model import Model
from models.runtime import Runner, group_by_length
from models.versions import Manifest

COMPARER = "comparer"
TEXTS_AT_ONCE = 1000
EVIDENCE_TOKENS_A_BATCH = 512
PAGES_KEPT = 4


class Judge(Model[PairRow]):
    kind = "judge"
    row_type = PairRow

    def __init__(self, manifest: Manifest, runner: Runner) -> None:
        super().__init__(manifest, runner)
        self._read = RecentReadings(runner)
        # The cache does not refer to the judge, so that a replaced judge is freed at once.
        self._index = lru_cache(maxsize=PAGES_KEPT)(partial(_index_page, self._read))

    def compare(
        self, article: Article, sentences: Sequence[Sentence], page: Page, wikitext: str
    ) -> list[Match | None]:
        """What the page says about each sentence's fact; None for a sentence that has none."""
        return compare(article, sentences, self._index(page.title, page.lang, wikitext), self)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return _vectors(self._read, texts)

    def judge(self, pairs: Sequence[tuple[Wording, Wording]]) -> list[Verdict]:
        some_at_a_time = batched(pairs, TEXTS_AT_ONCE, strict=False)
        return [verdict for some in some_at_a_time for verdict in self._judge(some)]

    def _judge(self, pairs: Sequence[tuple[Wording, Wording]]) -> list[Verdict]:
        marked = [mark_pair(*pair) for pair in pairs]
        readings = self._read(side.text for pair in marked for side in pair)
        lengths = [len(evidence.marks) for _, evidence in marked]
        groups = list(group_by_length(lengths, tokens=EVIDENCE_TOKENS_A_BATCH))
        batches = (as_batch([marked[place] for place in group], readings) for group in groups)
        logits = np.empty((len(pairs), len(LABELS)))
        for group, output in zip(groups, self.runner.run(batches, part=COMPARER), strict=True):
            logits[group] = output
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return [Verdict(*row) for row in (odds / odds.sum(axis=1, keepdims=True)).tolist()]

    @override
    def try_out(self) -> None:
        row = PairRow(claim="It opened in 1999.", evidence="opened: 1999")
        [verdict], [vector] = self.judge([row.wordings()]), self.vectors([row.claim])
        if not np.isfinite([*verdict, *vector]).all():
            raise ValueError("it gives values that are not numbers")

    @override
    def predict(self, rows: Sequence[PairRow]) -> list[dict[str, JsonValue]]:
        return [
            {
                "label": _likeliest(verdict),
                "scores": {label: round(share, 4) for label, share in verdict._asdict().items()},
            }
            for verdict in self.judge([row.wordings() for row in rows])
        ]

    @override
    def evaluate(self, rows: Sequence[PairRow]) -> Evaluation:
        labelled = [(row.label, row) for row in rows if row.label]
        if not labelled:
            raise InvalidInputError("No row has a label to score against.")
        verdicts = self.judge([row.wordings() for _, row in labelled])
        answers = [
            (label, _likeliest(verdict))
            for (label, _), verdict in zip(labelled, verdicts, strict=True)
        ]
        scores = {
            "accuracy": sum(right == given for right, given in answers) / len(answers),
            "refutes_f1": f1((right == "refutes", given == "refutes") for right, given in answers),
        }
        confusion = confusion_matrix(LABELS, answers)
        return Evaluation(rows=len(answers), scores=scores, confusion=confusion)


def _index_page(read: RecentReadings, title: str, lang: str, wikitext: str) -> PageIndex:
    page = Page(title=title, lang=lang)
    return PageIndex(page, read_passages(page, wikitext), partial(_vectors, read))


def _vectors(read: RecentReadings, texts: Sequence[str]) -> Vectors:
    means = {
        text: states.mean(axis=0, dtype=np.float32)
        for some in batched(texts, TEXTS_AT_ONCE, strict=False)
        for text, states in read(some).items()
    }
    vectors = np.array([means[text] for text in texts], np.float32).reshape(-1, WIDTH)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def _likeliest(verdict: Verdict) -> Label:
    return LABELS[verdict.index(max(verdict))]
