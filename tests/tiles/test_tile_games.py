from collections import Counter
from functools import cache
from itertools import combinations, product
from math import factorial

import igraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import InputError, tiles_game, tiles_hands
from wordconfig.tiles.tileset import tile_set

MAORIS = tile_set().names


@cache
def clashing(move, tiles, side):
    other, r, c = move
    return frozenset(
        (tile, row, column)
        for tile, row, column in product(tiles, range(side), range(side))
        if tile == other or (row, column) == (r, c) or ((row == r or column == c) and set(tile) & set(other))
    )


def legal(placed, tiles=MAORIS, side=4):
    return sorted(set(product(tiles, range(side), range(side))).difference(*(clashing(m, tiles, side) for m in placed)))


def name(move):
    return f"{move[0]}@{'abcdef'[move[2]]}{move[1] + 1}"


@cache
def mover_wins(placed, tiles=MAORIS, side=4):
    return any(not mover_wins(placed | {move}, tiles, side) for move in legal(placed, tiles, side))


def test_second_wins_the_placement_game(cli):
    game = cli.json("tiles", "game")
    assert (game["outcome"], game["best"], len(game["moves"])) == ("second", [], 192)


def test_the_opposite_tile_a_half_turn_away_is_a_winning_answer():
    assert "OM@d4" in tiles_game("AI@a1").best


@pytest.mark.parametrize("dimension", [2, 4, 5])
def test_second_wins_in_other_dimensions(dimension):
    assert tiles_game(dimension=dimension).outcome == "second"


@settings(max_examples=15)
@given(st.randoms(use_true_random=True), st.sampled_from([(3, 32), (3, 16), (4, 16)]))
def test_each_move_agrees_with_plain_minimax(random, size):
    dimension, few = size
    tiles, placed = tile_set(dimension), frozenset()
    while len(moves := legal(placed, tiles.names, tiles.side)) > few:
        placed |= {random.choice(moves)}
    expected = {name(m): "second" if mover_wins(placed | {m}, tiles.names, tiles.side) else "first" for m in moves}
    assert tiles_game([name(move) for move in placed], dimension=dimension).moves == expected


def kind(placed):
    """The position up to symmetry, and how many symmetries keep it."""
    letters = tile_set().letters
    edges = [(line, 8 + line // 4) for line in range(8)] + [(10, 11), (12, 13), (14, 15)]
    for node, (tile, row, column) in enumerate(placed, 16):
        edges += [(node, row), (node, 4 + column), *((node, 10 + letters.index(letter)) for letter in tile)]
    graph, colours = igraph.Graph(edges), [0] * 8 + [1] * 2 + [2] * 6 + [3] * len(placed)
    canonical = graph.permute_vertices(graph.canonical_permutation(color=colours))
    return frozenset(canonical.get_edgelist()), graph.count_automorphisms(color=colours)


@pytest.mark.slow
def test_every_position_up_to_symmetry_agrees_with_a_full_search():
    wins = {}

    def visit(placed):
        if (key := kind(placed)) not in wins:
            expected = {name(move): "second" if visit(placed | {move}) else "first" for move in legal(placed)}
            assert tiles_game([name(move) for move in placed], jobs=1).moves == expected
            wins[key] = "first" in expected.values()
        return wins[key]

    visit(frozenset())
    assert len(wins) == 2428
    assert sum(48 * 2 * factorial(4) ** 2 // keeping for _, keeping in wins) == 116_835_553


def test_a_position_may_be_a_grid_or_moves():
    assert tiles_game("or b2", grid="IA . . . / . . . . / . . . . / . . . .").moves == tiles_game("AI@a1, OR@B2").moves


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("AI@a1 AS@c1", "AS cannot go on c1: AI on a1 has A in the same row"),
        ("AI@a1 IO@a4", "IO cannot go on a4: AI on a1 has I in the same column"),
        ("AI@a1 SO@a1", "SO cannot go on a1: AI is there"),
        ("AI@a1 AI@b2", "AI cannot go on b2: it is already on a1"),
        ("AO@a1", "there is no tile AO"),
        ("AI@e1", "there is no cell e1"),
        ("AI@a1 SO", "SO has no cell"),
    ],
)
def test_a_bad_move_is_named(cli, moves, message):
    assert message in cli.refusal("tiles", "game", "--moves", moves)


def test_a_game_too_large_for_its_time_is_unknown(cli):
    game = cli.json("tiles", "game", "--dimension", 5, "--moves", "AC@a1 AD@b2", "--time-limit", 0.2, status=3)
    assert game["outcome"] == "unknown"


def gets(least, mine, theirs, left, stuck):
    """Can the mover get a draw (0) or a win (1)? `mine` and `theirs` are legal moves, and `left` their tiles."""
    if not mine:
        if stuck == "passes" and theirs:
            return not gets(1 - least, theirs, mine, left[::-1], stuck)
        return stuck != "loses" and least == 0
    after = (clashing(move, MAORIS, 4) for move in mine)
    rest = left[1], left[0] - 1
    return left[0] == 1 or any(not gets(1 - least, theirs - gone, mine - gone, rest, stuck) for gone in after)


@pytest.mark.parametrize("stuck", ["loses", "passes", "draws"])
@settings(max_examples=8)
@given(tiles=st.permutations(MAORIS))
def test_a_deal_agrees_with_plain_minimax(tiles, stuck):
    expected = {}
    for tile in tiles[:4]:
        first, second = (set(legal([(tile, 0, 0)], tuple(hand))) for hand in (tiles[:4], tiles[4:8]))
        reached = sum(gets(least, second, first, (4, 3), stuck) for least in (0, 1))
        expected[tile] = ["first", "draw", "second"][reached]
    assert tiles_hands(stuck, first=tiles[:4], second=tiles[4:8]).moves == expected


def test_second_wins_more_deals_if_a_stuck_player_loses(cli):
    assert cli.json("tiles", "hands")["outcomes"] == {"first": 17_196, "second": 17_454}


def test_second_never_wins_if_being_stuck_draws():
    assert set(tiles_hands("draws").outcomes) == {"first", "draw"}


@pytest.mark.slow
def test_solving_one_deal_of_each_kind_gives_the_count_of_all():
    deals = [(one, other) for one in combinations(MAORIS, 4) for other in combinations(set(MAORIS) - set(one), 4)]
    each = Counter(tiles_hands("passes", first=one, second=other, jobs=1).outcome for one, other in deals)
    assert each == tiles_hands("passes").outcomes


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"first": "AI AS IO IS", "second": "MA MR MS IA"}, "AI is dealt twice"),
        ({"first": "AI AS IO IS"}, "the second hand needs 4 tiles, not 0"),
        ({"first": "AI AS IO XY", "second": "MA MR MS OM"}, "no tile XY"),
        ({"stuck": "sulks"}, "no reading 'sulks'"),
        ({"dimension": 4}, "dimension 3 only"),
    ],
)
def test_a_bad_deal_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        tiles_hands(**arguments)
