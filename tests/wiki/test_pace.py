from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factdesk.store.wiki_access import SharedPace
from factdesk.wiki.pace import Traffic, Urgency
from factdesk.wiki.site import Site
from tests.fixtures.application import in_both_setups

NOW = 1000.0


def starts(urgencies, *, has_contact):
    """When each request starts, if each is made as soon as it may be and answered at once."""
    traffic, now, times = Traffic(), NOW, []
    for urgency in urgencies:
        while (asked := traffic.ask(now, urgency, has_contact=has_contact))[1]:
            traffic, now = asked[0], now + asked[1] + 1e-6
        traffic = asked[0].finish(now, retry_after=0)
        times.append(now)
    return times


@pytest.mark.parametrize(("has_contact", "limit"), [(False, 10), (True, 200)])
def test_a_minute_s_requests_are_used_but_never_passed(has_contact, limit):
    times = starts([Urgency.AWAITED] * (2 * limit + 1), has_contact=has_contact)
    assert sum(time < NOW + 60 for time in times) == limit
    assert all(times[n + limit] - times[n] >= 60 for n in range(limit + 1))


@given(st.lists(st.sampled_from(Urgency), max_size=30))
def test_no_mix_of_requests_passes_the_limits(urgencies):
    times = starts(urgencies, has_contact=False)
    assert all(later - earlier > 0.2 for earlier, later in pairwise(times))
    assert all(later - earlier >= 60 for earlier, later in zip(times, times[10:], strict=False))


def test_background_work_leaves_room_for_someone_who_waits():
    assert starts([Urgency.BACKGROUND] * 9, has_contact=False)[-1] >= NOW + 60
    assert starts([Urgency.BACKGROUND] * 8 + [Urgency.AWAITED], has_contact=False)[-1] < NOW + 2


def test_whoever_waits_has_the_next_turn_after_a_slow_request():
    traffic, _ = Traffic().ask(NOW, Urgency.BACKGROUND, has_contact=True)
    traffic, wait = traffic.finish(NOW + 2, retry_after=0).ask(
        NOW + 2, Urgency.AWAITED, has_contact=True
    )
    assert wait == 5
    assert traffic.ask(NOW + 7, Urgency.BACKGROUND, has_contact=True)[1] > 0
    assert traffic.ask(NOW + 7, Urgency.AWAITED, has_contact=True)[1] == 0


def test_a_dead_worker_s_turn_runs_out():
    traffic, _ = Traffic().ask(NOW, Urgency.AWAITED, has_contact=True)
    assert traffic.ask(NOW + 30, Urgency.AWAITED, has_contact=True)[1] > 0
    assert traffic.ask(NOW + 61, Urgency.AWAITED, has_contact=True)[1] == 0


@in_both_setups
def test_workers_share_one_turn_and_one_retry_after(services):
    def ask(_):
        return SharedPace(services.database).ask(Urgency.AWAITED, has_contact=True)

    with ThreadPoolExecutor(6) as workers:
        assert list(workers.map(ask, range(6))).count(0) == 1
    SharedPace(services.database).finish(retry_after=900)
    assert ask(0) > 600


@pytest.mark.parametrize(
    ("host", "paced"),
    [("{lang}.wikipedia.org", True), ("meta.wikimedia.org", True), ("notwikipedia.org", False)],
)
def test_whose_hosts_are_paced(host, paced):
    assert Site.of(f"https://{host}/w/api.php", "nl").is_wikimedia == paced
