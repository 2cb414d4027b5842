"""Score the sentences of news stories."""

import bisect
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import override

import numpy as np
from pydantic import JsonValue

from factdesk.errors import FactdeskError
from factdesk.news.language import READABLE_LANGUAGES, primary_language
from models.embeddings import END, START, load_embeddings
from models.evaluation import Evaluation
from models.model import Model
from models.runtime import Runner, group_by_length, run_by_length
from models.scorer.config import GRADES, Config, Grade
from models.scorer.metrics import Scored, measure, pair_up
from models.scorer.rows import StoryRow
from models.versions import Manifest
from models.weights import Array

SENTENCES_AT_ONCE = 8192
DIGITS = 4


class UnsupportedLanguageError(FactdeskError):
    code = "unsupported_language"


@dataclass(frozen=True, slots=True)
class SentenceScore:
    """`score` is half the expected grade. A sentence is highlighted when `grade` is above 0."""

    score: float
    grade: Grade


def encode_sentences(sentences: Sequence[str], config: Config) -> list[list[int]]:
    rows = load_embeddings().encode(sentences, max_tokens=config.max_tokens)
    return [[START, *row, END] for row in rows]


def expected_scores(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    scores: Array = odds @ GRADES / odds.sum(-1) / max(GRADES)
    return scores


class Scorer(Model[StoryRow]):
    kind = "scorer"
    row_type = StoryRow

    def __init__(self, manifest: Manifest, runner: Runner) -> None:
        super().__init__(manifest, runner)
        self.config = Config.model_validate(manifest.config)

    def check_language(self, lang: str) -> None:
        if primary_language(lang) not in READABLE_LANGUAGES:
            *most, last = (_language_name(code) for code in READABLE_LANGUAGES)
            raise UnsupportedLanguageError(
                f"The story is in {_language_name(lang)}. "
                f"Factdesk reads {', '.join(most)} and {last}."
            )

    def score(self, stories: Sequence[Sequence[str]]) -> list[list[SentenceScore]]:
        """A result for each sentence. A story's results do not depend on the other stories."""
        results: list[list[SentenceScore]] = [[] for _ in stories]
        for group in group_by_length([len(story) for story in stories], tokens=SENTENCES_AT_ONCE):
            if filled := [index for index in group if stories[index]]:
                scores = self._score_together([stories[index] for index in filled])
                for index, story in zip(filled, scores, strict=True):
                    results[index] = [self._grade(score) for score in story.round(DIGITS).tolist()]
        return results

    @override
    def try_out(self) -> None:
        [[result]] = self.score([["It works."]])
        if not 0 <= result.score <= 1:
            raise ValueError(f"it gives a score of {result.score}")

    @override
    def predict(self, rows: Sequence[StoryRow]) -> list[dict[str, JsonValue]]:
        lines = []
        for row, results in zip(rows, self.score([row.sentences for row in rows]), strict=True):
            try:
                self.check_language(row.lang or READABLE_LANGUAGES[0])
            except UnsupportedLanguageError as error:
                lines.append(_line([SentenceScore(0.0, 0)] * len(results)) | {"error": str(error)})
            else:
                lines.append(_line(results))
        return lines

    @override
    def evaluate(self, rows: Sequence[StoryRow]) -> Evaluation:
        return measure(self.score_labelled(rows), self.config.thresholds)

    def score_labelled(self, rows: Sequence[StoryRow]) -> list[Scored]:
        stories = self.score([row.sentences for row in rows])
        return pair_up(rows, [[result.score for result in story] for story in stories])

    def _score_together(self, stories: Sequence[Sequence[str]]) -> list[Array]:
        ids = encode_sentences(list(itertools.chain.from_iterable(stories)), self.config)
        vectors = run_by_length(self.runner, ids, part="sentences")
        lengths = np.array([len(story) for story in stories], dtype=np.int64)
        padded = np.zeros((len(stories), lengths.max(), vectors.shape[1]), dtype=np.float32)
        padded[np.arange(lengths.max()) < lengths[:, None]] = vectors
        [logits] = self.runner.run([{"vectors": padded, "lengths": lengths}], part="stories")
        return [row[:length] for row, length in zip(expected_scores(logits), lengths, strict=True)]

    def _grade(self, score: float) -> SentenceScore:
        return SentenceScore(score, GRADES[bisect.bisect(self.config.thresholds, score)])


def _line(results: Sequence[SentenceScore]) -> dict[str, JsonValue]:
    return {
        "scores": [result.score for result in results],
        "highlighted": [result.grade > 0 for result in results],
    }


def _language_name(lang: str) -> str:
    from babel import Locale

    return str(Locale("en").languages.get(primary_language(lang), repr(lang)))
