"""A file with one certificate a line, which appears whole or not at all."""

import gzip
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wordconfig.checker.reading import holds_many
from wordconfig.errors import InputError
from wordconfig.storage import FilePath, atomic_file, check_writable, is_stream

PACKED_TOGETHER = 1 << 20


def check_proof_file(path: FilePath, work: FilePath | None, scheduler: str | None) -> None:
    """Refuse, before the work starts, what cannot go with the certificates of many games."""
    if not (holds_many(os.fspath(path)) or is_stream(path)):
        raise InputError(f"several games have one certificate a line: name the file .jsonl or .jsonl.gz, not {path}")
    for flag, value in ("--work", work), ("--scheduler", scheduler):
        if value is not None:
            raise InputError(f"{flag} does not go with --certificate for several games, as its results have no proofs")
    check_writable(path)


@contextmanager
def proof_file(path: FilePath) -> Iterator[Callable[[bytes], None]]:
    """Gives the function that adds a line. A gzipped file is a series of members, so a failure leaves none open."""
    zipped, waiting = os.fspath(path).lower().endswith(".gz"), bytearray()
    with atomic_file(path) as file:

        def add(line: bytes) -> None:
            waiting.extend(line)
            if not (zipped and line and len(waiting) < PACKED_TOGETHER):
                file.write(gzip.compress(waiting, 4, mtime=0) if zipped else waiting)
                waiting.clear()

        yield add
        add(b"")
