"""Scores a timeline against a list of the events that each revision should give."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from pydantic import BaseModel

from factdesk.timeline.events import Event, EventKind
from factdesk.wiki.history import Category


class ListedEvent(BaseModel):
    """Events with the same `fact` are about one statement. The event's text contains `key`."""

    kind: EventKind
    fact: str
    key: str
    field: str | None = None


class ListedRevision(BaseModel):
    revision: int
    category: Category
    events: list[ListedEvent]


def tally(events: Sequence[Event], listed: Sequence[ListedRevision]) -> Counter[str]:
    """Counts that can be added up over histories, and that `scores` turns into shares."""
    given = defaultdict(list)
    for event in events:
        given[event.revision].append(event)
    counts: Counter[str] = Counter()
    threads: defaultdict[str, list[str | None]] = defaultdict(list)
    for revision in listed:
        found = given[revision.revision]
        counts["revisions listed"] += bool(revision.events)
        counts["revisions given"] += bool(found)
        counts["revisions shared"] += bool(found and revision.events)
        counts["vandal events"] += len(found) * (revision.category is Category.VANDALISM)
        for expected in revision.events:
            fact = next((event.fact for event in found if _is_match(event, expected)), None)
            threads[expected.fact].append(fact)
            counts["events listed"] += 1
            counts["events found"] += fact is not None
    for facts in threads.values():
        for earlier, later in pairwise(facts):
            counts["links listed"] += 1
            counts["links kept"] += earlier is not None and earlier == later
    return counts


def scores(counts: Counter[str]) -> dict[str, float]:
    """An event that was not found also breaks its links to the events before and after it."""
    revisions = counts["revisions listed"] + counts["revisions given"]
    return {
        "F1 of revisions with events": _share(2 * counts["revisions shared"], revisions),
        "events found with kind and key": _share(counts["events found"], counts["events listed"]),
        "successive events sharing an id": _share(counts["links kept"], counts["links listed"]),
        "events from vandals": counts["vandal events"],
    }


def _is_match(event: Event, expected: ListedEvent) -> bool:
    is_alike = (event.kind, event.field) == (expected.kind, expected.field)
    return is_alike and expected.key.casefold() in event.text.casefold()


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 1.0
