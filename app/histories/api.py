"""`/api/v1/histories`."""

from pydantic import Field

from app.addresses import changed_url
from app.api import Accepted, JobState, api_blueprint
from app.context import services
from app.histories.context import load_history, read_filters
from app.protection import counts_as_analysis
from factdesk.store.history.browsing import Filters, find_hits, read_hits
from factdesk.wiki.history import Page, Revision
from factdesk.wiki.origin import Credit
from factdesk.wiki.scope import Scope
from workers.histories import submit_history

DEFAULT_LIMIT = 500
LARGEST_LIMIT = 2_000
ADDRESS_CHARACTERS = 4_000

blueprint = api_blueprint("histories")


class HistoryRequest(Scope):
    page: str = Field(max_length=ADDRESS_CHARACTERS, description="A title or any address.")
    lang: str | None = Field(None, description="The wiki of a bare title. By default `en`.")


class HistoryQuery(Filters):
    offset: int = Field(0, ge=0)
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=LARGEST_LIMIT)


class HistoryState(JobState):
    """Revisions are oldest first. Older ones are still being added until the status is `done`."""

    page: Page | None = None
    model: str | None = None
    credit: Credit | None = None
    choices: list[Page] = Field(default_factory=list, description="What `page` may have meant.")
    revisions: list[Revision] = Field(default_factory=list)
    matches: int = Field(0, description="How many revisions there are on all pages together.")
    next: str | None = Field(None, description="The address of the next page of revisions.")


@blueprint.post("")
@counts_as_analysis
@blueprint.input(HistoryRequest, arg_name="body")
@blueprint.output(Accepted, status_code=202)
def create(body: HistoryRequest) -> Accepted:
    """Classify the edits of a wiki page."""
    scope = Scope.model_validate(dict(body))
    job = submit_history(services(), body.page, lang=body.lang, scope=scope, visitor=None)
    return Accepted.model_validate(job)


@blueprint.get("/<job_id>")
@blueprint.input(HistoryQuery, location="query", arg_name="query")
@blueprint.output(HistoryState)
def show(job_id: str, query: HistoryQuery) -> HistoryState:
    """Get a history's status, and a page of its revisions."""
    # APIFlask keeps only the first value of a repeated parameter.
    query = read_filters(HistoryQuery)
    with services().database.read() as session:
        history = load_history(session, job_id)
        state = dict(JobState.model_validate(history.job))
        if (result := history.result) is None:
            return HistoryState(**state, choices=history.record.choices or [])
        hits = find_hits(session, result.span, result.model, query)
        end = query.offset + query.limit
        revisions = read_hits(session, result.span.page_id, result.model, hits[query.offset : end])
        return HistoryState(
            **state,
            page=result.origin.page,
            model=result.model,
            credit=result.origin.credit,
            revisions=list(revisions),
            matches=len(hits),
            next=changed_url(".show", HistoryQuery.model_fields, offset=end)
            if end < len(hits)
            else None,
        )
