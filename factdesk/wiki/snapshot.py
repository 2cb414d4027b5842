"""A revision as the wiki gives it, from the API or from an export."""

import datetime as dt
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    """What the wiki hides is None: hidden text is unknown, which is not the same as empty."""

    id: int
    timestamp: dt.datetime
    user: str | None
    anonymous: bool
    comment: str | None
    text: str | None
    tags: tuple[str, ...] = ()
