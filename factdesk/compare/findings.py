"""From the judge's verdicts on several passages, checked by exact rules, to one status."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from factdesk.compare.counterparts import counterparts
from factdesk.compare.judging import Verdict
from factdesk.compare.passages import Passage
from factdesk.compare.wording import Wording
from factdesk.news.story import MatchStatus
from factdesk.quantities.values import Amount, Date

# The least weighed support and contradiction. False conflicts cost the editor most.
STATED_FROM = 0.3
CONFLICT_FROM = 0.3
# A conflict must also outweigh any support this many times.
CONFLICT_MARGIN = 2.5
# A verdict counts for less on a passage that is not this close, or trails the closest one.
FULLY_RELEVANT_FROM = 0.55
TRAILING_COST = 2
OUTDONE_COST = 1
# What a contradiction counts for when the passage has no other quantity or name to offer.
WITHOUT_A_RIVAL_VALUE = 0.5
# A paraphrase brings a few words of its own. Each further one is likely to be news to the page.
OWN_WORDS_ALLOWED, PER_FURTHER_WORD = 5, 0.85
FEWEST_WORDS_COPIED = 5


@dataclass(frozen=True, slots=True)
class Finding:
    """The verdict on one claim and one passage, which the judge read as `evidence`.

    `outdone_by` is how much closer to the passage another of the story's claims is.
    """

    claim: Wording
    passage: Passage
    evidence: Wording
    closeness: float
    verdict: Verdict
    outdone_by: float = 0


@dataclass(frozen=True, slots=True)
class Decision:
    """`grounds` are the findings that bear the status out, the one to show first."""

    status: MatchStatus
    confidence: float
    grounds: Sequence[Finding] = ()


def decide(findings: Sequence[Finding]) -> Decision:
    if copies := [finding for finding in findings if _is_word_for_word(finding)]:
        return Decision("stated", 1.0, copies)
    if not findings:
        return Decision("new", 1.0)
    closest = max(finding.closeness for finding in findings)
    supports = [_relevance(each, closest) * each.verdict.supports for each in findings]
    contradictions = [_relevance(each, closest) * _contradiction(each) for each in findings]
    contradiction = max(contradictions)
    if contradiction >= CONFLICT_FROM and contradiction > CONFLICT_MARGIN * max(supports):
        shown = findings[contradictions.index(contradiction)]
        return Decision("conflict", shown.verdict.refutes, [shown])
    supports = [each * _coverage(finding) for each, finding in zip(supports, findings, strict=True)]
    support = max(supports)
    if support >= STATED_FROM:
        ranked = sorted(zip(supports, findings, strict=True), key=lambda each: -each[0])
        grounds = [finding for weighed, finding in ranked if weighed >= STATED_FROM]
        return Decision("stated", grounds[0].verdict.supports, grounds)
    return Decision("new", 1 - max(support, contradiction))


def _relevance(finding: Finding, closest: float) -> float:
    trailing = math.exp(TRAILING_COST * (finding.closeness - closest))
    return trailing * min(1, finding.closeness / FULLY_RELEVANT_FROM)


def _coverage(finding: Finding) -> float:
    claim, evidence = finding.claim, finding.evidence
    if claim.lang != evidence.lang:
        return 1.0
    own_words = sum(word.is_content and not evidence.has(word) for word in claim.words)
    return PER_FURTHER_WORD ** max(0, own_words - OWN_WORDS_ALLOWED)


def _contradiction(finding: Finding) -> float:
    claim, evidence = finding.claim, finding.evidence
    pairs = counterparts(claim.quantities, evidence.quantities)
    years = [each for each in pairs if isinstance(each.quantity, Date) and each.quantity.year]
    figures = [each for each in pairs if isinstance(each.quantity, Amount)]
    # With both the year and the figure different, this is last season's figure, say.
    if years and all(each.differs for each in years) and any(each.differs for each in figures):
        return 0.0
    has_rival = any(each.differs for each in pairs) or (
        claim.names_not_in(evidence) and evidence.names_not_in(claim)
    )
    # A passage that another sentence speaks to is probably about something else than this one.
    aptness = math.exp(-OUTDONE_COST * finding.outdone_by)
    return finding.verdict.refutes * aptness * (1 if has_rival else WITHOUT_A_RIVAL_VALUE)


def _is_word_for_word(finding: Finding) -> bool:
    claim, evidence = (
        "".join(f" {word.folded} " for word in text.words)
        for text in (finding.claim, finding.evidence)
    )
    return len(finding.claim.words) >= FEWEST_WORDS_COPIED and claim in evidence
