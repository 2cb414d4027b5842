"""Turns shifts into events, once enough later revisions have shown what became of them."""

import datetime as dt
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from factdesk.timeline.damage import Made, is_damage, mended, undoes
from factdesk.timeline.events import Event, EventKind, Fold
from factdesk.timeline.importance import importance
from factdesk.timeline.shifts import Shift, Step, fact_of
from factdesk.timeline.substance import is_factual, substance
from factdesk.timeline.wording import signature
from factdesk.wiki.reverts import REACH

# A claim, its removal and its return are events. Every further round is folded away.
REVERSALS_BEFORE_WAR = 2
TRUCE = dt.timedelta(days=30)
REMEMBERED_VERSIONS = 4


@dataclass(slots=True)
class Trail:
    """A statement's former versions, and how often it lately went back to one of them."""

    versions: list[str]
    reversals: int
    changed_at: dt.datetime

    def holds(self, text: str) -> bool:
        return signature(text) in self.versions

    def advance(self, before: str, timestamp: dt.datetime, *, reverses: bool) -> None:
        if timestamp - self.changed_at > TRUCE:
            self.reversals = 0
        self.reversals += reverses
        self.versions = [*self.versions, signature(before)][-REMEMBERED_VERSIONS:]
        self.changed_at = timestamp


@dataclass(slots=True)
class Docket:
    """`masks` gives the sound text of each damaged statement, by its strand and signature."""

    waiting: deque[Step] = field(default_factory=deque)
    masks: dict[str, str] = field(default_factory=dict)
    trails: dict[str, Trail] = field(default_factory=dict)


class Settler:
    def __init__(self, docket: Docket, lang: str) -> None:
        self._docket = docket
        self._lang = lang
        self._ahead: defaultdict[str, deque[Made]] = defaultdict(deque)
        for step in docket.waiting:
            self._expect(step)

    def add(self, step: Step) -> list[Event]:
        """The events that no revision after `step` can alter."""
        self._docket.waiting.append(step)
        self._expect(step)
        return list(self._settle(leave=REACH))

    def finish(self) -> list[Event]:
        """The remaining events, as they look with no more revisions to go by."""
        return list(self._settle(leave=0))

    def _expect(self, step: Step) -> None:
        for shift in step.shifts:
            self._ahead[shift.strand].append(Made(step, shift))

    def _settle(self, *, leave: int) -> Iterator[Event]:
        waiting = self._docket.waiting
        while len(waiting) > leave:
            step = waiting.popleft()
            fates = [self._take(shift) for shift in step.shifts]
            damage = [is_damage(made, undo, later_edits=len(waiting)) for made, undo in fates]
            # Whoever damaged one statement meant no better with the others that were undone.
            is_vandal = 2 * sum(damage) >= len(damage)
            for (made, undo), damaged in zip(fates, damage, strict=True):
                if event := self._event(made, undo, damaged=damaged or (is_vandal and bool(undo))):
                    yield event

    def _take(self, shift: Shift) -> tuple[Made, Made | None]:
        """The shift with the one that undid it."""
        ahead = self._ahead[shift.strand]
        made = ahead.popleft()
        if not ahead:
            del self._ahead[shift.strand]
        return made, next((later for later in ahead if undoes(later.shift, shift)), None)

    def _event(self, made: Made, undo: Made | None, *, damaged: bool) -> Event | None:
        shift, masks = made.shift, self._docket.masks
        before, after = shift.before, shift.after
        if (sound := masks.pop(_mask_key(shift.strand, before), None)) is not None:
            before, after = sound, mended(after, sound=sound, damaged=before)
        if damaged:
            after = before
        if after != shift.after:
            masks[_mask_key(shift.strand, shift.after)] = after
        if signature(before) == signature(after):
            return None
        return self._describe(made, undo, before, after)

    def _describe(self, made: Made, undo: Made | None, before: str, after: str) -> Event:
        step, shift = made.step, made.shift
        change = None
        if before and after and not shift.in_war:
            change = substance(before, after, self._lang, carried=shift.carried)
        trail = self._docket.trails.setdefault(shift.strand, Trail([], 0, step.timestamp))
        stood_since = trail.changed_at if before and trail.versions else None
        reverses = trail.holds(after) or (not before and bool(trail.versions))
        folded = Fold.EARLIER if step.is_base else None
        if change and not is_factual(change, shift):
            folded = Fold.REWORDING
        else:
            trail.advance(before, step.timestamp, reverses=reverses)
            if undo and reverses and trail.reversals >= REVERSALS_BEFORE_WAR and not shift.in_war:
                undo.shift.in_war = shift.in_war = True
        return Event(
            timestamp=step.timestamp,
            revision=step.revision,
            user=step.user,
            kind=_kind(before, after),
            fact=fact_of(shift.strand),
            strand=shift.strand,
            section=shift.section,
            field=shift.field,
            before=before,
            after=after,
            sources=list(shift.sources),
            stood_since=stood_since,
            citation_needed=shift.citation_needed,
            comment=step.comment,
            importance=importance(made, change, undone=bool(undo), reverses=reverses),
            initial=step.initial,
            folded=Fold.EDIT_WAR if shift.in_war else folded,
        )


def _kind(before: str, after: str) -> EventKind:
    if before and after:
        return EventKind.CHANGED
    return EventKind.ADDED if after else EventKind.REMOVED


def _mask_key(strand: str, text: str) -> str:
    return f"{strand} {signature(text)}"
