from fractions import Fraction
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import Game, InputError, draw, load

UNREALISABLE = "ABC ADE AFG BDF BHI CEH CGI DHJ EGJ FIJ"


def slowly(*names):
    return [pytest.param(name, marks=pytest.mark.slow) for name in names]


def assert_truly_straight(game, drawing):
    """In exact arithmetic on the coordinates given: words are collinear to rounding, and nothing else comes near."""
    points = {letter: tuple(map(Fraction, at)) for letter, at in drawing.coordinates.items()}
    lines = [set(word) for word in game.words if word not in drawing.curved]
    for triple in combinations(game.letters, 3):
        (ax, ay), (bx, by), (cx, cy) = map(points.get, triple)
        area = abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax))
        assert area < 1e-12 if any(set(triple) <= line for line in lines) else area > 1e-4, triple


@pytest.mark.parametrize("name", ["m2", "desargues", "tic-tac-toe", *slowly("m1", "m3", "u2")])
def test_straight_boards_are_exact_and_roomy(name):
    drawing = draw(name)
    assert drawing.straight
    assert_truly_straight(load(name), drawing)
    assert min(dist(a, b) for a, b in combinations(drawing.coordinates.values(), 2)) > 0.2


@pytest.mark.parametrize("name", ["fano", "pyramids", *slowly(UNREALISABLE)])
def test_one_curve_is_enough_where_no_straight_board_exists(name):
    drawing = draw(name)
    assert not drawing.straight
    assert len(drawing.curved) == 1
    assert "not a proof" in drawing.svg
    assert_truly_straight(load(name), drawing)


def test_the_cyclic_ten_has_a_board_with_fivefold_symmetry():
    points = [complex(*at) for at in draw("u1").coordinates.values()]
    fifth = 1j ** (4 / 5)
    assert all(min(abs(point * fifth - other) for other in points) < 1e-9 for point in points)


def test_the_seed_decides_the_board():
    assert draw("ABC CDE EFA", seed=3) == draw("ABC CDE EFA", seed=3)


def test_the_sixteen_words_are_eight_rook_sweeps_four_bishop_moves_and_four_knight_tours():
    drawing = draw("shrimp")
    assert (drawing.layout, drawing.straight) == ("chessboard", False)
    assert sorted(drawing.coordinates.values()) == [(x, y) for x in range(4) for y in range(4)]
    pieces = []
    for word in load("shrimp").words:
        squares = [drawing.coordinates[letter] for letter in word]
        if 1 in (len({x for x, _ in squares}), len({y for _, y in squares})):
            pieces.append("rook")
        elif len({(x + y) % 2 for x, y in squares}) == 1:
            pieces.append("bishop")
        elif sum(round(dist(a, b) ** 2) == 5 for a, b in combinations(squares, 2)) == 3:
            pieces.append("knight")
    assert [pieces.count(piece) for piece in ("rook", "bishop", "knight")] == [8, 4, 4]


def test_a_grid_game_keeps_its_grid():
    coordinates = draw("mnk:5,4,4").coordinates
    assert [coordinates[cell] for cell in ("a1", "e1", "a4")] == [(0, 0), (4, 0), (0, 3)]


@pytest.mark.parametrize("words", [["A"], ["AB"], ["ABC"], ["A", "B", "C"], ["ABCDE"], ["ABC", "ABD", "AB"]])
def test_degenerate_games_are_drawn(words):
    game = load([list(word) for word in words])
    drawing = draw(game)
    assert drawing.straight == (len(words) < 3 or len(words[0]) == 1)
    assert "nan" not in drawing.svg
    assert_truly_straight(game, drawing)


@pytest.mark.slow
@settings(max_examples=40)
@given(
    st.lists(st.frozensets(st.sampled_from("ABCDEFGH"), min_size=1, max_size=4), min_size=1, max_size=8, unique=True)
)
def test_whatever_is_called_straight_is_straight(words):
    game = Game(tuple("ABCDEFGH"), tuple(tuple(sorted(word)) for word in words))
    drawing = draw(game, layout="lines")
    assert drawing.layout == "lines"
    assert "nan" not in drawing.svg
    assert_truly_straight(game, drawing)


def test_games_past_the_limits_are_refused():
    with pytest.raises(InputError, match="128 letters"):
        draw("gomoku")
    with pytest.raises(InputError, match="40 letters"):
        draw("qubic", layout="lines")
