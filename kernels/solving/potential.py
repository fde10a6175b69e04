"""The Erdős–Selfridge potential (1973).

A live word with k free letters weighs 2 to the power of -k. A letter weighs as much as the words through it, and
the potential is the weight of all the words. If it is under 1 and the defender is to move, he keeps it there by
taking the heaviest letter, since the attacker can add no more than that removes. A finished word would weigh 1.

Weights are integers, rounded up for very long rests, which is the safe side. Those of letters are exact while the
potential is under 1, and beyond that they only order moves.
"""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.jit import inline
from wordconfig.kernels.runtime.vectors import at_least

PRECISION = 13
ONE = 1 << PRECISION


@inline
def weight(size: int) -> int:
    return ONE >> min(size, PRECISION)


@inline
def dangerous(weights: Any, potential: int, letters: Bits) -> Bits:
    """The attacker's moves that bring the potential up to 1. All his others lose."""
    return letters & at_least(weights, max(ONE - potential, 0))
