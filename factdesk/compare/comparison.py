"""Matches each fact of a story against a page."""

from collections.abc import Sequence
from operator import itemgetter

from factdesk.compare.claims import resolve_references, states_a_fact
from factdesk.compare.findings import Finding, decide
from factdesk.compare.judging import PairJudge
from factdesk.compare.matches import to_match
from factdesk.compare.retrieval import PageIndex
from factdesk.compare.wording import Wording, read_wording
from factdesk.news.story import Article, Match, Sentence

MOST_CANDIDATES = 16
LEAST_CLOSENESS = 0.2
# A sentence that looks like colour is a fact after all if a passage this close settles it.
ANSWERED_FROM = 0.4
# A verdict on a passage further than this behind the closest would count for little.
FURTHEST_BEHIND = 0.45
# How much text the judge reads for one story, beyond each claim's closest passage.
JUDGED_CHARACTERS = 60_000
# How far a passage falls behind in the queue for each place that it ranks lower for its claim.
RANK_COST = 0.03

type Candidates = list[tuple[int, float]]


def compare(
    article: Article, sentences: Sequence[Sentence], index: PageIndex, judge: PairJudge
) -> list[Match | None]:
    """One for each sentence: None where it gives opinion or colour, and no fact."""
    wordings = [read_wording(sentence.text, article.lang) for sentence in sentences]
    claims = resolve_references(wordings, index.subject, article.lang, is_person=index.is_person)
    vectors = judge.vectors([claim.text for claim in claims])
    closest = [
        index.closest(claim, vector, count=MOST_CANDIDATES)
        for claim, vector in zip(claims, vectors, strict=True)
    ]
    matches: list[Match | None] = []
    judged = _judge(claims, closest, index, judge)
    for sentence, wording, candidates, findings in zip(
        sentences, wordings, closest, judged, strict=True
    ):
        decision = decide(findings)
        answered = any(each.closeness >= ANSWERED_FROM for each in decision.grounds)
        if not answered and not states_a_fact(sentence, wording):
            matches.append(None)
        else:
            near = [index.passages[place] for place, _ in candidates]
            matches.append(to_match(decision, wording, near, index.page.lang, article.date))
    return matches


def _judge(
    claims: Sequence[Wording], closest: Sequence[Candidates], index: PageIndex, judge: PairJudge
) -> list[list[Finding]]:
    chosen = _within_budget(claims, closest, index)
    verdicts = judge.judge([(claims[claim], index.evidence[place]) for claim, place, _ in chosen])
    nearest = {place: closeness for _, place, closeness in sorted(chosen, key=itemgetter(2))}
    findings: list[list[Finding]] = [[] for _ in claims]
    for (claim, place, closeness), verdict in zip(chosen, verdicts, strict=True):
        pair = claims[claim], index.passages[place], index.evidence[place]
        findings[claim].append(Finding(*pair, closeness, verdict, nearest[place] - closeness))
    return findings


def _within_budget(
    claims: Sequence[Wording], closest: Sequence[Candidates], index: PageIndex
) -> list[tuple[int, int, float]]:
    """The claim, passage and closeness of the most promising pairs. A short story gets them all."""
    queue = sorted(
        (rank > 0, RANK_COST * rank - closeness, claim, place, closeness)
        for claim, candidates in enumerate(closest)
        for rank, (place, closeness) in enumerate(candidates)
        if closeness >= max(LEAST_CLOSENESS, candidates[0][1] - FURTHEST_BEHIND)
    )
    chosen = []
    spent = 0
    for optional, _, claim, place, closeness in queue:
        spent += len(claims[claim].text) + len(index.evidence[place].text)
        if optional and spent > JUDGED_CHARACTERS:
            break
        chosen.append((claim, place, closeness))
    return chosen
