"""The child process that trains and compares."""

import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from factdesk.errors import FactdeskError, TryLaterError
from models.progress import Progress
from tests.fixtures.servers import wait_for
from workers.side_process import run_aside, train_aside


def ignore(reports):
    pass


def count_to_three(progress):
    for step in (1, 2, 3):
        progress(Progress("counting", step, 3, 1 / step))
    return os.getpid(), psutil.Process().nice()


def hang(progress):
    progress(Progress("hanging", os.getpid(), 0, 0))
    time.sleep(600)


def refuse():
    raise TryLaterError("Not now.", seconds=1)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_task_reports_all_its_progress_from_a_process_of_lower_priority():
    reports = []
    pid, niceness = train_aside(count_to_three, reports.extend)
    assert [report.step for report in reports] == [1, 2, 3]
    assert pid != os.getpid()
    assert niceness != psutil.Process().nice() or niceness == 19


def test_an_expected_failure_keeps_its_sentence_and_code():
    with pytest.raises(FactdeskError, match=r"^Not now\.$") as raised:
        run_aside(refuse, ignore)
    assert raised.value.code == "try_later"


def test_a_bug_stays_a_bug():
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        run_aside(partial(divmod, 1, 0), ignore)


def test_a_crash_is_a_failure_and_spares_the_worker():
    with pytest.raises(FactdeskError, match="died with status 9"):
        run_aside(partial(os._exit, 9), ignore)


def test_raising_in_the_tick_ends_even_a_silent_child():
    seen = []

    def cancel_after_silence(reports):
        if seen:
            raise KeyboardInterrupt
        seen.extend(reports)

    with pytest.raises(KeyboardInterrupt):
        train_aside(hang, cancel_after_silence)
    assert has_ended(seen[0].step)


def test_the_child_dies_with_a_worker_that_is_killed():
    script = (
        f"from {__name__} import hang, train_aside\n"
        "train_aside(hang, lambda reports: [print(each.step, flush=True) for each in reports])"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as worker:
        child = int(worker.stdout.readline())
        assert not has_ended(child)
        worker.kill()
    assert wait_for(lambda: has_ended(child))
