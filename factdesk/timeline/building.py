"""Builds a timeline one revision at a time, from a state that can be stored and taken up again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from factdesk.timeline.damage import is_plain_damage
from factdesk.timeline.events import Event
from factdesk.timeline.settling import Docket, Settler
from factdesk.timeline.shifts import Shift, Step
from factdesk.timeline.tracking import Ledger, Tracker
from factdesk.wiki.history import Revision
from factdesk.wiki.snapshot import Snapshot

type Classified = tuple[Snapshot, Revision | None]
"""A snapshot that only leads up to the period that is read has no revision."""


@dataclass(slots=True)
class State:
    """All that a builder knows. Revisions are passed over until the one with the id `resume_at`."""

    started: bool = False
    resume_at: int | None = None
    ledger: Ledger = field(default_factory=Ledger)
    docket: Docket = field(default_factory=Docket)


class Builder:
    """Changes `state` as it goes. Events come oldest first, the folded ones among them."""

    def __init__(self, state: State, lang: str) -> None:
        self._state = state
        self._tracker = Tracker(state.ledger, lang)
        self._settler = Settler(state.docket, lang)

    def add(self, history: Iterable[Classified]) -> Iterator[Event]:
        """The events that are final, which lag some revisions behind."""
        base = None
        for snapshot, revision in history:
            if revision is None:
                base = base if snapshot.text is None else snapshot
                continue
            if base and not self._state.started:
                yield from self._add(base, _unclassified(base))
            yield from self._add(snapshot, revision)

    def finish(self) -> list[Event]:
        """The rest, which later revisions may yet alter. This uses up the state."""
        return self._settler.finish()

    def _add(self, snapshot: Snapshot, revision: Revision) -> list[Event]:
        initial = not self._state.started
        step = Step(
            revision=revision.id,
            timestamp=revision.timestamp,
            user=revision.user,
            anonymous=snapshot.anonymous,
            comment=revision.comment,
            reverted=revision.reverted,
            initial=initial,
            is_base=initial and not revision.blocks,
            shifts=self._shifts(snapshot.text, revision),
        )
        return self._settler.add(step)

    def _shifts(self, wikitext: str | None, revision: Revision) -> list[Shift]:
        state = self._state
        if state.resume_at == revision.id:
            state.resume_at = None
        if wikitext is None or state.resume_at is not None:
            return []
        if is_plain_damage(revision):
            state.resume_at = revision.reverted_by
            return []
        state.started = True
        return self._tracker.follow(wikitext, revision)


def all_events(history: Iterable[Classified], lang: str) -> list[Event]:
    """Every event of a history that is given oldest first, the folded ones too."""
    builder = Builder(State(), lang)
    return [*builder.add(history), *builder.finish()]


def _unclassified(snapshot: Snapshot) -> Revision:
    return Revision(
        id=snapshot.id,
        timestamp=snapshot.timestamp,
        user=snapshot.user,
        comment=snapshot.comment,
        category=None,
        reverts=False,
        reverted=False,
        blocks=[],
    )
