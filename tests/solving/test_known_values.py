"""Outcomes that are published, or were computed by programs outside this project."""

import pytest

from wordconfig import census, load, solve


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


SMALL_GAMES = ["tic-tac-toe", "fano", "pyramids", "pappus", "desargues"]


@pytest.mark.parametrize(
    ("rules", "bias", "starts", "results"),
    [
        ("maker-breaker", "1:1", "second", ["second", "second", "first 4", "second", "first 4"]),
        ("maker-breaker", "1:2", "first", ["second"] * 5),
        ("maker-breaker", "2:1", "second", ["first 4"] * 5),
        ("strong", "2:2", "first", ["first 4"] * 5),
        ("avoider-enforcer", "1:1", "first", ["second 4", "second 3", "second 3", "second 4", "second 4"]),
        ("avoider-enforcer", "1:1", "second", ["first", "first", "second 4", "first", "second 5"]),
    ],
)
def test_small_games_under_other_rules(cli, rules, bias, starts, results):
    options = "--rules", rules, "--bias", bias, "--starts", starts, "--fastest"
    answers = [cli.json("solve", game, *options) for game in SMALL_GAMES]
    assert [f"{answer['outcome']} {answer['win_in']}".removesuffix(" None") for answer in answers] == results


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        *((f"affine:{order}", "first" if order <= 4 else "draw") for order in (2, 3, 4, 5)),
        ("projective:2", "first"),
        ("projective:3", "draw"),
        ("projective:4", "draw"),
        ("transversal:4,4", "draw"),
        *((f"mnk:{sizes}", "draw") for sizes in ("3,3,3", "4,4,4", "5,5,4", "7,7,5")),
        slow("mnk:8,4,4", "draw"),
        slow("mnk:8,7,5", "draw"),
        *((f"mnk:{sizes}", "first") for sizes in ("4,4,3", "6,5,4", "9,4,4")),
        ("cube:3,3", "first"),
        ("cube:4,3", "first"),
        *((f"clique:{vertices},3", "first") for vertices in (5, 6, 7)),
        *((f"clique:{vertices},4", "draw") for vertices in (5, 6, 7, 8)),
    ],
)
def test_strong_games(game, outcome):
    assert solve(game).outcome == outcome


@pytest.mark.parametrize(("letters", "types"), [(7, 1), (9, 1), (13, 2)])
def test_first_wins_every_steiner_triple_system(letters, types):
    assert census(letters, 3, words=letters * (letters - 1) // 6).outcomes == {"first": types}


def test_second_wins_sim_and_five_vertices_are_a_draw():
    assert [solve(f"clique:{vertices},3", rules="misere").outcome for vertices in (6, 5)] == ["second", "draw"]


@pytest.mark.parametrize(("rules", "least", "before"), [("maker-breaker", 13, "second"), ("strong", 15, "draw")])
def test_the_least_board_on_which_first_makes_a_progression_of_four(rules, least, before):
    outcomes = [solve(f"progression:{letters},4", rules=rules).outcome for letters in range(4, least + 3)]
    assert outcomes == [before] * (least - 4) + ["first"] * 3


@pytest.mark.parametrize(("side", "words", "openings"), [(3, 11, "a2 a3 b2 c1 c2"), (4, 54, "a4 b3 c2 d1")])
def test_the_winning_openings_of_hex(side, words, openings):
    outcomes = {move: result.outcome for move, result in solve(f"hex:{side}", each_move=True).moves.items()}
    game = load(f"hex:{side}")
    assert len(game.words) == words
    assert outcomes == dict.fromkeys(game.letters, "second") | dict.fromkeys(openings.split(), "first")


def test_the_paths_of_larger_hex_boards():
    assert [len(load(f"hex:{side}").words) for side in (5, 6)] == [365, 3848]


@pytest.mark.slow
def test_breaker_stops_snaky_on_eight_by_eight():
    assert solve("polyomino:8,8,snaky", rules="maker-breaker").outcome == "second"


@pytest.mark.parametrize(("board", "win_in"), [("6,6,N5", 6), ("6,6,Y5", 6), ("7,7,I4", 7)])
def test_the_fastest_wins_with_polyominoes(board, win_in):
    solution = solve(f"polyomino:{board}", fastest=True)
    assert (solution.outcome, solution.win_in) == ("first", win_in)
