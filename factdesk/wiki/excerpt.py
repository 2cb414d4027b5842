"""The part of an export that a scope asks for, classified as a stream."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, tee
from typing import Self

from factdesk.wiki.edits import Classify
from factdesk.wiki.export import Export
from factdesk.wiki.history import Revision
from factdesk.wiki.reverts import REACH
from factdesk.wiki.revisions import classify_history
from factdesk.wiki.scope import Scope
from factdesk.wiki.snapshot import Snapshot

# Whether a revision reverts or was reverted depends on this many on either side of it.
MARGIN = REACH + 1


@dataclass(frozen=True)
class Excerpt:
    """Places in an export: those `wanted`, and those `needed` to classify them."""

    wanted: range = range(sys.maxsize)
    needed: range = range(sys.maxsize)

    @classmethod
    def find(cls, snapshots: Iterable[Snapshot], scope: Scope) -> Self:
        """This takes a reading of its own, since the newest revisions come last."""
        inside, readable = [], []
        for place, snapshot in enumerate(snapshots):
            if scope.covers(snapshot.timestamp):
                inside.append(place)
            if snapshot.text is not None:
                readable.append(place)
        if not inside:
            return cls(range(0), range(0))
        wanted = range(inside[-(scope.count or len(inside)) :][0], inside[-1] + 1)
        start = max((place for place in readable if place <= wanted.start - MARGIN), default=0)
        return cls(wanted, range(start, wanted.stop + MARGIN))

    def revisions(self, export: Export, classify: Classify) -> Iterator[Revision]:
        return filter(None, self._classified(export, self._cut(export), classify))

    def with_texts(
        self, export: Export, classify: Classify
    ) -> Iterator[tuple[Snapshot, Revision | None]]:
        """Snapshots that lead up to the excerpt have no revision."""
        ours, theirs = tee(self._cut(export))
        return zip(ours, self._classified(export, theirs, classify), strict=False)

    def _cut(self, export: Export) -> Iterator[Snapshot]:
        return islice(export.snapshots, self.needed.start, self.needed.stop)

    def _classified(
        self, export: Export, snapshots: Iterator[Snapshot], classify: Classify
    ) -> Iterator[Revision | None]:
        base = "" if export.from_creation and self.needed.start == 0 else None
        classified = classify_history(snapshots, classify, base=base)
        places = range(self.needed.start, self.wanted.stop)
        for place, (revision, _) in zip(places, classified, strict=False):
            yield revision if place in self.wanted else None
