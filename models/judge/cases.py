"""Scores the whole comparison: on stories with known statuses, and on a page's own history."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from pydantic import BaseModel

from factdesk.compare.passages import read_passages
from factdesk.errors import InvalidInputError
from factdesk.news.story import Article, Match, MatchStatus, Sentence
from factdesk.wiki.export import Export, read_pages
from factdesk.wiki.history import Page
from factdesk.wiki.readable.parts import Kind
from models.evaluation import Evaluation, confusion_matrix
from models.judge.model import Judge
from models.scorer.model import Scorer

NO_FACT = "none"
SHORTEST_ADDITION = 60
REVISION_PAIRS_DRAWN = 400

type Answer = tuple[CaseSentence, Match | None]


class CaseSentence(BaseModel):
    """`key` is found in the passage that settles the sentence, which may be an infobox `field`."""

    text: str
    status: MatchStatus | None
    field: str | None = None
    key: str | None = None


class Case(BaseModel):
    """A story about the `page` in the export `file`."""

    file: str
    page: str
    lang: str
    sentences: list[CaseSentence]


def answer_cases(
    cases: Sequence[Case], exports: Path, scorer: Scorer, judge: Judge
) -> Iterator[Answer]:
    pages = _latest_texts(cases, exports)
    for case in cases:
        if (case.file, case.page) not in pages:
            raise InvalidInputError(f"{case.file} has no page “{case.page}”.")
        texts = [sentence.text for sentence in case.sentences]
        story = scored_story(texts, case.lang, scorer)
        matches = judge.compare(*story, *pages[case.file, case.page])
        yield from zip(case.sentences, matches, strict=True)


def score_answers(answers: Iterable[Answer]) -> Evaluation:
    """A fact that gets no match counts as wrong, and so does a conflict found in mere colour."""
    answers = list(answers)
    statuses = [
        (case.status or NO_FACT, match.status if match else NO_FACT) for case, match in answers
    ]
    settled = [(case, match) for case, match in answers if case.key]
    scores = {
        "accuracy": _share(right == given for right, given in statuses if right != NO_FACT),
        "conflict_precision": _share(
            right == given for right, given in statuses if given == "conflict"
        ),
        "conflict_recall": _share(
            right == given for right, given in statuses if right == "conflict"
        ),
        "passage_right_when_shown": _share(
            shows_key(case, match) for case, match in settled if match and match.page_text
        ),
        "passage_right": _share(shows_key(case, match) for case, match in settled),
        "colour_left_alone": _share(
            right == given for right, given in statuses if right == NO_FACT
        ),
    }
    labels = ("stated", "conflict", "new", NO_FACT)
    return Evaluation(
        rows=len(answers), scores=scores, confusion=confusion_matrix(labels, statuses)
    )


def shows_key(case: CaseSentence, match: Match | None) -> bool:
    if not match or not match.page_text or not case.key:
        return False
    in_field = case.field is not None and case.field == match.field
    return in_field or case.key.casefold() in match.page_text.casefold()


def check_additions(export: Export, scorer: Scorer, judge: Judge, *, count: int) -> Evaluation:
    """A sentence that a revision added should be stated by that revision, and not by the last."""
    answers = []
    for text, before, after in _additions(export, count):
        story = scored_story([text], export.page.lang, scorer)
        for when, wikitext in ("before", before), ("after", after):
            [match] = judge.compare(*story, export.page, wikitext)
            answers.append((when, match.status if match else NO_FACT))
    scores = {
        "not_stated_before": _share(
            given != "stated" for when, given in answers if when == "before"
        ),
        "no_conflict_before": _share(
            given != "conflict" for when, given in answers if when == "before"
        ),
        "stated_after": _share(given == "stated" for when, given in answers if when == "after"),
    }
    return Evaluation(rows=len(answers) // 2, scores=scores, confusion={})


def scored_story(texts: Sequence[str], lang: str, scorer: Scorer) -> tuple[Article, list[Sentence]]:
    sentences = []
    start = 0
    for text, result in zip(texts, scorer.score([texts])[0], strict=True):
        sentences.append(
            Sentence(
                text=text,
                start=start,
                end=start + len(text),
                score=result.score,
                highlighted=result.grade > 0,
                grade=result.grade,
                hedged=False,
            )
        )
        start += len(text) + 1
    return Article(lang=lang, text="\n".join(texts)), sentences


def _latest_texts(cases: Sequence[Case], exports: Path) -> dict[tuple[str, str], tuple[Page, str]]:
    titles = defaultdict[str, set[str]](set)
    for case in cases:
        titles[case.file].add(case.page)
    return {
        (file, export.page.title): (export.page, snapshot.text)
        for file in titles
        for export in read_pages(exports / file)
        if export.page.title in titles[file]
        for snapshot in export.snapshots
        if snapshot.text
    }


def _additions(export: Export, count: int) -> Iterator[tuple[str, str, str]]:
    """A sentence and the texts around its adding, from revisions that reworded no sentence."""
    rng = Random(0)
    texts = (snapshot.text for snapshot in export.snapshots if snapshot.text)
    drawn: list[tuple[str, str]] = []
    grown = (pair for pair in pairwise(texts) if len(pair[1]) > len(pair[0]) + SHORTEST_ADDITION)
    # A reservoir, since a history can be far larger than the memory.
    for seen, pair in enumerate(grown):
        drawn.insert(rng.randint(0, seen), pair)
        del drawn[REVISION_PAIRS_DRAWN:]
    rng.shuffle(drawn)
    for before, after in drawn:
        old, new = (_prose(export.page, wikitext) for wikitext in (before, after))
        added = sorted(text for text in new - old if len(text) >= SHORTEST_ADDITION)
        if added and old <= new:
            yield rng.choice(added), before, after
            if (count := count - 1) == 0:
                return


def _prose(page: Page, wikitext: str) -> set[str]:
    passages = read_passages(page, wikitext)
    return {passage.text for passage in passages if passage.statement.kind == Kind.SENTENCE}


def _share(outcomes: Iterable[bool]) -> float:
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes) if outcomes else 0.0
