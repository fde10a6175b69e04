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


def side_by_side(commands: dict[str, tuple[object, ...]], repeats: int) -> dict[str, Measured]:
    """The median run of each. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [{name: measure(*command) for name, command in commands.items()} for _ in range(repeats)]
    return {
        name: sorted((runs[name] for runs in rounds), key=lambda run: run.seconds)[repeats // 2] for name in commands
    }


def ours(arguments: str, repeats: int = 3) -> Measured:
    """The median of some runs. With three, a first run that has to compile is never the one reported."""
    return side_by_side({"ours": (*WORDCONFIG, *arguments.split())}, repeats)["ours"]
