"""The timeline's pages."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from pydantic import Field

from app.addresses import changed_url
from app.histories.chart import draw_chart
from app.timeline import layout
from app.timeline.context import LoadedTimeline, open_timeline
from app.timeline.steps import draw_steps, with_room_for_labels
from factdesk.store.timeline.reading import MOST_EVENTS, Ranked, TimelineReader
from factdesk.timeline.events import EventKind, Fold
from factdesk.timeline.periods import Grain, stamp_of
from factdesk.timeline.series import Series, find_series
from factdesk.timeline.wording import reason_in
from factdesk.wiki.readable.inline import plain_text
from factdesk.wiki.scope import Period

RANKED_FACTS = 5
SEARCH_RESULTS = 12
THREAD_EVENTS = 150
# A ranked fact shows the values that its number took in this many of its latest events.
RANKED_EVENTS = 20
QUERY_CHARACTERS = 2_000

_KEPT = ("since", "until", "by", "everything")

blueprint = Blueprint("timeline", __name__, url_prefix="/histories/<job_id>/timeline")
blueprint.add_app_template_global(layout.whole_diff)
blueprint.add_app_template_filter(plain_text)
blueprint.add_app_template_filter(reason_in)
blueprint.add_app_template_filter(stamp_of)
blueprint.add_app_template_filter(with_room_for_labels)


class View(Period):
    by: Grain | None = None
    everything: bool = False
    page: int = Field(1, ge=1, le=MOST_EVENTS // layout.EVENTS_PER_PAGE)


@blueprint.get("")
def show(job_id: str) -> ResponseReturnValue:
    view = _view()
    with open_timeline(job_id) as timeline:
        if (reader := timeline.reader) is None:
            return _waiting(timeline)
        marks = reader.marks(view)
        times = [timestamp for timestamp, _kind in marks]
        charted = layout.without_opening_bulk(marks, times) if marks and not view.since else marks
        grain = view.by or (Grain.suiting(times[0], times[-1]) if times else Grain.DAY)
        is_whole = view.everything or len(times) <= layout.EVENTS_PER_PAGE
        if is_whole:
            leaf = layout.everything(reader, view, len(times), grain, page=view.page)
        else:
            leaf = layout.highlights(reader, view, times, grain, page=view.page)
        lang = timeline.history.require_result().origin.page.lang
        changed = reader.most_changed(view, limit=RANKED_FACTS)
        return render_template(
            "timeline/overview.html",
            history=timeline.history,
            view=view,
            chart=draw_chart(charted, list(EventKind)) if charted else None,
            total=len(marks),
            grain=grain,
            is_whole=is_whole,
            leaf=leaf,
            wider=layout.zoomed_out(view),
            changed=[(ranked, _main_series(reader, ranked, lang)) for ranked in changed],
            disputed=reader.most_disputed(view, limit=RANKED_FACTS),
        )


@blueprint.get("/facts/<fact>")
def thread(job_id: str, fact: str) -> ResponseReturnValue:
    with open_timeline(job_id) as timeline:
        if timeline.reader is None:
            return _waiting(timeline)
        events = timeline.reader.thread(fact)
    if not events:
        abort(404, _("This timeline has no such fact."))
    page = _view().page
    lang = timeline.history.require_result().origin.page.lang
    latest = {event.strand: event for event in events}.values()
    return render_template(
        "timeline/thread.html",
        history=timeline.history,
        first=events[0],
        last=events[-1],
        standing=[event for event in latest if event.after],
        changes=sum(event.kind is EventKind.CHANGED and not event.folded for event in events),
        war=[event for event in events if event.folded is Fold.EDIT_WAR],
        charts=[draw_steps(series) for series in find_series(events, lang)],
        runs=layout.fold_runs(events[(page - 1) * THREAD_EVENTS : page * THREAD_EVENTS]),
        page=page,
        has_more=len(events) > page * THREAD_EVENTS,
    )


@blueprint.get("/search")
def search(job_id: str) -> ResponseReturnValue:
    words = request.args.get("words", "")[:QUERY_CHARACTERS].strip()
    with open_timeline(job_id) as timeline:
        if timeline.reader is None:
            return _waiting(timeline)
        found = timeline.reader.search(words, limit=SEARCH_RESULTS + 1)
    return render_template(
        "timeline/search.html",
        history=timeline.history,
        words=words,
        found=found[:SEARCH_RESULTS],
        has_more=len(found) > SEARCH_RESULTS,
    )


@blueprint.get("/changes")
def changes(job_id: str) -> ResponseReturnValue:
    view, size = _view(), layout.EVENTS_PER_PAGE
    with open_timeline(job_id) as timeline:
        if timeline.reader is None:
            return _waiting(timeline)
        found = timeline.reader.net_changes(view, offset=(view.page - 1) * size, limit=size + 1)
    return render_template(
        "timeline/changes.html",
        history=timeline.history,
        view=view,
        found=found[:size],
        has_more=len(found) > size,
    )


@blueprint.app_template_global()
def timeline_url(endpoint: str = "timeline.show", **changes: object) -> str:
    """The present address's period and grain, with `changes` to them. None takes one away."""
    return changed_url(endpoint, _KEPT, **changes)


def _view() -> View:
    return View.model_validate({name: value for name, value in request.args.items() if value})


def _waiting(timeline: LoadedTimeline) -> str:
    is_read = timeline.history.result is not None
    template = "timeline/waiting.html" if is_read else "histories/unread.html"
    return render_template(template, history=timeline.history)


def _main_series(reader: TimelineReader, ranked: Ranked, lang: str) -> Series | None:
    found = find_series(reader.thread(ranked.latest.fact)[-RANKED_EVENTS:], lang)
    return found[0] if found else None
