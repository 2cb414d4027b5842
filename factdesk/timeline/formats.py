"""A timeline as JSON or CSV, written an event at a time."""

from collections.abc import Iterable, Iterator

from factdesk.spreadsheet import Cell, csv_lines
from factdesk.timeline.events import Event
from factdesk.wiki.formats import credit_line, json_pieces
from factdesk.wiki.origin import Origin

CSV_COLUMNS = (
    *("timestamp", "revision", "user", "kind", "fact", "section", "field", "before", "after"),
    *("sources", "importance", "initial", "disputed", "diff", "model", "credit"),
)


def timeline_json(origin: Origin, model: str, events: Iterable[Event]) -> Iterator[str]:
    return json_pieces(origin, model, "events", events)


def timeline_csv(origin: Origin, model: str, events: Iterable[Event]) -> Iterator[str]:
    yield from csv_lines([CSV_COLUMNS])
    credit = credit_line(origin)
    yield from csv_lines(
        [*_row(event), origin.diff_url(event.revision), model, credit] for event in events
    )


def _row(event: Event) -> list[Cell]:
    return [
        f"{event.timestamp:%Y-%m-%dT%H:%M:%SZ}",
        event.revision,
        event.user,
        event.kind,
        event.fact,
        event.section,
        event.field,
        event.before,
        event.after,
        " | ".join(source.url or source.title or "" for source in event.sources),
        event.importance,
        event.initial,
        event.disputed,
    ]
