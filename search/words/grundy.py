"""Grundy's game: split a heap of counters into two unequal heaps."""

from dataclasses import dataclass, field

import numpy as np

from wordconfig.errors import InputError
from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.words.grundy import BLOCK, ROW, Values, value_heaps
from wordconfig.running import Watch
from wordconfig.storage import OPTIONAL

MAX_LISTED, MAX_SUMMARISED = 1 << 24, 1 << 27
CACHE_LINE = 64


@dataclass(frozen=True)
class GrundyValues:
    """`status` is `complete`, or `unknown` if time ran out: the other fields then cover heaps 0 to `last` only."""

    status: str
    last: int
    values: tuple[int, ...] | None = field(default=None, metadata=OPTIONAL)
    zeros: tuple[int, ...] | None = field(default=None, metadata=OPTIONAL)
    largest: int | None = field(default=None, metadata=OPTIONAL)


def grundy(n: int, *, summary: bool = False, time_limit: float | None = None) -> GrundyValues:
    """The values of heaps 0 to `n`; or with `summary`, the heaps of value 0 and the largest value."""
    if n < 0:
        raise InputError(f"a heap cannot have {n} counters")
    if n > (MAX_SUMMARISED if summary else MAX_LISTED):
        raise InputError(f"the limit is {MAX_LISTED:,} heaps, or {MAX_SUMMARISED:,} for a summary, not {n:,}")
    watch = Watch("Valuing heaps", time_limit=time_limit)
    watch.total = n
    values = np.zeros(n + 1, np.uint16)
    block = Block(Values)
    block["last"] = n
    block.put(forward=values, backward=np.zeros(n + 1, np.uint16), control=watch.control)
    sums = np.zeros(n // 2 + CACHE_LINE, np.uint16)
    block.put(sums=sums[-sums.ctypes.data % CACHE_LINE // sums.itemsize :], seen=np.zeros(BLOCK * ROW, np.int32))
    block.put(rare_heaps=np.zeros(n + 1, np.int32), rare_values=np.zeros(n + 1, np.int64))  # barely touched
    last = watch.call(value_heaps, block)
    status, values = "complete" if last == n else "unknown", values[: last + 1]
    if summary:
        return GrundyValues(status, last, zeros=tuple(np.flatnonzero(values == 0).tolist()), largest=int(values.max()))
    return GrundyValues(status, last, tuple(values.tolist()))
