"""Links from one view of a result to another."""

from collections.abc import Iterable
from typing import Any

from flask import request, url_for


def changed_url(endpoint: str, kept: Iterable[str], **changes: object) -> str:
    """The same job at `endpoint`, with the `kept` query fields. A change to None takes one away."""
    values: dict[str, Any] = {name: list(filter(None, request.args.getlist(name))) for name in kept}
    values.update(changes, job_id=(request.view_args or {})["job_id"])
    return url_for(endpoint, **values)
