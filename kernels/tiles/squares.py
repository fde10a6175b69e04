"""Counting squares as pairs of splits.

A line is a set of tiles that has each letter once, and a split divides all the tiles into lines. The rows of a
square are a split, and so are its columns. Two splits come from a square exactly when no row shares two tiles
with a column, and then from one square for each order of the rows and of the columns.

Each line of a split holds a different tile of letter 0, which gives its slot. Lines are numbered slot by slot,
so a split is an increasing list of lines, and splits compare as such lists do.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import popcount
from wordconfig.kernels.runtime.jit import entry, kernel
from wordconfig.kernels.runtime.structs import Array, Short, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

MAX_SIDE = 8
SLOT_SIZE = 128


class Splits(Struct):
    """A walk through the splits made of some of the lines on offer."""

    offered: Annotated[Array[Short], MAX_SIDE * SLOT_SIZE]
    sizes: Annotated[Array[int], MAX_SIDE]
    tried: Annotated[Array[int], MAX_SIDE]
    used: Annotated[Array[int], MAX_SIDE]
    """The tiles of the lines before each slot."""
    chosen: Annotated[Array[int], MAX_SIDE]
    slot: int


class Census(Struct):
    side: int
    lines: int
    order: int
    tiles: Array[int]
    slots: Array[int]
    least: Array[int]
    """The least line that each line can be relabelled to."""
    images: Array[Short]
    """For each relabelling, what it makes of each line."""
    control: Array[int]
    rows: Splits
    columns: Splits
    image: Annotated[Array[int], MAX_SIDE]
    pairs: int
    """Pairs of a row split and a column split that make a square."""
    fixed: int
    """The relabellings that keep or transpose a pair, summed over the pairs."""


@kernel
def restart(splits: Splits) -> None:
    splits.slot = splits.tried[0] = 0
    for slot in range(MAX_SIDE):
        splits.sizes[slot] = 0


@kernel
def offer(splits: Splits, slot: int, line: int) -> None:
    splits.offered[slot * SLOT_SIZE + splits.sizes[slot]] = line
    splits.sizes[slot] += 1


@kernel
def next_split(census: Census, splits: Splits) -> bool:
    slot = splits.slot
    while slot >= 0:
        place, offered, used = splits.tried[slot], splits.offered + slot * SLOT_SIZE, splits.used[slot]
        while place < splits.sizes[slot] and census.tiles[offered[place]] & used:
            place += 1
        if place == splits.sizes[slot]:
            slot -= 1
            continue
        splits.tried[slot], splits.chosen[slot] = place + 1, offered[place]
        if slot == census.side - 1:
            splits.slot = slot
            return True
        slot += 1
        splits.tried[slot], splits.used[slot] = 0, used | census.tiles[offered[place]]
    return False


@kernel
def takes(census: Census, relabelling: int, split: Splits, target: Splits) -> bool:
    """Does the relabelling turn one split into the other?"""
    images = census.images + relabelling * census.lines
    slot = 0
    while slot < census.side and target.chosen[census.slots[images[split.chosen[slot]]]] == images[split.chosen[slot]]:
        slot += 1
    return slot == census.side


@kernel
def orbit_size(census: Census, split: Splits) -> int:
    """How many splits are relabellings of this one; 0 unless it is the least of them."""
    keeping = 0
    for relabelling in range(census.order):
        images = census.images + relabelling * census.lines
        for slot in range(census.side):
            line = images[split.chosen[slot]]
            census.image[census.slots[line]] = line
        slot = 0
        while slot < census.side and census.image[slot] == split.chosen[slot]:
            slot += 1
        if slot == census.side:
            keeping += 1
        elif census.image[slot] < split.chosen[slot]:
            return 0
    return census.order // keeping


@kernel
def count_columns(census: Census, weight: int) -> None:
    """Add up the squares with the present rows, which stand for `weight` splits."""
    rows, columns = census.rows, census.columns
    restart(columns)
    for line in range(census.lines):
        crossing = 0
        for slot in range(census.side):
            crossing = max(crossing, popcount(census.tiles[line] & census.tiles[rows.chosen[slot]]))
        if crossing == 1:
            offer(columns, census.slots[line], line)
    while next_split(census, columns):
        census.pairs += weight
        for relabelling in range(census.order):
            kept = takes(census, relabelling, rows, rows) and takes(census, relabelling, columns, columns)
            if kept or (takes(census, relabelling, rows, columns) and takes(census, relabelling, columns, rows)):
                census.fixed += weight


@entry
def count_squares(census: Census, job: int, jobs: int) -> bool:
    """Count this job's share, and say whether it was finished.

    Only the least row split of each orbit is visited. None of its lines can be relabelled to come before its
    first, as that relabelling would give a lesser split.
    """
    seen = 0
    for first in range(census.lines):
        if census.slots[first] or census.least[first] < first:
            continue
        restart(census.rows)
        for line in range(census.lines):
            if line == first or (census.slots[line] and census.least[line] >= first):
                offer(census.rows, census.slots[line], line)
        while next_split(census, census.rows):
            if stopped(census.control):
                return False
            seen += 1
            weight = orbit_size(census, census.rows) if seen % jobs == job else 0
            if weight:
                count_columns(census, weight)
                advance(census.control, 1)
    return True
