import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from factdesk.store.jobs import Queue
from models.scorer.model import Scorer
from tests.fixtures.news import PARAGRAPHS
from tests.fixtures.servers import wait_for
from workers.batching import LANES, Batcher, BatchingScorer
from workers.runner import Runner


class Gate:
    """Records each batch, and holds it until opened."""

    def __init__(self):
        self.batches, self.opened = [], threading.Event()

    def hold(self, batch):
        self.batches.append(list(batch))
        assert self.opened.wait(60)


def test_lone_item_runs_at_once():
    assert Batcher(lambda items: [len(items)]).submit("item").result(60) == 1


def test_waiting_items_share_a_batch_and_a_bad_one_fails_alone():
    gate = Gate()

    def invert(numbers):
        gate.hold(numbers)
        return [1 / number for number in numbers]

    batcher = Batcher(invert)
    for lane in range(LANES):
        batcher.submit(1)
        wait_for(lambda lane=lane: len(gate.batches) > lane)
    half, bad, quarter = map(batcher.submit, [2, 0, 4])
    gate.opened.set()
    assert (half.result(), quarter.result()) == (0.5, 0.25)
    assert isinstance(bad.exception(), ZeroDivisionError)
    assert max(map(len, gate.batches)) > 1


def test_stories_of_several_jobs_are_scored_together_as_if_alone(
    services, client, runner, monkeypatch
):
    gate, score, submit, submitted = Gate(), Scorer.score, Batcher.submit, []
    texts = [" ".join(PARAGRAPHS[a:b]) for b in range(5) for a in range(b)]
    ids = [client.post("/api/v1/stories", json={"text": text}).json["id"] for text in texts]
    runner.drain(Queue.FETCH)
    many_slots = Runner(services, {Queue.MODEL: len(ids)})

    def score_when_all_wait(scorer, stories):
        if stories != [["It works."]]:
            gate.hold(stories)
        return score(scorer, stories)

    def count(batcher, story):
        submitted.append(promise := submit(batcher, story))
        return promise

    with monkeypatch.context() as patch, ThreadPoolExecutor(len(ids)) as slots:
        patch.setattr(Scorer, "score", score_when_all_wait)
        assert isinstance(many_slots.models.get(Scorer), BatchingScorer)
        patch.setattr(Batcher, "submit", count)
        for _ in ids:
            slots.submit(many_slots.drain, Queue.MODEL)
        wait_for(lambda: len(submitted) == len(ids))
        gate.opened.set()
    assert len(gate.batches) <= 2 * LANES
    alone = Scorer.load()
    for job_id in ids:
        sentences = client.get(f"/api/v1/stories/{job_id}").json["sentences"]
        [expected] = alone.score([[sentence["text"] for sentence in sentences]])
        scores = [sentence["score"] for sentence in sentences]
        assert scores == pytest.approx([result.score for result in expected], abs=0.01)
