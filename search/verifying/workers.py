"""Checking certificates in child processes, which use every core and can be ended at any moment, even in a parse.

The children are fresh interpreters that import only the checker. Those of `multiprocessing` would run a caller's script
again.
"""

import os
import pickle
import queue
import subprocess
import sys
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress

from wordconfig import checker
from wordconfig.checker.certificate import Finding

CHILD = """
import pickle, sys
sys.path.append(sys.argv[1])
from checker.certificate import check
while sys.stdin.buffer.peek(1):
    texts, max_bytes = pickle.load(sys.stdin.buffer)
    pickle.dump([tuple(check(text, max_bytes)) for text in texts], sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""
TICK = 0.05
Batch = list[tuple[int, bytes]]
"""Certificates, each with the number of its line."""


def check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError


def findings_of(
    batches: Iterator[Batch], max_bytes: int, jobs: int, deadline: float
) -> Generator[tuple[int, Finding], None, None]:
    """Each line's number and finding, in order. Closing the generator ends the children."""
    idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
    pending: deque[Future[list[tuple[int, Finding]]]] = deque()

    def check(batch: Batch) -> list[tuple[int, Finding]]:
        child = idle.get()
        try:
            found = _ask(child, [text for _, text in batch], max_bytes)
        finally:
            idle.put(child)
        return [(number, finding) for (number, _), finding in zip(batch, found, strict=True)]

    def oldest() -> list[tuple[int, Finding]]:
        while not wait([pending[0]], TICK).done:
            check_time(deadline)
        return pending.popleft().result()

    with ThreadPoolExecutor(jobs) as threads, ExitStack() as children:
        for count, batch in enumerate(batches):
            if count < jobs:
                idle.put(child := _child())
                children.callback(_end, child)
            pending.append(threads.submit(check, batch))
            while pending and (len(pending) > 2 * jobs or pending[0].done()):
                yield from oldest()
        while pending:
            yield from oldest()


def _child() -> subprocess.Popen[bytes]:
    """In a session of its own, a child does not get the terminal's Ctrl-C."""
    command = [sys.executable, "-I", "-S", "-c", CHILD, os.path.dirname(checker.__path__[0])]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
    )


def _end(child: subprocess.Popen[bytes]) -> None:
    child.kill()
    with suppress(OSError), child:  # This closes the pipes, and waits.
        pass


def _ask(child: subprocess.Popen[bytes], texts: list[bytes], max_bytes: int) -> list[Finding]:
    assert child.stdin
    assert child.stdout
    try:
        pickle.dump((texts, max_bytes), child.stdin)
        child.stdin.flush()
        return [Finding(*finding) for finding in pickle.load(child.stdout)]
    except (OSError, EOFError, pickle.UnpicklingError):
        raise ChildProcessError("a checking process ended early; it may have run out of memory") from None
