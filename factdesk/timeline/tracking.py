"""Follows each statement through rewording, moves, splits, and removal and return."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from rapidfuzz import fuzz, process

from factdesk.timeline.intent import Intents
from factdesk.timeline.matching import Group, Placed, match
from factdesk.timeline.page import LivePage, key_of
from factdesk.timeline.shifts import Shift, fact_of
from factdesk.timeline.wording import signature, word_set
from factdesk.wiki.history import Category, Revision
from factdesk.wiki.readable.inline import CITATION_NEEDED
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.passages import Passage
from factdesk.wiki.readable.sources import Bibliography

# A removed sentence is known again by its exact words for ever, and in other words while it is
# among the latest few.
RECENT_REMOVALS = 200
RETURNING_LIKENESS = 75
MOST_EXCHANGING = 25

_REWRITING = {Category.FACT_UPDATE, Category.REPHRASE, Category.CLARIFICATION}


@dataclass(slots=True)
class Ledger:
    """The strand of every statement: standing ones by key, former ones by name, recent by text."""

    wikitext: str = ""
    standing: dict[str, str] = field(default_factory=dict)
    former: dict[str, str] = field(default_factory=dict)
    recent: dict[str, str] = field(default_factory=dict)


class Tracker:
    def __init__(self, ledger: Ledger, lang: str) -> None:
        self._ledger = ledger
        self._lang = lang
        self._page = LivePage(ledger.wikitext, lang)

    def follow(self, wikitext: str, revision: Revision) -> list[Shift]:
        """What `revision`, which left the page as `wikitext`, did to its statements."""
        bibliographies = [
            Bibliography(text, self._lang) for text in (self._ledger.wikitext, wikitext)
        ]
        self._ledger.wikitext = wikitext
        groups = match(*self._page.become(wikitext), rewrites=revision.category in _REWRITING)
        fresh = (f"{revision.id}-{number}" for number in count(1))
        intents = Intents(revision.blocks)
        carried = _carried(groups)
        shifts = []
        for group in groups:
            if group.new or not self._page.holds(group.old[0].passage):
                strand = self._record(group, fresh)
                before, after = _text(group.old), _text(group.new)
                if signature(before) != signature(after):
                    bibliography = bibliographies[bool(after)]
                    shifts.append(_shift(strand, group, intents, bibliography, carried))
        return shifts

    def _record(self, group: Group, fresh: Iterator[str]) -> str:
        """Hand the group's strand on to its new statements, and return it."""
        standing = self._ledger.standing
        old = [placed.passage for placed in group.old]
        new = [placed.passage for placed in group.new]
        known = standing.get(key_of(old[0])) if old else self._returning(new[0])
        strand = _continue(known, fresh)
        if old and self._page.holds(old[0]):
            strand = _continue(f"{fact_of(strand)}.", fresh)
        for passage in old:
            if not self._page.holds(passage):
                self._retire(passage, is_succeeded=bool(new) and passage is old[0])
        for passage in new[1:]:
            branch = self._ledger.former.get(_name(passage), f"{fact_of(strand)}.")
            standing[key_of(passage)] = _continue(branch, fresh)
        if new:
            standing[key_of(new[0])] = strand
        return strand

    def _retire(self, passage: Passage, *, is_succeeded: bool) -> None:
        ledger = self._ledger
        # A stored ledger lacks a statement if a library has since come to split it otherwise.
        if (strand := ledger.standing.pop(key_of(passage), None)) is None:
            return
        ledger.former[_name(passage)] = f"{fact_of(strand)}." if is_succeeded else strand
        if not is_succeeded and passage.kind is Kind.SENTENCE:
            ledger.recent[passage.text] = strand
            if len(ledger.recent) > RECENT_REMOVALS:
                del ledger.recent[next(iter(ledger.recent))]

    def _returning(self, passage: Passage) -> str | None:
        recent = self._ledger.recent
        if strand := self._ledger.former.get(_name(passage)):
            recent.pop(passage.text, None)
            return strand
        if passage.kind is not Kind.SENTENCE:
            return None
        likest = process.extractOne(
            passage.text, list(recent), scorer=fuzz.ratio, score_cutoff=RETURNING_LIKENESS
        )
        return recent.pop(likest[0]) if likest else None


def _continue(strand: str | None, fresh: Iterator[str]) -> str:
    """The strand itself, a new one of the same fact if it ends in a dot, or a new fact."""
    return strand if strand and not strand.endswith(".") else (strand or "") + next(fresh)


def _name(passage: Passage) -> str:
    """An infobox field is the same fact whatever value it returns with."""
    return f"{passage.field}=" if passage.field else signature(passage.text)


def _text(side: list[Placed]) -> str:
    return " ".join(placed.passage.text for placed in sorted(side, key=lambda p: p.order))


def _carried(groups: list[Group]) -> set[str]:
    """The words that one statement lost and another gained. In a long rewrite that is chance."""
    lost: set[str] = set()
    gained: set[str] = set()
    for group in groups if 1 < len(groups) <= MOST_EXCHANGING else ():
        if (group.old or group.new)[0].passage.kind is Kind.SENTENCE:
            old, new = word_set(_text(group.old)), word_set(_text(group.new))
            lost |= old - new
            gained |= new - old
    return lost & gained


def _footnotes(side: list[Placed]) -> list[str]:
    return [footnote for placed in side for footnote in placed.passage.footnotes]


def _shift(
    strand: str, group: Group, intents: Intents, bibliography: Bibliography, carried: set[str]
) -> Shift:
    before, after = _text(group.old), _text(group.new)
    side = group.new or group.old
    footnotes = _footnotes(side)
    return Shift(
        strand=strand,
        before=before,
        after=after,
        section=side[0].section,
        field=side[0].passage.field,
        is_prose=side[0].passage.kind is Kind.SENTENCE,
        sources=bibliography.sources(footnotes),
        newly_cited=bool(set(footnotes) - {CITATION_NEEDED, *_footnotes(group.old)}),
        citation_needed=CITATION_NEEDED in footnotes,
        intent=intents.of(before, after),
        carried=carried & (word_set(before) ^ word_set(after)) if carried else set(),
    )
