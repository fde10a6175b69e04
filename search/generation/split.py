"""Cutting a run into pieces, the same way on every machine.

The seeds are the possible first words of a canonical form, in the order of the search. They are dealt to the
pieces in turn, and the pieces to the shards, so that each gets its share of the hard and the easy.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordconfig.errors import InputError
from wordconfig.generation.generator import Generator
from wordconfig.generation.selection import Selection
from wordconfig.kernels.status import STOP

SPLIT_VERSION = 1
"""Raise it whenever a type could move to another piece, as it can when a pruning rule changes the seeds."""
ENOUGH_SEEDS, SEEDS_FOR_LONG_RUNS, MOST_SEEDS = 4000, 40_000, 1 << 18
LONG_RUN = 40
"""Runs are long from (17,3), (18,4) and (24,5) on, where the letters that one misses, times (r - 1)², are this many."""
PIECES, SEEDS_A_PIECE = 1024, 16

Shard = tuple[int, int]


@dataclass(frozen=True)
class Split:
    seeds: np.ndarray

    @property
    def pieces(self) -> int:
        return min(len(self.seeds), max(PIECES, len(self.seeds) // SEEDS_A_PIECE))

    def pieces_of(self, shard: Shard | None) -> range:
        index, shards = shard or (1, 1)
        return range(index - 1, self.pieces, shards)

    def seeds_of(self, pieces: Sequence[int]) -> np.ndarray:
        return np.concatenate([self.seeds[piece :: self.pieces] for piece in pieces])


def split(selection: Selection, control: np.ndarray) -> Split | None:
    """Lengthen the seeds until there are enough. None, if that was stopped."""
    if not selection.possible:
        return Split(np.zeros((0, 1), np.uint64))
    seeds = np.array([[(1 << selection.r) - 1]], np.uint64)
    enough = SEEDS_FOR_LONG_RUNS if selection.missed * (selection.r - 1) ** 2 >= LONG_RUN else ENOUGH_SEEDS
    while len(seeds) < enough and seeds.shape[1] < selection.words * 2 // 3:
        longer = _lengthened(selection, seeds, control)
        if longer is None:
            break
        seeds = longer
    return None if control[STOP] else Split(seeds)


def _lengthened(selection: Selection, seeds: np.ndarray, control: np.ndarray) -> np.ndarray | None:
    """The seeds of one more word; None, if they are too many."""
    goal = seeds.shape[1] + 1
    batches, count = [np.zeros((0, goal), np.uint64)], 0
    for rows, _ in Generator(selection, control, goal).batches(seeds):
        batches.append(rows.copy())
        count += len(rows)
        if count > MOST_SEEDS:
            return None
    return np.concatenate(batches)


def shard_of(shard: str | Shard | None) -> Shard | None:
    """Check a caller's "I/K" or (I, K)."""
    if shard is None:
        return None
    text = "/".join(map(str, shard)) if isinstance(shard, tuple | list) else str(shard)
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"a shard is I/K with I from 1 to K, such as 3/7, not {text[:40]!r}")
    return int(match[1]), int(match[2])
