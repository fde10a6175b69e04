"""Types one after another, in constant memory and in the same order for any number of jobs."""

import queue
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache
from typing import Any

from wordconfig.board.game import Word, default_letters, places
from wordconfig.generation.split import Shard, split
from wordconfig.generation.tally import Row
from wordconfig.generation.worker import Question, Worker
from wordconfig.kernels.status import STOP, compiling
from wordconfig.running import TICK, Watch, report, start

QUEUED = 16
"""The batches that a thread may be ahead of the reader."""


def speller(letters: int) -> Callable[[tuple[int, ...]], tuple[Word, ...]]:
    """A function from a type's masks to its words."""
    names = default_letters(letters)
    word = lru_cache(maxsize=1 << 14)(lambda mask: tuple([names[place] for place in places(mask)]))
    return lambda masks: tuple(map(word, masks))


def stream(question: Question, shard: Shard | None, watch: Watch) -> Generator[Row, None, None]:
    """The pieces are dealt to the threads in turn, and read in turn. Raises TimeoutError if `watch` expires."""
    if (cut := watch.call(split, question.selection, watch.control)) is None:
        raise TimeoutError("the time ran out")
    pieces = cut.pieces_of(shard)
    jobs = min(watch.jobs, len(pieces))
    queues: list[queue.Queue[Any]] = [queue.Queue(QUEUED) for _ in range(jobs)]

    def put(job: int, item: object) -> None:
        while not watch.control[STOP]:
            with suppress(queue.Full):
                return queues[job].put(item, timeout=10 * TICK)

    def produce(job: int) -> None:
        worker = Worker(question, watch.control)
        for piece in pieces[job::jobs]:
            for masks, _, results in worker.batches(cut.seeds_of([piece])):
                put(job, (masks.copy(), results))
            put(job, None)

    def take(job: int, producer: Future[None], done: int) -> Any:
        while not watch.expired:
            report(watch.label, done, len(pieces))
            with suppress(queue.Empty):
                return queues[job].get(timeout=TICK)
            if producer.done():
                producer.result()
            if compiling.is_set():
                watch.deadline += TICK
        raise TimeoutError("the time ran out")

    producers = [start(produce, job) for job in range(jobs)]
    try:
        for done in range(len(pieces)):
            while batch := take(done % jobs, producers[done % jobs], done):
                yield from map(Row, map(tuple, batch[0].tolist()), batch[1].tolist())
    finally:
        watch.control[STOP] = 1
