from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solving.minimax import Minimax, positions

from wordconfig import solve, solve_many
from wordconfig.kernels.widths import WIDTHS
from wordconfig.solving import engine


def check(game, rules, moves, minimax, **options):
    expected = minimax.after(moves)
    plain = solve(game, rules=rules, moves=moves, **options)
    assert plain.outcome == expected[0]
    assert plain.move is None or minimax.after([*moves, plain.move])[0] == expected[0]

    full = solve(game, rules=rules, moves=moves, fastest=True, each_move=True, **options)
    legal = minimax.moves(*minimax.state(moves))
    assert (full.outcome, full.win_in) == expected
    assert {move: (result.outcome, result.win_in) for move, result in full.moves.items()} == {
        move: minimax.after([*moves, move]) for move in legal
    }
    assert minimax.after([*moves, full.move]) == expected if legal else full.move is None


@given(positions())
@settings(max_examples=150)
def test_every_rule_set_agrees_with_minimax(case):
    check(*case)


@given(positions(pg=True))
@settings(max_examples=150)
def test_pg_features_agree_with_minimax(case):
    check(*case)


@pytest.mark.parametrize("width", WIDTHS[1:])
@given(data=st.data())
@settings(max_examples=30)
def test_a_small_game_padded_to_any_width_agrees_with_minimax(width, data):
    """The padding is held from the start, and shuffled in among the letters."""
    with patch.object(engine, "FIRST_BUDGET", data.draw(st.sampled_from([1, 1 << 16]))):
        check(*data.draw(positions(pg=True, padding=width - 9)), jobs=1)


@given(st.one_of(positions(), positions(pg=True)), st.sampled_from(["1K", "1M"]))
@settings(max_examples=150)
def test_symmetry_threads_and_a_small_memory_change_no_answer(case, memory):
    with patch.object(engine, "FIRST_BUDGET", 1):
        check(*case, jobs=3, memory=memory)


@given(st.lists(positions(most=8), min_size=20, max_size=20), st.sampled_from(["strong", "maker-breaker"]))
@settings(max_examples=6)
def test_games_solved_together_agree_with_minimax(cases, rules):
    games = [case[0] for case in cases]
    for game, solution in zip(games, solve_many(games, rules=rules, fastest=True), strict=True):
        minimax = Minimax(game, rules)
        assert (solution.outcome, solution.win_in) == minimax.after([]) == minimax.after([solution.move])
