"""A timeline, for people at a terminal."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import click

from app.cli.history_report import USER_WIDTH, printable
from factdesk.timeline.events import Event, EventKind
from factdesk.wiki.diff.words import Op, Segment, diff_words
from factdesk.wiki.formats import credit_line
from factdesk.wiki.origin import Origin

COLOURS = {EventKind.ADDED: "green", EventKind.CHANGED: "yellow", EventKind.REMOVED: "red"}


def timeline_text(origin: Origin, model: str, events: Iterable[Event]) -> Iterator[str]:
    yield click.style(printable(origin.page.title), bold=True) + f" ({origin.page.lang})\n"
    count = 0
    for day, of_the_day in groupby(events, lambda event: event.timestamp.date()):
        yield click.style(f"\n{day}\n", bold=True)
        for event in of_the_day:
            count += 1
            yield _line(event)
    yield f"\n{count:,} events. Times are in UTC. Model: {model}.\n"
    yield click.style(printable(credit_line(origin)), dim=True) + "\n"


def _line(event: Event) -> str:
    kind = click.style(f"{event.kind:<7}", fg=COLOURS[event.kind])
    user = printable(event.user or "(hidden)", USER_WIDTH)
    field = printable(f"{event.field}: ") if event.field else ""
    if event.kind is EventKind.CHANGED:
        text = "".join(map(_segment, diff_words(event.before, event.after)))
    else:
        text = printable(event.text)
    note = " (disputed)" if event.disputed else ""
    return f"  {event.timestamp:%H:%M} {kind} {user:<{USER_WIDTH}} {field}{text}{note}\n"


def _segment(segment: Segment) -> str:
    text = printable(segment.text)
    if segment.op is Op.REMOVED:
        return click.style(f"[-{text}-]", fg="red")
    return click.style(f"{{+{text}+}}", fg="green") if segment.op is Op.ADDED else text
