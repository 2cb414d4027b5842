"""Wikimedia's rules on how fast to ask, as functions of the time and the requests so far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, Self

WINDOW_SECONDS = 60
REQUESTS_WITH_CONTACT = 200
REQUESTS_WITHOUT_CONTACT = 10
GAP_SECONDS = 0.21
SLOW_SECONDS = 1
PAUSE_AFTER_SLOW_SECONDS = 5
# A request whose worker died stops holding the turn after this long.
LONGEST_REQUEST_SECONDS = 60
POLL_SECONDS = 0.1
CLAIM_SECONDS = 1
# What the less urgent leave of a minute's requests, for those whom someone is waiting for.
SHARE_LEFT_BY_BACKGROUND = 0.2
REQUESTS_LEFT_BY_OPTIONAL = 4


class Urgency(Enum):
    AWAITED = auto()
    # Suggestions while typing: wanted now, but not at the cost of what is being typed.
    OPTIONAL = auto()
    BACKGROUND = auto()


@dataclass(frozen=True, slots=True)
class Traffic:
    """The recent requests of all workers. Times are seconds since the epoch."""

    starts: tuple[float, ...] = ()
    busy_until: float = 0
    paused_until: float = 0
    claimed_until: float = 0

    def ask(self, now: float, urgency: Urgency, *, has_contact: bool) -> tuple[Self, float]:
        """Take the turn and wait 0 seconds, or learn how long to wait before asking again."""
        starts = tuple(start for start in self.starts if start > now - WINDOW_SECONDS)
        allowed = _allowance(urgency, has_contact=has_contact)
        free_at = max(
            self.paused_until,
            starts[-1] + GAP_SECONDS if starts else 0,
            starts[-allowed] + WINDOW_SECONDS if len(starts) >= allowed else 0,
            now + POLL_SECONDS if self.busy_until > now else 0,
            self.claimed_until if urgency is not Urgency.AWAITED else 0,
        )
        if free_at <= now:
            busy_until = now + LONGEST_REQUEST_SECONDS
            return replace(self, starts=(*starts, now), busy_until=busy_until), 0
        if urgency is Urgency.AWAITED:
            return replace(self, claimed_until=free_at + CLAIM_SECONDS), free_at - now
        return self, free_at - now

    def finish(self, now: float, *, retry_after: float) -> Self:
        """Give the turn back."""
        slow = bool(self.starts) and now - self.starts[-1] > SLOW_SECONDS
        pause = max(retry_after, PAUSE_AFTER_SLOW_SECONDS if slow else 0)
        return replace(self, busy_until=0, paused_until=max(self.paused_until, now + pause))


class Pace(Protocol):
    """Keeps the `Traffic` where every worker sees it."""

    def ask(self, urgency: Urgency, *, has_contact: bool) -> float: ...

    def finish(self, *, retry_after: float) -> None: ...


def _allowance(urgency: Urgency, *, has_contact: bool) -> int:
    requests = REQUESTS_WITH_CONTACT if has_contact else REQUESTS_WITHOUT_CONTACT
    match urgency:
        case Urgency.AWAITED:
            return requests
        case Urgency.OPTIONAL:
            return requests - REQUESTS_LEFT_BY_OPTIONAL
        case Urgency.BACKGROUND:
            return requests - round(requests * SHARE_LEFT_BY_BACKGROUND)
