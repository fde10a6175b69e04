"""The transposition table of the depth-first searches.

An entry holds both players' letters in full, so a hit is exact. A bucket has two entries: one keeps the costliest
result and one the latest. Threads lock a bucket to read or write it, and treat a locked one as a miss.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, empty, highest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Short, Struct
from wordconfig.kernels.runtime.threads import try_lock, unlock
from wordconfig.kernels.solving.sharing import position_hash
from wordconfig.kernels.widths import COUNT_BITS, NEVER

MISS = -1
OWN, BREAKER = 0, 1
"""A question takes two stamps: one for its own positions, and one for their Maker-Breaker games."""
LAST_STAMP = 65_530


class Entry(Struct):
    attacker: Bits
    defender: Bits
    zone: Bits
    value: Int32
    stamp: Short
    """Which question the entry answers; 0 in an unused one."""
    worth: Byte
    """The number of bits in its count of nodes."""
    lock: Annotated[Array[Byte], 1]


class Table(Struct):
    entries: Array[Entry]
    buckets: int
    stamp: int
    shared: int
    """Other threads use the entries too."""


@inline
def bucket_of(table: Table, attacker: Bits, defender: Bits) -> Array[Entry]:
    return table.entries + 2 * ((position_hash(attacker, defender) >> 24 & 0x7FFFFFFF) * table.buckets >> 31)


@inline
def matches(slot: Entry, attacker: Bits, defender: Bits, stamp: int) -> bool:
    return (slot.attacker == attacker) & (slot.defender == defender) & (slot.stamp == stamp)


@kernel
def recall(table: Table, attacker: Bits, defender: Bits, stamp: int) -> tuple[int, Bits]:
    bucket = bucket_of(table, attacker, defender)
    value, zone = MISS, empty(attacker)
    if not table.shared or try_lock(bucket[0].lock):
        slot = bucket[0 if matches(bucket[0], attacker, defender, stamp) else 1]
        if matches(slot, attacker, defender, stamp):
            value, zone = slot.value, slot.zone
        unlock(bucket[0].lock)
    return value, zone


@kernel
def remember(table: Table, attacker: Bits, defender: Bits, stamp: int, value: int, zone: Bits, nodes: int) -> None:
    bucket = bucket_of(table, attacker, defender)
    if not table.shared or try_lock(bucket[0].lock):
        kept, worth = bucket[0], highest(nodes) + 1
        replaces = worth >= kept.worth or kept.stamp >> 1 != stamp >> 1 or matches(kept, attacker, defender, stamp)
        slot = bucket[0 if replaces else 1]
        slot.attacker, slot.defender, slot.zone = attacker, defender, zone
        slot.stamp, slot.value, slot.worth = stamp, value, worth
        unlock(bucket[0].lock)


@inline
def bounds(table: Table, attacker: Bits, defender: Bits) -> tuple[int, int, int]:
    """The most moves known to be too few for the attacker, the fewest known to be enough, and a move."""
    known = recall(table, attacker, defender, table.stamp + OWN)[0]
    return (0, NEVER, 0) if known == MISS else (known & NEVER, known >> COUNT_BITS & NEVER, known >> 2 * COUNT_BITS)


@inline
def tighten(table: Table, attacker: Bits, defender: Bits, known: tuple[int, int, int], nodes: int) -> None:
    value = known[0] | known[1] << COUNT_BITS | known[2] << 2 * COUNT_BITS
    remember(table, attacker, defender, table.stamp + OWN, value, empty(attacker), nodes)


@inline
def forget(table: Table) -> None:
    """Start a new question, without clearing the table until the stamps run out."""
    if table.stamp >= LAST_STAMP:
        for i in range(2 * table.buckets):
            table.entries[i].stamp = 0
        table.stamp = 0
    table.stamp += 2


@entry
def add_entries(table: Table, entries: Array[Entry], count: int) -> None:
    """Copy in what a smaller table, or an earlier run, had."""
    for i in range(count):
        slot = entries[i]
        if slot.stamp:
            remember(table, slot.attacker, slot.defender, slot.stamp, slot.value, slot.zone, 1 << slot.worth >> 1)


@entry
def settles(table: Table, position: Entry, left: int) -> bool:
    """Does the table know whether so many moves are enough?"""
    too_few, enough, _ = bounds(table, position.attacker, position.defender)
    return left <= too_few or left >= enough
