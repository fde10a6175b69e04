"""Running SAT searches in child processes, because CaDiCaL holds the GIL and cannot be interrupted.

The children are fresh interpreters and not `multiprocessing`'s, which would run a caller's script again.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import ExitStack, contextmanager
from typing import Any

from wordconfig.running import TICK, Watch, report, start
from wordconfig.sat import search

Task = tuple[Callable[..., Any], tuple[Any, ...]]


@contextmanager
def side_by_side(tasks: Sequence[Task], watch: Watch) -> Iterator[Iterator[tuple[int, Any]]]:
    """Each task's number and result as it finishes; TimeoutError when `watch` expires. Leaving ends the processes."""
    command = [sys.executable, "-P", "-c", f"from {search.__name__} import main; main()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), search.PARENT: str(os.getpid())}
    with ExitStack() as stack:
        children = []
        for _ in tasks:
            # In a session of its own, a child does not get the terminal's Ctrl-C.
            pipes: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            children.append(subprocess.Popen(command, env=environment, start_new_session=True, **pipes))
            stack.callback(children[-1].wait)
            stack.callback(children[-1].kill)
        yield _results(children, tasks, watch)


def _results(children: list[subprocess.Popen[bytes]], tasks: Sequence[Task], watch: Watch) -> Iterator[tuple[int, Any]]:
    def answer(job: int) -> tuple[int, Any]:
        output, errors = children[job].communicate(pickle.dumps(tasks[job]))
        if status := children[job].returncode:
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2] or "it may have run out of memory"
            raise ChildProcessError(f"a SAT process ended with status {status}: {cause}")
        if isinstance(result := pickle.loads(output), Exception):
            raise result
        return job, result

    running = {start(answer, job) for job in range(len(tasks))}
    while running:
        done, running = wait(running, TICK, FIRST_COMPLETED)
        yield from (future.result() for future in done)
        if running and watch.expired:
            raise TimeoutError
        report(watch.label, len(tasks) - len(running))
