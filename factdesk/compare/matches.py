"""What the editor is shown of a decision: the passage, the differing values, the sourcing."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from factdesk.compare.counterparts import counterparts
from factdesk.compare.findings import Decision
from factdesk.compare.passages import Passage
from factdesk.compare.wording import Span, Wording, read_wording
from factdesk.news.story import Match
from factdesk.quantities.reading import read_quantities
from factdesk.quantities.values import Date
from factdesk.wiki.readable.statements import Statement

SECTION_VOTERS = 5


def to_match(
    decision: Decision,
    sentence: Wording,
    near: Sequence[Passage],
    lang: str,
    published: dt.date | None,
) -> Match:
    """`near` are the page's passages closest to the sentence, and `lang` is the page's."""
    match = Match(status=decision.status, confidence=round(decision.confidence, 3))
    if not decision.grounds:
        match.section_number, match.section = suggest_section(near)
        match.closest = near[0].text if near else None
        return match
    shown = decision.grounds[0].passage.statement
    match.closest = decision.grounds[0].passage.text
    match.page_text, match.field = shown.text, shown.field
    match.section_number, match.section = shown.section_number, shown.section
    match.sourcing = _sourcing([finding.passage.statement for finding in decision.grounds])
    match.source_date = _latest_source_date(shown, lang)
    match.newer = _newer(published, match.source_date)
    if decision.status == "conflict":
        passage = read_wording(shown.text, lang)
        match.sentence_spans, match.page_spans = differences(sentence, passage)
        if shown.field and not match.page_spans:
            match.page_spans = [(0, len(shown.text))]
    return match


def suggest_section(near: Sequence[Passage]) -> tuple[int, str]:
    """The number and title of the section that most of the closest passages are in.

    The lead only sums up the rest, so it is suggested for a page that has nothing else.
    """
    in_body = [passage.statement for passage in near if passage.statement.section_number]
    votes = Counter[tuple[int, str]]()
    for rank, statement in enumerate(in_body[:SECTION_VOTERS]):
        votes[statement.section_number, statement.section] += SECTION_VOTERS + 1 - rank
    return max(votes, key=votes.__getitem__, default=(0, ""))


def differences(sentence: Wording, passage: Wording) -> tuple[list[Span], list[Span]]:
    """Where each gives a value that the other does not: its quantities, or else its names."""
    differing = [
        ((each.quantity.start, each.quantity.end), (each.other.start, each.other.end))
        for each in counterparts(sentence.quantities, passage.quantities)
        if each.other and each.differs
    ]
    if differing:
        return [ours for ours, _ in differing], sorted({theirs for _, theirs in differing})
    return sentence.names_not_in(passage), passage.names_not_in(sentence)


def _sourcing(statements: Sequence[Statement]) -> Literal["cited", "uncited", "tagged"]:
    """An infobox or a lead need not repeat the citation that the body gives."""
    if statements[0].citation_needed:
        return "tagged"
    return "cited" if any(statement.sources for statement in statements) else "uncited"


def _latest_source_date(statement: Statement, lang: str) -> str | None:
    dates = [
        "-".join(f"{part:02}" for part in (date.year, date.month, date.day) if part)
        for source in statement.sources
        for date in read_quantities(source.date or "", lang)
        if isinstance(date, Date) and date.year
    ]
    return max(dates, default=None)


def _newer(published: dt.date | None, source_date: str | None) -> Literal["story", "page"] | None:
    if published is None or source_date is None:
        return None
    story_date = published.isoformat()[: len(source_date)]
    if story_date == source_date:
        return None
    return "story" if story_date > source_date else "page"
