from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import brentq

from wordconfig import InputError, info, load, solve
from wordconfig.board.configuration import class_of
from wordconfig.board.game import places, spelled_all
from wordconfig.board.random_configuration import SplitMix64


def pair_counts(game):
    return Counter(pair for mask in game.masks for pair in combinations(places(mask), 2))


@pytest.mark.parametrize("q", [2, 3, 4, 5, 7, 8, 9, 16])
def test_in_a_plane_every_two_letters_share_one_word(q):
    assert class_of(load(f"projective:{q}")) == (q * q + q + 1, q + 1)
    affine = pair_counts(load(f"affine:{q}"))
    assert len(affine) == affine.total() == q * q * (q * q - 1) // 2


@pytest.mark.parametrize(("length", "order"), [(2, 2), (3, 6), (4, 3), (4, 12), (5, 5), (9, 8)])
def test_a_transversal_design_joins_each_two_letters_of_different_groups_once(length, order):
    pairs = pair_counts(load(f"transversal:{length},{order}"))
    assert len(pairs) == pairs.total() == order**2 * length * (length - 1) // 2
    assert all(a // order != b // order for a, b in pairs)


@pytest.mark.parametrize(
    ("name", "letters", "words", "length"),
    [
        ("tic-tac-toe", 9, 8, 3),
        ("Tic_Tac_Toe", 9, 8, 3),
        ("mnk:5,5,4", 25, 28, 4),
        ("mnk: 7, 2, 3", 14, 10, 3),
        ("mnk:2,2,1", 4, 4, 1),
        ("mnk:30,1,30", 30, 1, 30),
        ("cube:3,3", 27, 49, 3),
        ("torus:3,3,3", 9, 12, 3),
        ("torus:5,4,4", 20, 65, 4),
        ("torus:2,3,6", 6, 1, 6),
        ("clique:6,3", 15, 20, 3),
        ("clique:9,4", 36, 126, 6),
        ("clique:32,2", 496, 496, 1),
        ("progression:13,4", 13, 22, 4),
        ("progression:5,1", 5, 5, 1),
        ("polyomino:8,8,snaky", 64, 224, 6),
        ("polyomino:7,7,I4", 49, 56, 4),
        ("polyomino:3,2,a1+b1+b2", 6, 8, 3),
        ("polyomino:4,4,Fatty", 16, 9, 4),
        ("qubic", 64, 76, 4),
        ("Möbius-Kantor", 8, 8, 3),
        ("cyclic:6:0,2,4", 6, 2, 3),
        ("cyclic:13:0,1,4:0,2,7", 13, 26, 3),
        ("tetrahedron", 4, 4, 3),
        ("cube", 8, 6, 4),
        ("octahedron", 6, 8, 3),
        ("dodecahedron", 20, 12, 5),
        ("icosahedron", 12, 20, 3),
        ("5-cell", 5, 10, 3),
        ("tesseract", 16, 24, 4),
        ("16-cell", 8, 32, 3),
        ("24-cell", 24, 96, 3),
        ("600-cell", 120, 1200, 3),
    ],
)
def test_sizes(name, letters, words, length):
    game = load(name)
    assert (len(game.letters), len(game.words), set(map(len, game.words))) == (letters, words, {length})


def test_grid_cells_are_named_as_in_chess():
    assert ("a3", "b2", "c1") in load("tic-tac-toe").words
    assert ("a11", "b22", "c33", "d44") in load("qubic").words


@pytest.mark.parametrize(("side", "words"), [(1, 1), (2, 3), (3, 11), (4, 54), (5, 365), (6, 3848)])
def test_hex_has_its_known_number_of_minimal_paths_and_is_maker_breaker(side, words):
    game = load(f"hex:{side}")
    assert (len(game.words), game.usual_rules) == (words, "maker-breaker")


@pytest.mark.parametrize(
    ("name", "rules", "outcome"),
    [
        ("clique:5,3", "strong", "first"),
        ("clique:5,3", "misere", "draw"),
        ("clique:6,4", "strong", "draw"),
        ("progression:12,4", "maker-breaker", "second"),
        ("progression:13,4", "maker-breaker", "first"),
        ("progression:14,4", "strong", "draw"),
        ("progression:15,4", "strong", "first"),
    ],
)
def test_known_outcomes(name, rules, outcome):
    assert solve(name, rules=rules).outcome == outcome


@pytest.mark.parametrize(("name", "openings"), [("hex:3", "a2 a3 b2 c1 c2"), ("hex:4", "a4 b3 c2 d1")])
def test_the_winning_openings_of_hex(name, openings):
    moves = solve(name, rules="maker-breaker", each_move=True).moves
    assert sorted(letter for letter, result in moves.items() if result.outcome == "first") == openings.split()


def test_the_twelve_pentominoes_have_63_orientations():
    games = [load(f"polyomino:5,5,{letter}5") for letter in "FILNPTUVWXYZ"]
    in_the_corner = {
        word for game in games for word in game.words if word[0][0] == "a" and any(cell[1] == "1" for cell in word)
    }
    assert len(in_the_corner) == 63


@pytest.mark.parametrize(("n", "r"), [(3, 1), (3, 2), (9, 2), (7, 3), (12, 3), (14, 4), (23, 5), (57, 8), (300, 9)])
def test_a_random_configuration_is_of_its_class(n, r):
    assert class_of(load(f"random:{n},{r},5")) == (n, r)


def test_a_random_configuration_is_the_same_in_every_release():
    assert SplitMix64(0).below(2**64) == 0xE220A8397B1DCDAF
    assert spelled_all(load("random:10,3,1").words) == "ACF AEG AHI BCH BDJ BEF CGJ DEI DGH FIJ"
    assert spelled_all(load("random:13,4,2").words[:4]) == "ABDM ACEH AFGI AJKL"
    assert load("random:100,5,123456789").words[0] == ("0", "2", "15", "42", "57")


def test_seeds_give_different_types():
    assert len({info(f"random:22,4,{seed}").id for seed in range(4)}) == 4


def points_on_a_cubic(order, q):
    """A cyclic group on a real elliptic curve, from the Fourier series of Weierstrass's function and its slope."""
    t, m = 2 * np.pi * np.arange(1, order)[:, None] / order, np.arange(1, 200)
    weights = 2 * m * q**m / (1 - q**m)
    x = 1 / (4 * np.sin(t[:, 0] / 2) ** 2) - (weights * np.cos(m * t)).sum(1)
    y = -np.cos(t[:, 0] / 2) / (4 * np.sin(t[:, 0] / 2) ** 3) + (m * weights * np.sin(m * t)).sum(1)
    return np.array([(0, 1, 0), *zip(x, y, np.ones(order - 1), strict=True)])


def planted(trees, q):
    if trees not in (7, 11):
        return points_on_a_cubic(trees, q)
    p = points_on_a_cubic(trees - 1, q)
    return np.array([*p, np.cross(np.cross(p[1], p[-2]), np.cross(p[-1], p[2]))])


@pytest.mark.parametrize(("trees", "rows"), [(7, 6), (8, 7), (9, 10), (10, 12), (11, 16), (12, 19)])
def test_an_orchard_has_the_most_rows_and_can_be_planted_in_the_real_plane(trees, rows):
    q = brentq(lambda q: np.linalg.det(planted(11, q)[[3, 4, 10]]), -0.3, -0.25) if trees == 11 else 0.01
    points = planted(trees, q)
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    in_line = [list(row) for row in combinations(range(trees), 3) if abs(np.linalg.det(points[list(row)])) < 1e-10]
    assert len(in_line) == rows
    assert in_line == sorted(map(places, load(f"orchard:{trees}").masks))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("affine:6", "prime power"),
        ("projective:1", "prime power"),
        ("projective:-3", "prime power"),
        ("projective:1000000007", "512 letters"),
        ("mnk:100000,100000,5", "512 letters"),
        ("mnk:3,3,4", "do not fit"),
        ("mnk:0,3,3", "at least 1"),
        ("mnk:3,3", "as in mnk:5,5,4"),
        ("mnk:a,b,c", "as in mnk:5,5,4"),
        ("affine", "as in affine:4"),
        ("cube:3,999999999999", "512 letters"),
        ("cube:2,9", "65,536 words"),
        ("cube:3," + "9" * 5000, "18 digits"),
        ("transversal:6,4", "cannot exist"),
        ("transversal:4,10", "no prime power"),
        ("cyclic:7:0,1,8", "differ modulo 7"),
        ("cyclic:7", "as in cyclic:13"),
        ("torus:3,3,4", "do not fit"),
        ("hex:7", "a side of 6"),
        ("hex:0", "an example that works: hex:4"),
        ("clique:33,3", "512 letters"),
        ("clique:32,16", "65,536 words"),
        ("clique:4,5", "does not fit"),
        ("progression:512,2", "65,536 words"),
        ("progression:3,4", "does not fit"),
        ("polyomino:6,6", "as in polyomino:6,6,L4"),
        ("polyomino:6,6,4", "as in polyomino:6,6,L4"),
        ("polyomino:6,6,Q5", "no shape 'Q5'"),
        ("polyomino:6,6,a1+b1+a1", "a1 twice"),
        ("polyomino:4,4,snaky", "does not fit"),
        ("polyomino:6,6,I999999999999", "512 letters"),
        ("random:12,4,1", "at least 13 letters"),
        ("random:22,5,1", "find 22 5"),
        ("random:20,4,-1", "at least 0"),
        ("orchard:13", "7 to 12"),
        ("polytope:4,4", "no finite"),
        ("120-cell", "512 letters"),
        ("pyramid", "did you mean pyramids?"),
        ("PYRAMID", "did you mean pyramids?"),
        ("projectiv:3", "did you mean projective:3?"),
        ("xyzzy", "unknown game 'xyzzy'; the names are"),
    ],
)
def test_nonsense_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError) as error:
        load(name)
    assert cause in str(error.value)
