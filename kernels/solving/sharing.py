"""Several threads on one depth-first search, in the manner of Weill's ABDADA.

Every thread searches the whole tree, and they meet in the table. After a position's first move, a thread puts off
any move that another has claimed, and comes back to it last. Claims only change the order, so races are harmless.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, mix, only
from wordconfig.kernels.runtime.jit import inline
from wordconfig.kernels.runtime.vectors import heaviest
from wordconfig.kernels.solving.state import Search

CLAIMS = 1 << 14


@inline
def claim_on(attacker: Bits, defender: Bits, letter: int) -> int:
    return mix(mix(letter, attacker), defender) >> 20 & 0x7FFFFFFF | 1


@inline
def claim_move(s: Search, attacker: Bits, defender: Bits, tally: Any, moves: Bits, first: bool) -> int:
    """The best move that no other thread is on, or the best of all if they are on every one."""
    letter = heaviest(tally, moves)
    if s.shared:
        unclaimed = moves
        while unclaimed and not first:
            other = heaviest(tally, unclaimed)
            claim = claim_on(attacker, defender, other)
            if s.claims[(claim >> 1) % CLAIMS] != claim:
                letter = other
                break
            unclaimed ^= only(moves, other)
        claim = claim_on(attacker, defender, letter)
        s.claims[(claim >> 1) % CLAIMS] = claim
    return letter


@inline
def release_move(s: Search, attacker: Bits, defender: Bits, letter: int) -> None:
    if s.shared:
        s.claims[(claim_on(attacker, defender, letter) >> 1) % CLAIMS] = 0
