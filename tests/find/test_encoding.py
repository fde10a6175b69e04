"""The formula, its symmetry breaking and the lists of cycle types, held against games that are known."""

import math
from functools import cache

import pytest

from wordconfig import load
from wordconfig.board.game import from_places, numbered, places
from wordconfig.board.misgraph import misgraph, parse_misgraph
from wordconfig.board.symmetry import elements, symmetry
from wordconfig.sat.cycle_types import CycleType, of_order
from wordconfig.sat.formula import Problem
from wordconfig.sat.obstructions import obstruction
from wordconfig.sat.search import Attempt, search_all, search_group, solve

EVERY_TYPE = {
    (4, 2): ["said"],
    (6, 2): ["AB BC CD DE EF FA", "AB BC CA DE EF FD"],
    (7, 2): ["AB BC CD DE EF FG GA", "AB BC CA DE EF FG GD"],
    (7, 3): ["fano"],
    (8, 3): ["pyramids"],
    (9, 3): ["m1", "m2", "m3"],
}


def cycles(image):
    lengths, left = [], set(range(len(image)))
    while left:
        point, length = min(left), 0
        while point in left:
            left.remove(point)
            point, length = image[point], length + 1
        lengths.append(length)
    return tuple(sorted(lengths))


@cache
def cycle_types(name):
    game = load(name)
    word = {mask: place for place, mask in enumerate(game.masks)}
    return {
        CycleType(cycles(image), cycles([word[sum(1 << image[a] for a in places(mask))] for mask in game.masks]))
        for image in elements(symmetry(game).generators, 6000).tolist()
    }


def misgraph_edges(name):
    game = load(name)
    return tuple((game.index[a], game.index[b]) for a, b in misgraph(game))


def satisfiable(problem, kind):
    return solve(Attempt(problem, kind).solver, math.inf)


@pytest.mark.parametrize(("n", "r"), EVERY_TYPE)
def test_exactly_the_cycle_types_that_occur_are_satisfiable(n, r):
    offered = [kind for order in range(1, 21) for kind in of_order(n, r, order)]
    assert len(offered) == len(set(offered))
    found = {kind for kind in offered if satisfiable(Problem(n, r), kind)}
    assert found == set().union(*map(cycle_types, EVERY_TYPE[n, r]))


@pytest.mark.parametrize(
    "name", ["desargues", "u1", "u2", "projective:3", "shrimp", "cyclic:14:0,2,6", "cremona-richmond"]
)
def test_no_automorphism_of_a_known_game_is_ruled_out(name):
    game = load(name)
    n, r = len(game.letters), len(game.words[0])
    for kind in sorted(cycle_types(name)):
        assert kind in of_order(n, r, math.lcm(*kind.letters))
        assert satisfiable(Problem(n, r, seed=len(kind.words)), kind)
    assert obstruction(n, r, misgraph_edges(name)) is None
    assert search_all(Problem(n, r, misgraph_edges(name)), alone=False)


@pytest.mark.parametrize("name", ["m1", "m2", "m3"])
def test_a_misgraph_and_a_group_together(name):
    found = {order for order in range(2, 13) if search_group(Problem(9, 3, misgraph_edges(name), order), 0, 1)}
    assert found == {math.lcm(*kind.letters) for kind in cycle_types(name)} - {1}


@pytest.mark.parametrize("seed", range(3))
def test_the_misgraphs_of_9_3_are_those_of_its_three_types(seed):
    for text, name in (("3+6", "m1"), ("6+3", "m1"), ("9", "m2"), ("3+3+3", "m3"), ("4+5", None)):
        model = search_all(Problem(9, 3, parse_misgraph(text, 9), seed=seed), alone=False)
        assert (model and symmetry(from_places(numbered(9), model.words)).id) == (name and symmetry(load(name)).id)


def test_the_complete_search_agrees_with_arithmetic_on_small_classes():
    for r in range(1, 5):
        for n in range(1, 16):
            assert bool(search_all(Problem(n, r), alone=False)) == (obstruction(n, r) is None) == (n > r * (r - 1))


def test_bruck_and_ryser_rule_out_their_planes_and_no_other():
    excluded = [q for q in range(2, 11) if obstruction(q * q + q + 1, q + 1)]
    assert excluded == [6]
    assert "Bruck–Ryser" in obstruction(43, 7)


def test_bose_and_connor_rule_out_22_5_and_44_7():
    assert [r for r in range(2, 8) if obstruction(r * r - r + 2, r)] == [5, 7]
