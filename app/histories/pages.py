"""The history's pages."""

import math
from collections import Counter
from collections.abc import Iterator

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from pydantic import Field

from app.addresses import changed_url
from app.context import services
from app.histories.chart import draw_chart
from app.histories.context import load_history, read_filters
from app.histories.downloads import FileForm, download
from app.histories.layout import STACKING, all_blocks, fold, main_blocks
from app.jobs import job_url
from app.protection import counts_as_analysis
from factdesk.store.history import browsing
from factdesk.store.history.browsing import Filters
from factdesk.store.history.tables import AFTER_ALL
from factdesk.wiki.formats import history_csv, history_json
from factdesk.wiki.history import FACTUAL
from workers.histories import KIND, refresh_history

REVISIONS_PER_PAGE = 50
NAMES_OFFERED = 40

blueprint = Blueprint(KIND, __name__, url_prefix="/histories")


class View(Filters):
    page: int = Field(1, ge=1)


@blueprint.get("/<job_id>")
def show(job_id: str) -> ResponseReturnValue:
    view = read_filters(View)
    with services().database.read() as session:
        history = load_history(session, job_id)
        result = history.result
        if result is None or not (history.job.progress or history.job.ended):
            return render_template("histories/unread.html", history=history)
        span, model = result.span, result.model
        # The legend counts every category, so that it says what ticking one would add.
        any_category = view.model_copy(update={"category": [], "page": 1})
        in_any = browsing.find_hits(session, span, model, any_category)
        chosen = set(view.category)
        hits = [hit for hit in in_any if hit.category in chosen] if chosen else in_any
        pages = max(1, math.ceil(len(hits) / REVISIONS_PER_PAGE))
        page = min(view.page, pages)
        end = len(hits) - (page - 1) * REVISIONS_PER_PAGE
        listed = hits[max(0, end - REVISIONS_PER_PAGE) : end]
        revisions = list(browsing.read_hits(session, span.page_id, model, listed))
        users = browsing.busiest_users(session, span, limit=NAMES_OFFERED)
        sections = browsing.busiest_sections(session, span, model, limit=NAMES_OFFERED)
    counts = Counter(hit.category for hit in in_any)
    return render_template(
        "histories/edits.html",
        history=history,
        view=view,
        chart=draw_chart([(hit.timestamp, hit.category) for hit in hits], STACKING)
        if hits
        else None,
        legend={category: counts[category] for category in STACKING if category},
        factual=sorted(FACTUAL),
        matches=len(hits),
        groups=fold(reversed(revisions)),
        blocks_of=lambda revision: main_blocks(revision, view),
        page=page,
        pages=pages,
        users=users,
        sections=sections,
    )


@blueprint.get(f"/<job_id>/revisions/<int(max={AFTER_ALL}):revision_id>")
def revision(job_id: str, revision_id: int) -> ResponseReturnValue:
    with services().database.read() as session:
        history = load_history(session, job_id)
        result = history.require_result()
        found = browsing.read_revision(session, result.span, result.model, revision_id)
    if found is None:
        abort(404, _("This history has no such revision."))
    return render_template(
        "histories/edit.html", history=history, revision=found, blocks_of=all_blocks
    )


@blueprint.get("/<job_id>/edits.<any(csv, json):form>")
def save(job_id: str, form: FileForm) -> ResponseReturnValue:
    database = services().database
    with database.read() as session:
        result = load_history(session, job_id).require_result()
        hits = browsing.find_hits(session, result.span, result.model, read_filters(Filters))

    def pieces() -> Iterator[str]:
        write = history_csv if form == "csv" else history_json
        with database.read() as session:
            revisions = browsing.read_hits(session, result.span.page_id, result.model, hits)
            yield from write(result.origin, result.model, revisions)

    return download(pieces(), f"{result.origin.page.title} edits", form)


@blueprint.post("/<job_id>/refresh")
@counts_as_analysis
def refresh(job_id: str) -> ResponseReturnValue:
    with services().database.read() as session:
        history = load_history(session, job_id)
    refresh_history(services(), history.record)
    return redirect(job_url(history.job), 303)


@blueprint.app_template_global()
def filtered_url(endpoint: str = "history.show", **changes: object) -> str:
    """The present address's filters, with `changes` to them. None takes one away."""
    return changed_url(endpoint, Filters.model_fields, **changes)
