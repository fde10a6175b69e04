"""Running pieces on a Dask cluster. Dask runs a piece again if its worker is lost."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any

import numpy as np

from wordconfig.errors import InputError
from wordconfig.generation.tally import Tally
from wordconfig.generation.worker import Question, Worker
from wordconfig.kernels.status import STOP
from wordconfig.running import TICK

CONNECT_SECONDS = 10
_this_thread = threading.local()


def tally_on_worker(question: Question, seeds: np.ndarray, keep: int, release: str) -> Tally | None:
    """What a Dask worker runs. Each of its threads keeps its enumerator and solver from piece to piece."""
    if getattr(_this_thread, "asked", None) != (question, release):
        if (installed := version("wordconfig")) != release:
            raise InputError(f"a worker has wordconfig {installed}, and this run needs {release}")
        _this_thread.worker, _this_thread.asked = Worker(question, np.zeros(2, np.int64)), (question, release)
    return _this_thread.worker.tally(seeds, keep)


@contextmanager
def connected(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask: pip install 'wordconfig[cluster]'") from None
    if not str(address).strip():
        raise InputError("the scheduler's address is empty")
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client


def run_on_cluster(
    client: Any,
    question: Question,
    tasks: Iterable[tuple[Sequence[int], np.ndarray, int]],
    finish: Callable[[Sequence[int], Tally], None],
    control: np.ndarray,
) -> None:
    """Run each (pieces, seeds, keep), and call `finish` with the pieces and their tally, until done or stopped."""
    from distributed import KilledWorker

    release, pending = version("wordconfig"), {}
    done: queue.SimpleQueue[Any] = queue.SimpleQueue()
    for pieces, seeds, keep in tasks:
        future = client.submit(tally_on_worker, question, seeds, keep, release, pure=False)
        pending[future.key] = pieces, future
        future.add_done_callback(done.put)
    while pending and not control[STOP]:
        with suppress(queue.Empty):
            pieces, future = pending.pop(done.get(timeout=TICK).key)
            try:
                tally = future.result()
            except (KilledWorker, CancelledError, ImportError) as error:
                raise InputError(f"the cluster could not finish piece {pieces[0] + 1}: {error}") from None
            finish(pieces, tally)
