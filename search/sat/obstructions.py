"""Arithmetic that rules out a class, or a misgraph, without any search.

The incidence matrix N of a configuration satisfies N Nᵀ = (r - 1) I + J - M, where M is the misgraph's adjacency
matrix. So that matrix, unless singular, is congruent to the identity over the rationals: its determinant is a square
and its Hasse invariant is 1 at every prime. When each letter misses no other, this is the test of Bruck and Ryser
(1949); when it misses one, that of Bose and Connor (1952). In both cases there is only one possible misgraph.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from wordconfig.board.misgraph import Edge

PRIMES = [p for p in range(2, 200) if all(p % q for q in range(2, p))]


def deficiency(n: int, r: int) -> int:
    """How many letters each letter misses."""
    return n - 1 - r * (r - 1)


def obstruction(n: int, r: int, misgraph: Sequence[Edge] | None = None) -> str | None:
    """Why there is no such configuration, if arithmetic shows it."""
    misses = deficiency(n, r)
    if misses < 0:
        return f"counting: a letter meets {r * (r - 1)} others, so n must be at least {n - misses}"
    if misgraph is not None:
        degrees = Counter(chain.from_iterable(misgraph))
        if any(degrees[letter] != misses for letter in range(n)):
            return f"counting: in a ({n},{r}) every letter misses {misses} others, unlike in this misgraph"
    elif misses <= 1:
        misgraph = [(letter, letter + 1) for letter in range(0, n, 2)] if misses else []
    else:
        return None
    gram = [[r if a == b else 1 for b in range(n)] for a in range(n)]
    for a, b in misgraph:
        gram[a][b] = gram[b][a] = 0
    fault = _unlike_the_identity(gram)
    return fault and f"{('Bruck–Ryser', 'Bose–Connor', 'Hasse–Minkowski')[min(misses, 2)]}: N Nᵀ would have {fault}"


def _unlike_the_identity(gram: list[list[int]]) -> str | None:
    minors = [1]
    while gram:  # Bareiss's elimination, whose pivots are the leading minors
        (pivot, *top), *rows = gram
        if pivot <= 0:
            return "a negative minor" if pivot else None
        gram = [[(x * pivot - left * y) // minors[-1] for x, y in zip(row, top, strict=True)] for left, *row in rows]
        minors.append(pivot)
    if math.isqrt(minors[-1]) ** 2 != minors[-1]:
        return "a determinant that is not a square"
    for prime in PRIMES[1:]:  # the invariant at 2 is the product of the others
        if minors[-1] % prime == 0 and math.prod(_hilbert(a, a * b, prime) for a, b in pairwise(minors)) < 0:
            return f"Hasse invariant -1 at the prime {prime}"
    return None


def _hilbert(a: int, b: int, prime: int) -> int:
    """The Hilbert symbol at an odd prime."""
    alpha = beta = 0
    while a % prime == 0:
        a, alpha = a // prime, alpha + 1
    while b % prime == 0:
        b, beta = b // prime, beta + 1
    unit = (-1) ** (alpha * beta) * pow(a, beta, prime) * pow(b, alpha, prime)
    return 1 if pow(unit, (prime - 1) // 2, prime) == 1 else -1
