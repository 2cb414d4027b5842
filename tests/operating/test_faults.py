"""A short run of the fault harness. `python -m benchmarks.faults` is the whole one."""

import pytest

from benchmarks.faults import try_faults


@pytest.mark.parametrize(
    ("setup", "names"),
    [
        ("embedded", ["repeat-messages"]),
        ("servers", ["restart-postgres", "stop-redis"]),
    ],
)
def test_site_keeps_all_that_it_accepted(setup, names):
    verdicts = try_faults(names, setup, jobs=4, outage_seconds=0.5)
    assert {verdict.fault: verdict.harm for verdict in verdicts} == {name: [] for name in names}
