"""The orbits of a stabiliser chain, from which the spelling kernel breaks a board's symmetry."""

import math
import random
from collections.abc import Sequence

from wordconfig.board.canoniser import Permutation


def _product(first: Permutation, then: Permutation) -> Permutation:
    return tuple([then[image] for image in first])


def _inverse(permutation: Permutation) -> Permutation:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


def basic_orbits(generators: Sequence[Permutation], order: int) -> list[set[int]]:
    """For each point, its orbit under the symmetries that fix every lower point.

    This is the random Schreier-Sims method. The orbits' sizes multiply to the group's order only when all of them
    are complete, so chance affects the time alone.
    """
    element = identity = tuple(range(len(generators[0])))
    returns = [{point: identity} for point in identity]  # for each member of an orbit, a way back to its base point
    strong: list[list[Permutation]] = [[] for _ in identity]
    pool, chance = [*generators, *generators, identity], random.Random(0)
    while math.prod(map(len, returns)) < order:
        one, other = chance.sample(range(len(pool)), 2)
        pool[one] = _product(pool[one], pool[other])
        residue = element = _product(element, pool[one])
        for point in identity:
            if residue[point] not in returns[point]:
                for level in range(point + 1):
                    strong[level].append(residue)
                    _grow(returns[level], strong[level])
                break
            residue = _product(residue, returns[point][residue[point]])
    return [set(orbit) for orbit in returns]


def _grow(returns: dict[int, Permutation], generators: list[Permutation]) -> None:
    members = list(returns)
    for member in members:
        for generator in generators:
            if generator[member] not in returns:
                returns[generator[member]] = _product(_inverse(generator), returns[member])
                members.append(generator[member])
