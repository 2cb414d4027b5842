"""One list of facts from several stories that were compared with the same page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from factdesk.compare.counterparts import counterparts
from factdesk.compare.judging import PairJudge
from factdesk.compare.wording import Wording, read_wording
from factdesk.news.story import Match, Story

LEAST_SIMILARITY = 0.6
SAME_FACT_FROM = 0.5
RIVALS = 2

_STATUS_ORDER = ("conflict", "new", "stated")


class Fact(BaseModel):
    """`supporters` are the places of a story and of its sentence; `text` is the first of them."""

    text: str
    score: float
    match: Match
    supporters: list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class _Report:
    fact: Fact
    story: int
    wording: Wording


def group_facts(stories: Sequence[Story], judge: PairJudge) -> list[Fact]:
    """Conflicts first, then new facts; within each, those that the most stories support."""
    reports = sorted(_reports(stories), key=lambda report: -report.fact.score)
    pairs = list(_alike(reports, judge))
    # One outlet often gives more detail than another, so support either way makes it one fact.
    verdicts = judge.judge(
        [
            (reports[claim].wording, reports[evidence].wording)
            for one, other in pairs
            for claim, evidence in ((one, other), (other, one))
        ]
    )
    joined: dict[int, int] = {}
    for (later, earlier), there, back in zip(pairs, verdicts[::2], verdicts[1::2], strict=True):
        if later not in joined and max(there.supports, back.supports) >= SAME_FACT_FROM:
            joined[later] = joined.get(earlier, earlier)
            reports[joined[later]].fact.supporters += reports[later].fact.supporters
    facts = [report.fact for place, report in enumerate(reports) if place not in joined]
    return sorted(facts, key=_order)


def _reports(stories: Sequence[Story]) -> Iterator[_Report]:
    for story_place, story in enumerate(stories):
        for place, sentence in enumerate(story.sentences):
            if sentence.match:
                fact = Fact(
                    text=sentence.text,
                    score=sentence.score,
                    match=sentence.match,
                    supporters=[(story_place, place)],
                )
                yield _Report(fact, story_place, read_wording(sentence.text, story.article.lang))


def _alike(reports: Sequence[_Report], judge: PairJudge) -> Iterator[tuple[int, int]]:
    """Each report with the earlier ones from other stories that may say the same."""
    vectors = judge.vectors([report.wording.text for report in reports])
    stories = np.array([report.story for report in reports])
    for later, report in enumerate(reports):
        similarity = (vectors[:later] @ vectors[later]) * (stories[:later] != report.story)
        for earlier in np.argsort(-similarity)[:RIVALS].tolist():
            if similarity[earlier] >= LEAST_SIMILARITY and _compatible(report, reports[earlier]):
                yield later, earlier


def _compatible(one: _Report, other: _Report) -> bool:
    """Outlets that give different figures do not support each other."""
    pairs = counterparts(one.wording.quantities, other.wording.quantities)
    return one.fact.match.status == other.fact.match.status and not any(
        pair.differs for pair in pairs
    )


def _order(fact: Fact) -> tuple[int, int, float]:
    outlets = len({story for story, _ in fact.supporters})
    return _STATUS_ORDER.index(fact.match.status), -outlets, -fact.score
