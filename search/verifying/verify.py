"""Is a file a valid proof, and of what?"""

import math
import os
import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import IO, TYPE_CHECKING, Any, Literal, cast

from wordconfig.checker.board import Invalid
from wordconfig.checker.certificate import Finding, check
from wordconfig.checker.reading import MAX_BYTES, holds_many, texts
from wordconfig.checker.summary import kind_text
from wordconfig.cores import usable_cores
from wordconfig.errors import InputError
from wordconfig.storage import OPTIONAL, FilePath
from wordconfig.verifying.workers import Batch, check_time, findings_of

if TYPE_CHECKING:
    from wordconfig.board.game import GameLike
    from wordconfig.verifying.meant import Meant

BATCH_BYTES = 1 << 17


class _Unknown(str):
    def __bool__(self) -> bool:
        return False


UNKNOWN = cast(Literal["unknown"], _Unknown("unknown"))
"""It is false, so that `if verification.valid` never takes an unfinished check for a proof."""


@dataclass(frozen=True)
class Verification:
    valid: bool | Literal["unknown"]
    """It is "unknown" if a time limit ran out. That value is false in a condition."""
    claim: dict[str, Any] | None
    """What the certificate claims, if it can be read that far. In a file of several: that of the one that fails."""
    reason: str | None
    """What fails first."""
    game: dict[str, Any] | None = None
    """What a lone valid proof is about."""
    count: int | None = field(default=None, metadata=OPTIONAL)
    """For a file with one certificate a line: how many were found valid, before any that fails."""
    claims: dict[str, int] | None = field(default=None, metadata=OPTIONAL)
    """If all of those are valid: how many make each claim."""
    line: int | None = field(default=None, metadata=OPTIONAL)
    """Or else the first line that fails, from 1."""


def verify(
    path: FilePath,
    *,
    game: "GameLike | None" = None,
    format: str | None = None,
    max_size: int | str | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> Verification:
    """Check a certificate, or a .jsonl file of them. Raises OSError if the file cannot be opened.

    With `game`, the proof must be about that game, or the proofs about those games in order. `max_size` is for one
    certificate, unpacked, and `time_limit` is for the whole file.
    """
    max_bytes, cores, deadline = _limits(max_size, jobs, time_limit)
    meant, name = None, os.fspath(path)
    if game is not None:
        from wordconfig.verifying.meant import Meant

        meant = Meant(game, format)
    elif format is not None:
        raise InputError("--format is the format of the game, so it needs --game")
    with open(path, "rb") as file, closing(_findings(file, name, max_bytes, cores, deadline)) as findings:
        return _judged(findings, holds_many(name), meant)


def _limits(max_size: int | str | None, jobs: int | None, time_limit: float | None) -> tuple[int, int, float]:
    if (max_size, jobs, time_limit) == (None, None, None):  # The imports below take longer than most checks.
        return MAX_BYTES, usable_cores(), math.inf
    from wordconfig.running import checked_limit, usable_jobs
    from wordconfig.solving.memory import memory_in_bytes

    try:
        max_bytes = MAX_BYTES if max_size is None else memory_in_bytes(max_size)
    except InputError as error:
        raise InputError(str(error).replace("memory", "the size limit", 1)) from None
    return max_bytes, usable_jobs(jobs), time.monotonic() + (checked_limit(time_limit) or math.inf)


def _findings(
    file: IO[bytes], name: str, max_bytes: int, jobs: int, deadline: float
) -> Generator[tuple[int, Finding], None, None]:
    unreadable: list[tuple[int, Finding]] = []

    def batches() -> Iterator[Batch]:
        batch: Batch = []
        number = size = 0
        try:
            for number, text in texts(file, name, max_bytes):
                check_time(deadline)
                if not (text.isspace() and holds_many(name)):
                    batch.append((number, text))
                    size += len(text)
                if size >= BATCH_BYTES:
                    yield batch
                    batch, size = [], 0
        except Invalid as fault:  # An earlier line may fail too, and is to be named first.
            unreadable.append((number + 1, Finding(None, str(fault))))
        if batch:
            yield batch

    rest = batches()
    first = list(islice(rest, 2))
    if deadline == math.inf and (jobs == 1 or len(first) < 2):
        yield from ((number, check(text, max_bytes)) for batch in chain(first, rest) for number, text in batch)
    else:
        yield from findings_of(chain(first, rest), max_bytes, jobs, deadline)
    yield from unreadable


def _judged(findings: Iterator[tuple[int, Finding]], many: bool, meant: "Meant | None") -> Verification:
    claims, claim, game = Counter[str](), None, None

    def count() -> int | None:
        return claims.total() if many else None

    try:
        for line, (claim, fault, game) in findings:
            if claim and game and not (fault := meant.fault_of_next(game) if meant else None):
                claims[kind_text(claim, game)] += 1
            elif many:
                return Verification(False, claim, f"line {line}: {fault}", count=count(), line=line)
            else:
                return Verification(False, claim, fault)
    except TimeoutError:
        return Verification(UNKNOWN, None, "the time ran out", count=count())
    if claims.total() > 1:
        claim = game = None
    if fault := "the file has no certificate" if not claims else meant.fault_at_end() if meant else None:
        return Verification(False, claim, fault, count=count())
    return Verification(True, claim, None, game, count(), dict(sorted(claims.items())) if many else None)
