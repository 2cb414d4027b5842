"""Short invented histories, each edit with the category that a classifier would give it."""

import datetime as dt
from dataclasses import dataclass

from factdesk.timeline.building import all_events
from factdesk.timeline.events import unfolded
from factdesk.wiki.history import Category
from factdesk.wiki.revisions import classify_history
from factdesk.wiki.snapshot import Snapshot

START = dt.datetime(2026, 5, 3, 12, tzinfo=dt.UTC)
BETWEEN_EDITS = dt.timedelta(minutes=40)


@dataclass
class Saved:
    """With no `user`, each edit has an editor of its own."""

    text: str | None
    category: str = "elaboration"
    user: str | None = None
    anonymous: bool = False
    comment: str = ""


def snapshots(script):
    return [
        Snapshot(
            id=number,
            timestamp=START + (number - 1) * BETWEEN_EDITS,
            user=saved.user or f"Editor {number}",
            anonymous=saved.anonymous,
            comment=f"/* {saved.category} */ {saved.comment}",
            text=saved.text,
        )
        for number, saved in enumerate(script, start=1)
    ]


def classify(edits):
    """Fairly sure of the category that the summary opens with."""
    chosen = [Category(edit.comment.split()[1]) for edit in edits]
    return [{best: 0.8} | {other: 0.02 for other in Category if other != best} for best in chosen]


def classified(script):
    taken = snapshots(script)
    revisions = (revision for revision, _ in classify_history(taken, classify))
    return list(zip(taken, revisions, strict=True))


def events_of(*script, lang="en"):
    return unfolded(all_events(classified(script), lang))
