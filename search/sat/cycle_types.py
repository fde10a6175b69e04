"""The ways in which one automorphism can move the letters and words of a configuration.

Up to renaming, a permutation is the list of its cycles' lengths. Types with few cycles come first: their formulas
are the smallest.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordconfig.board.fields import prime_powers
from wordconfig.sat.obstructions import deficiency

Cycles = tuple[int, ...]


class CycleType(NamedTuple):
    letters: Cycles
    words: Cycles


def of_order(n: int, r: int, order: int) -> Iterator[CycleType]:
    """Every type that an automorphism of exactly this order could have.

    An invertible incidence matrix makes the two permutations similar, so they have the same cycles. It is invertible
    if a letter misses fewer than r - 1 others: then (r - 1) I - M is diagonally dominant in `obstructions`' equation.
    """
    lengths = [length for length in range(n, 0, -1) if order % length == 0]
    alike = deficiency(n, r) < r - 1
    earlier: list[Cycles] = []
    if math.lcm(*lengths) != order or sum(p**exponent for p, exponent in prime_powers(order).items()) > n:
        return  # no permutation of n things has this order
    for count in range(1, n + 1):
        for cycles in _partitions(n, count, lengths):
            if math.lcm(*cycles) != order or not _moves_enough(n, r, cycles):
                continue
            for other in [cycles, *earlier]:
                if _fillable(r, cycles, other) and _fillable(r, other, cycles):
                    yield from dict.fromkeys([CycleType(cycles, other), CycleType(other, cycles)])
            if not alike:
                earlier.append(cycles)


def promising(n: int, r: int) -> Iterator[CycleType]:
    """Types of any order worth a try: alike on letters and words, with a cycle as long as the order."""
    for count in range(1, n):
        for order in range(max(2, -(-n // count)), n - count + 2):
            lengths = [length for length in range(order, 0, -1) if order % length == 0]
            for others in _partitions(n - order, count - 1, lengths):
                cycles = (*others, order)
                if _moves_enough(n, r, cycles) and _fillable(r, cycles, cycles):
                    yield CycleType(cycles, cycles)


def _partitions(total: int, count: int, lengths: Sequence[int]) -> Iterator[Cycles]:
    """Each rising list of `count` of the falling `lengths` with this sum."""
    if not count and not total:
        yield ()
    for place, longest in enumerate(lengths if count else ()):
        if longest + count - 1 <= total <= longest * count:
            for others in _partitions(total - longest, count - 1, lengths[place:]):
                yield (*others, longest)


def _moves_enough(n: int, r: int, cycles: Cycles) -> bool:
    """No power but the identity fixes many letters.

    A word with two fixed letters is fixed. A moved letter is in at most one fixed word, which holds its image too.
    So it meets at most r - 2 fixed letters there, and one in each other word.
    """
    most = deficiency(n, r) + max(r, 2 * r - 3)
    fixed = (sum(length for length in cycles if power % length == 0) for power in set(cycles))
    return all(count <= most or count == n for count in fixed)


def _fillable(r: int, takers: Cycles, givers: Cycles) -> bool:
    """Can a word of each cycle of `takers` get r letters from the cycles of `givers`? The dual holds as well.

    Two letters never share two words. So a word takes at most one letter from a cycle whose length divides its own,
    and t from an equal one only if their t(t - 1) differences can be distinct. From a cycle m times as long it takes
    one orbit of its stabiliser, m letters, or nothing. From any other it takes nothing.
    """
    for taker in set(takers):
        totals = {0}
        for giver in givers:
            if giver == taker:
                takes: Sequence[int] = [t for t in range(1, r + 1) if t * (t - 1) < giver]
            else:
                takes = [1] if taker % giver == 0 else [giver // taker] if giver % taker == 0 else []
            totals |= {total + take for total in totals for take in takes if total + take <= r}
        if r not in totals:
            return False
    return True
