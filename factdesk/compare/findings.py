"""From the judge's verdicts on several passages, checked by exact rules, to one status."""

from collections.abc import Sequence
from dataclasses import dataclass

from factdesk.compare.counterparts import counterparts
from factdesk.compare.judging import Verdict
from factdesk.compare.passages import Passage
from factdesk.compare.wording import Wording
from factdesk.news.story import MatchStatus
from factdesk.quantities.values import Amount, Date

STATED_FROM = 0.5
CONFLICT_FROM = 0.6
FEWEST_WORDS_COPIED = 5


@dataclass(frozen=True, slots=True)
class Finding:
    """The verdict on one claim and one passage, which the judge read as `evidence`."""

    claim: Wording
    passage: Passage
    evidence: Wording
    closeness: float
    verdict: Verdict

    @property
    def support(self) -> float:
        return 1.0 if self._is_word_for_word() else self.verdict.supports

    @property
    def contradiction(self) -> float:
        return 0.0 if self._is_of_another_period() else self.verdict.refutes

    def _is_word_for_word(self) -> bool:
        claim, evidence = (
            "".join(f" {word.folded} " for word in text.words)
            for text in (self.claim, self.evidence)
        )
        return len(self.claim.words) >= FEWEST_WORDS_COPIED and claim in evidence

    def _is_of_another_period(self) -> bool:
        """Both the year and the figure differ: last season's figure, say."""
        pairs = counterparts(self.claim.quantities, self.evidence.quantities)
        years = [each for each in pairs if isinstance(each.quantity, Date) and each.quantity.year]
        figures = [each for each in pairs if isinstance(each.quantity, Amount)]
        return (
            bool(years)
            and all(each.differs for each in years)
            and any(each.differs for each in figures)
        )


@dataclass(frozen=True, slots=True)
class Decision:
    """`grounds` are the findings that bear the status out, the one to show first."""

    status: MatchStatus
    confidence: float
    grounds: Sequence[Finding] = ()


def decide(findings: Sequence[Finding]) -> Decision:
    support = max((finding.support for finding in findings), default=0.0)
    contradiction = max((finding.contradiction for finding in findings), default=0.0)
    if contradiction >= CONFLICT_FROM and contradiction > support:
        grounds = sorted(findings, key=lambda finding: -finding.contradiction)
        return Decision("conflict", contradiction, grounds[:1])
    if support >= STATED_FROM:
        grounds = sorted(findings, key=lambda finding: -finding.support)
        return Decision(
            "stated", support, [each for each in grounds if each.support >= STATED_FROM]
        )
    return Decision("new", 1 - max(support, contradiction))
