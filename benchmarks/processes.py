"""Timing a whole process, with its peak memory."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryFile

WORDCONFIG = (sys.executable, "-m", "wordconfig")
UNDECIDED = 3


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float
    output: str
    errors: str
    finished: bool


def measure(*command: object, source: Path | None = None, limit: float = 3600) -> Measured:
    """A child's peak memory starts from its parent's, so the parent is a fresh interpreter and not this one."""
    with ProcessPoolExecutor(1, get_context("spawn")) as parent:
        return parent.submit(_measure, command, source, limit).result()


def _measure(command: tuple[object, ...], source: Path | None, limit: float) -> Measured:
    """A process that runs past `limit` is killed."""
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors, open(source or os.devnull) as given:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=given, stdout=output, stderr=errors)
        alarm = threading.Timer(limit, os.kill, (process.pid, signal.SIGKILL))
        alarm.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        alarm.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        text, notes = output.read(), errors.read()
    if process.returncode not in (0, UNDECIDED) and seconds < limit:
        raise RuntimeError(f"{command} failed: {notes[-500:]}")
    return Measured(round(seconds, 3), round(usage.ru_maxrss / 1024, 1), text, notes, not process.returncode)


def median(*command: object, repeats: int = 3) -> Measured:
    """With three runs, a first that has to compile is never the one reported. A command that gives up runs once."""
    runs = [measure(*command)]
    runs += [measure(*command) for _ in range(repeats - 1 if runs[0].finished else 0)]
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def ours(arguments: str, repeats: int = 3) -> Measured:
    return median(*WORDCONFIG, *arguments.split(), repeats=repeats)
