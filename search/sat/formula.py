"""A configuration as a CNF formula, with one variable for each orbit of (letter, word) pairs under a permutation.

The search with no prescribed symmetry is that of the identity. Relabellings that keep the permutation are broken by
asking that the incidence matrix, read row by row, be no less than its image under each (Crawford and others, 1996).
The greatest matrix among the relabellings of any solution meets all these demands at once, so none is lost.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from pysat.card import CardEnc, EncType

from wordconfig.board.misgraph import Edge
from wordconfig.sat.cycle_types import Cycles, CycleType
from wordconfig.sat.obstructions import deficiency

TRUE, FALSE = 1, -1
"""Variable 1 is always true, so that constants are literals like any other."""
TIGHT = 4
"""Below this deficiency it pays to count the letters that each letter misses."""
Matrix = list[list[int]]


@dataclass(frozen=True)
class Problem:
    n: int
    r: int
    misgraph: tuple[Edge, ...] | None = None
    order: int | None = None
    """Of an automorphism that the configuration must have."""
    seed: int = 0

    @property
    def identity(self) -> CycleType:
        return CycleType((1,) * self.n, (1,) * self.n)


class Formula:
    """Makes clauses and hands them on, so that none is stored twice."""

    def __init__(self, sink: Callable[[list[int]], object]) -> None:
        self.sink = sink
        self.variables = 1
        self.unless: list[int] = []
        """Added to every clause, which switches the formula off while one of these literals is true."""
        sink([TRUE])

    def variable(self) -> int:
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        if TRUE not in literals:
            self.sink([*literals, *self.unless] or [FALSE])

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        free = [literal for literal in literals if abs(literal) != TRUE]
        count -= literals.count(TRUE)
        if not 0 <= count <= len(free):
            self.add()
        elif count in (0, len(free)):
            for literal in free:
                self.add(literal if count else -literal)
        else:
            encoded = CardEnc.equals(free, count, top_id=self.variables, encoding=EncType.seqcounter)
            self.variables = max(self.variables, encoded.nv)
            for clause in encoded.clauses:
                self.add(*clause)

    def at_most_one(self, literals: list[int]) -> None:
        """Pairwise in groups of three, chained through a variable that says "one of the earlier ones"."""
        while len(literals) > 4:
            some = self.variable()
            self.at_most_one([*literals[-3:], -some])
            literals[-3:] = [some]
        for a, b in combinations(literals, 2):
            self.add(-a, -b)

    def no_less(self, pairs: Iterable[tuple[int, int]]) -> None:
        """The first literals, as a binary number, are at least the second."""
        equal_so_far = TRUE
        for a, b in dict.fromkeys(pairs):
            if (a, b) == (TRUE, FALSE):
                return
            if a != b:
                equal = self.variable()
                self.add(-equal_so_far, a, -b)
                self.add(-equal_so_far, a, equal)
                self.add(-equal_so_far, -b, equal)
                equal_so_far = equal


class Encoding(NamedTuple):
    matrix: Matrix
    """The literal that puts each letter in each word."""
    sends: Matrix
    """The literal that makes each letter each vertex of the prescribed misgraph."""


def encode(formula: Formula, problem: Problem, kind: CycleType) -> Encoding:
    n, r = problem.n, problem.r
    sends = [[TRUE if letter == vertex else FALSE for vertex in range(n)] for letter in range(n)]
    labelled = problem.misgraph is not None and kind == problem.identity
    matrix = _incidences(formula, problem, kind, fix_corner=kind == problem.identity and not labelled)
    columns = [list(column) for column in zip(*matrix, strict=True)]
    for lines, cycles in ((matrix, kind.letters), (columns, kind.words)):
        for cycle in _ranges(cycles):
            formula.exactly(r, lines[cycle.start])
    exact = problem.misgraph is not None or deficiency(n, r) < TIGHT
    meets = _meetings(formula, matrix, kind.letters, exact)
    if problem.misgraph is not None and 2 * len(problem.misgraph) != n * deficiency(n, r):
        formula.add()
    elif labelled:
        missing = set(problem.misgraph or ())
        for a, b in combinations(range(n), 2):
            formula.add(-meets[a][b] if (a, b) in missing else meets[a][b])
    elif problem.misgraph is not None:
        sends = _like_misgraph(formula, meets, problem.misgraph)
    if exact and not labelled:
        for cycle in _ranges(kind.letters):  # implied by the rest, but not by unit propagation
            formula.exactly(deficiency(n, r), [-meet for meet in meets[cycle.start]])
    for moved in _twin_swaps(n, problem.misgraph or ()) if labelled else _relabellings(kind.letters):
        formula.no_less(pair for a in sorted(moved) for pair in zip(matrix[a], matrix[moved[a]], strict=True))
    for moved in _relabellings(kind.words):
        formula.no_less((row[word], row[moved[word]]) for row in matrix for word in sorted(moved))
    return Encoding(matrix, sends)


def _ranges(cycles: Cycles) -> list[range]:
    return [range(start, end) for start, end in pairwise(accumulate(cycles, initial=0))]


def _incidences(formula: Formula, problem: Problem, kind: CycleType, fix_corner: bool) -> Matrix:
    """With `fix_corner`, the first r rows and columns are constants: sorted rows and columns leave them no choice."""
    n, r = problem.n, problem.r
    orbits = [
        (letters, words, shift)
        for letters in _ranges(kind.letters)
        for words in _ranges(kind.words)
        for shift in range(math.gcd(len(letters), len(words)))
    ]
    if problem.seed:  # the solver's first choices follow the numbering
        random.Random(problem.seed).shuffle(orbits)
    matrix = [[FALSE] * n for _ in range(n)]
    for letters, words, shift in orbits:
        low, high = sorted((letters.start, words.start))
        if fix_corner and low < r:
            literal = TRUE if (high == 0 or low * (r - 1) < high <= (low + 1) * (r - 1)) else FALSE
        else:
            literal = formula.variable()
        for step in range(math.lcm(len(letters), len(words))):
            matrix[letters[step % len(letters)]][words[(step + shift) % len(words)]] = literal
    return matrix


def _meetings(formula: Formula, matrix: Matrix, cycles: Cycles, exact: bool) -> Matrix:
    """Two letters share at most one word. With `exact`, return for each two the literal that says they share one."""
    n = len(matrix)
    following = [cycle[(place + 1) % len(cycle)] for cycle in _ranges(cycles) for place in range(len(cycle))]
    meets = [[TRUE if a == b else 0 for b in range(n)] for a in range(n)]

    def both(x: int, y: int) -> int:
        if x in (TRUE, y) or y == TRUE:
            return y if x == TRUE else x
        product = formula.variable()
        formula.add(-x, -y, product)
        if exact:
            formula.add(x, -product)
            formula.add(y, -product)
        return product

    for a, b in combinations(range(n), 2):
        if meets[a][b]:
            continue
        shared = []
        for (x, y), words in Counter(map(tuple, map(sorted, zip(matrix[a], matrix[b], strict=True)))).items():
            if words > 1:
                formula.add(-x, -y)
            elif x != FALSE:
                shared.append(both(x, y))
        meet = formula.variable() if exact else TRUE
        if exact:
            formula.add(-meet, *shared)
        for product in shared:
            formula.add(-product, meet)
        formula.at_most_one(shared)
        while not meets[a][b]:
            meets[a][b] = meets[b][a] = meet
            a, b = following[a], following[b]
    return meets


def _like_misgraph(formula: Formula, meets: Matrix, edges: Sequence[Edge]) -> Matrix:
    """Some bijection sends letters that miss to neighbours. With as many edges, it is an isomorphism."""
    n = len(meets)
    neighbours = _neighbours(n, edges)
    sends = [[formula.variable() for _ in range(n)] for _ in range(n)]
    for line in (*sends, *zip(*sends, strict=True)):
        formula.add(*line)
        formula.at_most_one(list(line))
    for a, b in combinations(range(n), 2):
        for vertex in range(n):
            formula.add(meets[a][b], -sends[a][vertex], *(sends[b][other] for other in neighbours[vertex]))
    return sends


def _neighbours(n: int, edges: Sequence[Edge]) -> list[set[int]]:
    neighbours: list[set[int]] = [set() for _ in range(n)]
    for a, b in edges:
        neighbours[a].add(b)
        neighbours[b].add(a)
    return neighbours


def _relabellings(cycles: Cycles) -> Iterator[dict[int, int]]:
    """Permutations that commute with the automorphism: turning one cycle, and exchanging two of one length."""
    ranges = _ranges(cycles)
    for cycle in ranges:
        for turn in range(1, len(cycle)):
            yield {point: cycle[(place + turn) % len(cycle)] for place, point in enumerate(cycle)}
    for one, other in pairwise(ranges):
        if len(one) == len(other):
            yield dict(zip(one, other, strict=True))  # the other half of the exchange only mirrors this one


def _twin_swaps(n: int, edges: Sequence[Edge]) -> Iterator[dict[int, int]]:
    """Exchanges that keep a labelled misgraph: of two successive letters, or runs of letters, with like neighbours."""
    neighbours = _neighbours(n, edges)
    for start in range(n):
        for size in range(1, (n - start) // 2 + 1):
            moved = {letter: letter + size for letter in range(start, start + size)}
            swap = moved | {b: a for a, b in moved.items()}
            if all({swap.get(other, other) for other in neighbours[a]} == neighbours[b] for a, b in swap.items()):
                yield moved
                break
