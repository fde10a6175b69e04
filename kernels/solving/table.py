"""The transposition table.

An entry holds both players' letters in full, so a hit is exact. A bucket has two entries: one keeps the costliest
result and one the latest. Threads lock a bucket to read or write it, and treat a locked one as a miss.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, highest, mix
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.runtime.threads import try_lock, unlock
from wordconfig.kernels.solving.state import Entry, Search

MISS = -1
OWN, BREAKER = 0, 1
"""A question takes two stamps: one for its own positions, and one for their Maker-Breaker games."""
LAST_STAMP = 65_534
NEVER = 255


@inline
def bucket_of(s: Search, attacker: Bits, defender: Bits) -> Array[Entry]:
    return s.table + 2 * ((mix(mix(0, attacker), defender) >> 24 & 0x7FFFFFFF) * s.buckets >> 31)


@inline
def matches(slot: Entry, attacker: Bits, defender: Bits, stamp: int) -> bool:
    return (slot.attacker == attacker) & (slot.defender == defender) & (slot.stamp == stamp)


@kernel
def recall(s: Search, attacker: Bits, defender: Bits, stamp: int) -> tuple[int, Bits]:
    bucket = bucket_of(s, attacker, defender)
    value, zone = MISS, empty(attacker)
    if not s.shared or try_lock(bucket[0].lock):
        slot = bucket[0 if matches(bucket[0], attacker, defender, stamp) else 1]
        if matches(slot, attacker, defender, stamp):
            value, zone = slot.value, slot.zone
        unlock(bucket[0].lock)
    return value, zone


@kernel
def remember(s: Search, attacker: Bits, defender: Bits, stamp: int, value: int, zone: Bits, nodes: int) -> None:
    bucket = bucket_of(s, attacker, defender)
    if not s.shared or try_lock(bucket[0].lock):
        kept, worth = bucket[0], highest(nodes) + 1
        replaces = worth >= kept.worth or kept.stamp >> 1 != stamp >> 1 or matches(kept, attacker, defender, stamp)
        slot = bucket[0 if replaces else 1]
        slot.attacker, slot.defender, slot.zone = attacker, defender, zone
        slot.stamp, slot.value, slot.worth = stamp, value, worth
        unlock(bucket[0].lock)


@inline
def bounds(s: Search, attacker: Bits, defender: Bits) -> tuple[int, int, int]:
    """The most moves known to be too few for the attacker, the fewest known to be enough, and a move."""
    known = recall(s, attacker, defender, s.stamp + OWN)[0]
    return (0, NEVER, 0) if known == MISS else (known & 255, known >> 8 & 255, known >> 16)


@inline
def tighten(s: Search, attacker: Bits, defender: Bits, known: tuple[int, int, int], nodes: int) -> None:
    remember(s, attacker, defender, s.stamp + OWN, known[0] | known[1] << 8 | known[2] << 16, empty(attacker), nodes)


@inline
def forget(s: Search) -> None:
    """Start a new question, without clearing the table until the stamps run out."""
    if s.stamp >= LAST_STAMP:
        for i in range(2 * s.buckets):
            s.table[i].stamp = 0
        s.stamp = 0
    s.stamp += 2


@entry
def move_entries(s: Search, old: Search) -> None:
    """Copy another search's table into this one's."""
    for i in range(2 * old.buckets):
        slot = old.table[i]
        if slot.stamp:
            remember(s, slot.attacker, slot.defender, slot.stamp, slot.value, slot.zone, 1 << slot.worth >> 1)
