"""A short run of the fault harness. `python -m benchmarks.faults` is the whole one."""

import pytest

from benchmarks.faults import FAULTS, try_faults


@pytest.mark.parametrize(
    ("setup", "names"),
    [
        ("embedded", ["repeat-messages", "kill-web"]),
        ("servers", ["flush-redis", "restart-postgres", "stop-redis"]),
    ],
)
def test_site_keeps_all_that_it_accepted(setup, names):
    verdict = try_faults([FAULTS[name] for name in names], setup, jobs=4, outage_seconds=0.5)
    assert not verdict.harm, verdict.summary
