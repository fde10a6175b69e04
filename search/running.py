"""Running kernels so that they can be stopped and watched.

A signal does not reach compiled code. So kernels run in threads without the GIL and poll a flag, while the
calling thread minds the clock, Ctrl-C and the progress display.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from contextvars import ContextVar
from typing import TypeVar

import numpy as np

from wordconfig.cores import usable_cores
from wordconfig.errors import InputError
from wordconfig.kernels.status import DONE, STOP, compiling

T = TypeVar("T")
MAX_JOBS = 1024
TICK = 0.02
GRACE = 0.5
"""Seconds that an interrupted search has to put finished work away."""

Display = Callable[[str, int, int | None], None]
display: ContextVar[Display | None] = ContextVar("display", default=None)
"""Whoever shows progress sets this. It is called often, with a label, the work done and the total if known."""


def usable_jobs(jobs: int | None) -> int:
    if jobs is None:
        return min(usable_cores(), MAX_JOBS)
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"jobs must be from 1 to {MAX_JOBS}, not {jobs}")
    return jobs


def checked_limit(time_limit: float | None) -> float | None:
    if time_limit is not None and not time_limit > 0:
        raise InputError(f"the time limit must be a positive number of seconds, not {time_limit}")
    return time_limit


def report(label: str, done: int, total: int | None = None) -> None:
    if show := display.get():
        show(label, done, total)


def start(work: Callable[[int], T], job: int) -> Future[T]:
    """Run `work(job)` in a daemon thread: unlike an executor's, it cannot hold up Ctrl-C while it compiles."""
    future: Future[T] = Future()

    def main() -> None:
        try:
            future.set_result(work(job))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=main, daemon=True).start()
    return future


class Watch:
    """The jobs, time limit and progress of one search. Time spent compiling is not charged to the limit."""

    def __init__(self, label: str, jobs: int | None = None, time_limit: float | None = None) -> None:
        self.label = label
        self.jobs = usable_jobs(jobs)
        self.deadline = time.monotonic() + (checked_limit(time_limit) or float("inf"))
        self.total: int | None = None
        self.control = np.zeros(2, np.int64)
        """Handed to kernels, which poll it with `stopped` and count their work in it with `advance`."""

    @property
    def expired(self) -> bool:
        return bool(self.control[STOP]) or time.monotonic() > self.deadline

    @property
    def seconds_left(self) -> float:
        """As the time limit of a further search, and so never quite zero."""
        return max(self.deadline - time.monotonic(), 1e-9)

    def check(self) -> None:
        """For work in Python, which gives up by an exception."""
        if self.expired:
            raise TimeoutError("the time ran out")

    def call(self, kernel: Callable[..., T], *arguments: object) -> T:
        """Run one kernel to its end, or until it is stopped."""
        return self.run(lambda _: kernel(*arguments), jobs=1)[0]

    def run(self, work: Callable[[int], T], jobs: int | None = None) -> list[T]:
        """Run `work(0)`, `work(1)`... side by side, one for each job."""
        futures = [start(work, job) for job in range(jobs or self.jobs)]
        try:
            before = time.monotonic()
            while True:
                done, running = wait(futures, TICK, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                if not running:
                    return [future.result() for future in futures]
                now = time.monotonic()
                if compiling.is_set():
                    self.deadline += now - before
                elif now > self.deadline:
                    self.control[STOP] = 1
                before = now
                report(self.label, int(self.control[DONE]), self.total)
        except BaseException:
            self.control[STOP] = 1
            wait(futures, GRACE)
            raise
