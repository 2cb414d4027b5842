"""Scores the sentences of several jobs together. A GPU takes about as long for one as for many."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any, cast, override

from models.model import Model
from models.runtime import Runner
from models.scorer.model import Scorer, SentenceScore
from models.versions import Manifest
from workers.live_models import LiveModels

# With a second batch at a time, a short story need not wait for a long one.
LANES = 2


@dataclass(frozen=True, slots=True)
class _Request[Item, Result]:
    item: Item
    result: Future[Result] = field(default_factory=Future)


class Batcher[Item, Result]:
    """A batch is whatever came while all lanes were busy, so nothing waits for one to fill."""

    def __init__(self, run_batch: Callable[[Sequence[Item]], Sequence[Result]]) -> None:
        self._run_batch = run_batch
        self._waiting = SimpleQueue[_Request[Item, Result]]()
        self._lanes = ThreadPoolExecutor(LANES)

    def submit(self, item: Item) -> Future[Result]:
        request = _Request[Item, Result](item)
        self._waiting.put(request)
        self._lanes.submit(lambda: self._answer(list(self._take_waiting())))
        return request.result

    def _take_waiting(self) -> Iterator[_Request[Item, Result]]:
        with suppress(Empty):
            while True:
                yield self._waiting.get_nowait()

    def _answer(self, batch: Sequence[_Request[Item, Result]]) -> None:
        if not batch:
            return
        try:
            results = self._run_batch([request.item for request in batch])
        except Exception as error:
            if len(batch) == 1:
                batch[0].result.set_exception(error)
                return
        else:
            for request, result in zip(batch, results, strict=True):
                request.result.set_result(result)
            return
        # Alone, only the item to blame fails.
        for request in batch:
            self._answer([request])


class BatchingScorer(Scorer):
    def __init__(self, manifest: Manifest, runner: Runner) -> None:
        super().__init__(manifest, runner)
        # A method of our own would make a cycle, which keeps a replaced model in memory.
        self._batcher = Batcher(Scorer(manifest, runner).score)

    @override
    def score(self, stories: Sequence[Sequence[str]]) -> list[list[SentenceScore]]:
        promised = [self._batcher.submit(story) for story in stories]
        return [scores.result() for scores in promised]


class BatchingModels(LiveModels):
    """A history's or a comparison's step fills a batch by itself. Only a story is too small."""

    @override
    def get[M: Model[Any]](self, model_type: type[M]) -> M:
        wanted: type[Model[Any]] = model_type
        return cast(M, super().get(BatchingScorer if wanted is Scorer else wanted))
