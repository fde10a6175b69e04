"""Several threads on one search, in the manner of Weill's ABDADA.

Every thread searches the whole tree, and they meet in the table. A thread puts off a move that another has claimed,
and comes back to it last. Claims only change the order, so races are harmless.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, mix, only
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct
from wordconfig.kernels.runtime.vectors import heaviest

CLAIMS = 1 << 14


class Claims(Struct):
    shared: int
    """Other threads are on this search."""
    marks: Array[Int32]


@inline
def position_hash(attacker: Bits, defender: Bits) -> int:
    return mix(mix(0, attacker), defender)


@inline
def mark_of(position: int, letter: int) -> int:
    return mix(position, letter) >> 20 & 0x7FFFFFFF | 1


@inline
def is_claimed(claims: Claims, position: int, letter: int) -> bool:
    mark = mark_of(position, letter)
    return claims.marks[mark >> 1 & CLAIMS - 1] == mark


@inline
def set_claim(claims: Claims, position: int, letter: int, taken: bool) -> None:
    mark = mark_of(position, letter)
    claims.marks[mark >> 1 & CLAIMS - 1] = mark if taken else 0


@kernel
def claim_unclaimed(claims: Claims, position: int, weights: Any, moves: Bits, first: bool) -> int:
    letter, unclaimed = heaviest(weights, moves), moves
    while unclaimed and not first:
        other = heaviest(weights, unclaimed)
        if not is_claimed(claims, position, other):
            letter = other
            break
        unclaimed ^= only(moves, other)
    set_claim(claims, position, letter, True)
    return letter


@inline
def claim_move(claims: Claims, attacker: Bits, defender: Bits, weights: Any, moves: Bits, first: bool) -> int:
    """After a position's first move, the heaviest that no other thread is on, unless they are on every one."""
    if claims.shared:
        return claim_unclaimed(claims, position_hash(attacker, defender), weights, moves, first)
    return heaviest(weights, moves)


@inline
def release_move(claims: Claims, attacker: Bits, defender: Bits, letter: int) -> None:
    if claims.shared:
        set_claim(claims, position_hash(attacker, defender), letter, False)
