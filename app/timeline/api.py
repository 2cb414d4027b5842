"""`/api/v1/histories/ID/timeline`."""

from pydantic import Field

from app.addresses import changed_url
from app.api import PREFIX, JobState, api_blueprint
from app.histories.api import DEFAULT_LIMIT, LARGEST_LIMIT
from app.timeline.context import open_timeline
from factdesk.store.timeline.reading import MOST_EVENTS
from factdesk.timeline.events import Event
from factdesk.wiki.history import Page
from factdesk.wiki.origin import Credit
from factdesk.wiki.scope import Period

blueprint = api_blueprint("timeline")
blueprint.url_prefix = f"{PREFIX}/histories/<job_id>/timeline"


class TimelineQuery(Period):
    fact: str | None = Field(None, description="Only this fact, with its folded events too.")
    offset: int = Field(0, ge=0, le=MOST_EVENTS)
    limit: int = Field(DEFAULT_LIMIT, ge=1, le=LARGEST_LIMIT)


class TimelineState(JobState):
    """Events are oldest first. They are there once the status is `done`."""

    page: Page | None = None
    model: str | None = None
    credit: Credit | None = None
    events: list[Event] = Field(default_factory=list)
    matches: int = Field(0, description="How many events there are on all pages together.")
    next: str | None = Field(None, description="The address of the next page of events.")


@blueprint.get("")
@blueprint.input(TimelineQuery, location="query", arg_name="query")
@blueprint.output(TimelineState)
def show(job_id: str, query: TimelineQuery) -> TimelineState:
    """Get a history's status, and a page of its timeline."""
    with open_timeline(job_id) as timeline:
        state = dict(JobState.model_validate(timeline.history.job))
        if (reader := timeline.reader) is None:
            return TimelineState(**state)
        result = timeline.history.require_result()
        end = query.offset + query.limit
        if query.fact:
            thread = [event for event in reader.thread(query.fact) if query.covers(event.timestamp)]
            events, matches = thread[query.offset : end], len(thread)
        else:
            events = list(reader.events(query, offset=query.offset, limit=query.limit))
            matches = reader.count(query)
    return TimelineState(
        **state,
        page=result.origin.page,
        model=result.model,
        credit=result.origin.credit,
        events=events,
        matches=matches,
        next=changed_url(".show", TimelineQuery.model_fields, offset=end)
        if end < matches
        else None,
    )
