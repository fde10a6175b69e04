"""Closing a position at once, by a pairing and a potential.

Breaker answers either letter of a pair with the other, which blocks every word that holds the pair. The other
words are left to the Erdős–Selfridge strategy, with every paired letter conceded to Maker. That strategy wins
if no move of Maker's brings the potential up to 1.

Pairs are chosen greedily, so a failure proves nothing. Where no two words share a pair, a pair blocks only one
word, and looking for them costs more than it saves.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, as_bits, empty, lowest, mix, only, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.runtime.vectors import credit, new_tally, weight_of
from wordconfig.kernels.solving.potential import ONE, dangerous, weight
from wordconfig.kernels.solving.reductions import set_aside
from wordconfig.kernels.solving.state import Search

HIGHEST_POTENTIAL = 3 * ONE // 2
ATTEMPTS = 6
AVOIDANCE = 1200
"""The weight that is added to letters which an attempt would rather not pair."""


@inline
def cheapest_pair(rests: Array[Bits], count: int, tally: Any, target: Bits) -> Bits:
    """The pair in `target` that leaves the least potential: words with one of its letters double, with both go."""
    overlaps, overlap_count = rests + count, 0
    for i in range(count):
        rest = overlaps[overlap_count] = rests[i]
        overlap_count += bool(without_lowest(rest & target)) & (rest != target)
    best, least = target, 1 << 40
    while without_lowest(target):
        first = lowest(target)
        target = without_lowest(target)
        for second in target:
            pair = only(target, first) | only(target, second)
            cost = weight_of(tally, first) + weight_of(tally, second)
            for i in range(overlap_count):
                cost -= when(4 * weight(popcount(overlaps[i])), not pair & ~overlaps[i])
            if cost < least:
                best, least = pair, cost
    return best


@inline
def most_crowded(rests: Array[Bits], count: int, tally: Any, size: int) -> Bits:
    """The rest of this size whose letters weigh most. It is the hardest to pair, so it goes first."""
    target, most = rests[0], -1
    for i in range(count):
        if popcount(rests[i]) == size:
            load = 0
            for letter in rests[i]:
                load += weight_of(tally, letter)
            if load > most:
                most, target = load, rests[i]
    return target


@kernel
def pair_off(s: Search, words: Array[Bits], count: int, maker: Bits, avoid: Bits) -> Bits:
    """One attempt. It goes on after the potential is low enough, because more pairs leave a smaller zone."""
    rests = words + count
    for i in range(count):
        rests[i] = words[i] & ~maker
    paired = zone = empty(maker)
    enough = s.pair_count
    while True:
        tally, potential, shortest, pair, letters = new_tally(maker), 0, 1 << 20, paired, empty(maker)
        for i in range(count):
            rest = rests[i]
            size = popcount(rest)
            tally = credit(tally, rest, weight(size))
            potential += weight(size)
            letters |= rest
            if size < shortest:
                shortest, pair = size, rest
        if not dangerous(tally, potential, letters) and shortest > 1:
            zone, enough = letters | paired, s.pair_count
        if shortest < 2 or not count:
            s.pair_count = enough
            return zone
        if shortest > 2:
            target = most_crowded(rests, count, tally, shortest)
            pair = cheapest_pair(rests, count, credit(tally, avoid, AVOIDANCE), target)
        paired |= pair
        set_aside(s, pair)
        kept = 0
        for i in range(count):
            rest = rests[i]
            rests[kept] = rest & ~pair
            kept += bool(pair & ~rest)
        count = kept


@kernel
def close(s: Search, words: Array[Bits], count: int, maker: Bits, potential: int) -> Bits:
    """The zone of a defence, whose pairs are added to `s.pairs`, or the empty set."""
    zone = empty(maker)
    if potential < HIGHEST_POTENTIAL and not s.linear:
        for attempt in range(ATTEMPTS):
            zone = pair_off(s, words, count, maker, as_bits(maker, mix(attempt, maker)) if attempt else s.pending)
            if zone:
                break
    return zone
