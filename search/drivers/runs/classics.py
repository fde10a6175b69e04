"""The games whose outcomes are published: our outcome, nodes and time, and the size of a checked certificate."""

import gzip
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import wordconfig

GAMES = (
    *(f"affine:{order}" for order in (2, 3, 4, 5, 7)),
    *(f"projective:{order}" for order in (2, 3, 4)),
    "transversal:4,4",
    "cyclic:13:0,1,4:0,2,7",  # Steiner triple systems, as are projective:2 and affine:3
    "cyclic:19:0,1,4:0,2,9:0,5,11",
    *(f"mnk:{sizes}" for sizes in ("3,3,3", "4,4,3", "4,4,4", "5,5,4", "6,5,4", "7,4,4", "8,4,4", "9,4,4", "7,7,5")),
    "cube:3,3",
    "qubic",
)


def _row(name: str, file: Path, jobs: int | None) -> dict[str, Any]:
    clock = [time.perf_counter()]
    solved = wordconfig.solve(name, jobs=jobs)
    clock.append(time.perf_counter())
    wordconfig.solve(name, jobs=jobs, certificate=file)
    clock.append(time.perf_counter())
    valid = wordconfig.verify(file).valid
    clock.append(time.perf_counter())
    packed = file.read_bytes()
    parts = zip(("solve", "solve_with_certificate", "verify"), clock, clock[1:], strict=False)
    return {
        "outcome": solved.outcome,
        "nodes": solved.nodes,
        "certificate": {"valid": valid, "bytes": len(gzip.decompress(packed)), "gzipped_bytes": len(packed)},
        "timings": {part: round(end - start, 3) for part, start, end in parts},
    }


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    with TemporaryDirectory() as scratch:
        return {"games": {name: _row(name, Path(scratch, f"{i}.json.gz"), jobs) for i, name in enumerate(GAMES)}}
