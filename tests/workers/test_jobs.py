"""Jobs end once, whatever happens to their workers."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from factdesk import limits
from factdesk.errors import InvalidInputError, SetbackError, TryLaterError
from factdesk.store import leases
from factdesk.store.base import now
from factdesk.store.jobs import Job, Priority, Queue, Status, recent_jobs, withdraw
from factdesk.store.stories import StoryRecord
from tests.fixtures.application import in_both_setups
from workers.steps import STEPS, Step
from workers.submit import restart, submit

pytestmark = in_both_setups


@pytest.fixture
def start(services, monkeypatch):
    def start_job(run, *, identity="", visitor=None):
        first = Step(f"test_{identity}", Queue.FETCH, run)
        monkeypatch.setitem(STEPS, first.name, first)
        job = submit(
            services,
            first,
            lambda job_id: StoryRecord(id=job_id, name="test", reviewable=False),
            kind="story",
            title="A test\0",
            identity=identity.encode(),
            visitor=visitor,
        )
        return job.id

    return start_job


@pytest.fixture
def job(services):
    def find(job_id):
        with services.database.read() as session:
            return session.get_one(Job, job_id)

    return find


def finish(work):
    return None


def raising(error):
    def run(work):
        raise error

    return run


def claim(services):
    with services.database.write() as session:
        return leases.claim(session, Queue.FETCH)


def let_leases_expire(services):
    with services.database.write() as session:
        past = now() - dt.timedelta(seconds=1)
        session.execute(update(Job).where(Job.lease.is_not(None)).values(lease_ends_at=past))


def test_competing_workers_run_each_job_once(start, job, runner):
    ran = []
    ids = [start(lambda work: ran.append(work.job_id), identity=str(n)) for n in range(30)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(runner.drain, [Queue.FETCH] * 6))
    assert sorted(ran) == sorted(ids)
    assert {job(job_id).status for job_id in ids} == {Status.DONE}


def test_expected_failure_keeps_its_sentence(start, job, run_jobs):
    job_id = start(raising(InvalidInputError("That is no page.")))
    run_jobs()
    assert (job(job_id).status, job(job_id).error) == (Status.FAILED, "That is no page.")


def test_bug_fails_the_job_without_showing_its_details(start, job, run_jobs):
    job_id = start(raising(KeyError("secret")))
    run_jobs()
    assert job(job_id).error_code == "internal_error"
    assert "secret" not in job(job_id).error


def test_step_that_asks_to_wait_is_not_ready_until_then(start, job, run_jobs):
    job_id = start(raising(TryLaterError("Busy.", seconds=600)))
    run_jobs()
    assert not job(job_id).ended
    assert job(job_id).ready_at > now() + dt.timedelta(seconds=300)


def test_service_that_stays_in_trouble_is_given_up(start, job, run_jobs):
    job_id = start(raising(SetbackError("The wiki is too busy.", seconds=0)))
    run_jobs()
    assert job(job_id).error == "The wiki is too busy."


def test_awaited_job_goes_before_an_older_background_job(services, start):
    older, newer = start(finish, identity="older"), start(finish, identity="newer")
    with services.database.write() as session:
        session.get_one(Job, older).priority = Priority.BACKGROUND
    assert [claim(services).id, claim(services).id] == [newer, older]


def test_dead_workers_job_runs_again(services, start, job, runner, run_jobs):
    job_id = start(finish)
    claim(services)
    runner.sweep()
    run_jobs()
    assert job(job_id).status == Status.RUNNING
    let_leases_expire(services)
    runner.sweep()
    run_jobs()
    assert job(job_id).status == Status.DONE


def test_sweep_renews_the_lease_of_a_slow_step(services, start, job, runner):
    def slow(work):
        let_leases_expire(services)
        runner.sweep()

    job_id = start(slow)
    runner.take_step(Queue.FETCH)
    assert (job(job_id).status, job(job_id).deaths) == (Status.DONE, 0)


def test_only_the_job_that_kills_workers_is_given_up(services, start, job, runner, run_jobs):
    deadly, bystander = start(finish, identity="deadly"), start(finish, identity="bystander")
    for _ in range(leases.DEATHS_TO_GIVE_UP):
        while claim(services):
            pass
        let_leases_expire(services)
        runner.sweep()
    run_jobs()
    assert job(deadly).error_code == "worker_died"
    assert job(bystander).status == Status.DONE


def test_cancelled_step_cannot_write(services, start, job, run_jobs):
    def cancelled_halfway(work):
        with services.database.write() as session:
            withdraw(session, work.job_id, "ada")
        with work.write() as (_, leased):
            leased.title = "Too late"

    job_id = start(cancelled_halfway, visitor="ada")
    run_jobs()
    assert job(job_id).error_code == "cancelled"
    assert job(job_id).title != "Too late"


def test_identical_requests_share_a_job_but_not_a_list(services, start, job):
    with ThreadPoolExecutor(4) as pool:
        [shared] = set(pool.map(lambda name: start(finish, visitor=name), "abcd"))
    start(finish, identity="private", visitor="a")
    with services.database.write() as session:
        assert [found.id for found in recent_jobs(session, "b", limit=9)] == [shared]
        withdraw(session, shared, "b")
        withdraw(session, shared, "stranger")
    assert not job(shared).ended


def test_ended_job_is_not_shared_but_can_be_restarted(services, start, job, run_jobs):
    first = start(raising(InvalidInputError("No.")))
    run_jobs()
    assert start(finish) != first
    restart(services, first, STEPS["test_"])
    run_jobs()
    assert (job(first).status, job(first).error) == (Status.DONE, None)


def test_full_queue_refuses_new_work(start, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_JOBS", 1)
    start(finish, identity="first")
    with pytest.raises(TryLaterError):
        start(finish, identity="second")
