"""Every mix of rules, bias and starter, against minimax."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from solving.minimax import Minimax, positions, random_words

from wordconfig import Game, census, iter_census, load, solve, solve_many

RULES = ["strong", "maker-breaker", "misere", "avoider-enforcer"]
every_mix = pytest.mark.parametrize(
    ("rules", "bias", "starts"),
    list(product(RULES, [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1)], ["first", "second"])),
    ids=str,
)


@given(positions(mixed=True, most=8))
@settings(max_examples=400)
def test_a_position_and_each_of_its_moves_agree_with_minimax(case):
    game, _, moves, minimax = case
    expected, legal = minimax.after(moves), minimax.moves(*minimax.state(moves))
    plain = solve(game, moves=moves, **minimax.options)
    assert plain.outcome == expected[0]
    assert minimax.after([*moves, plain.move])[0] == expected[0] if legal else plain.move is None

    full = solve(game, moves=moves, fastest=True, each_move=True, **minimax.options)
    assert (full.outcome, full.win_in) == expected
    assert minimax.after([*moves, full.move]) == expected if legal else full.move is None
    assert {move: (result.outcome, result.win_in) for move, result in full.moves.items()} == {
        move: minimax.after([*moves, move]) for move in legal
    }


@every_mix
def test_games_solved_together_agree_with_minimax(rules, bias, starts):
    random = Random(f"{rules} {bias} {starts}")
    boards = [tuple("ABCDEFGH"[: random.randint(3, 8)]) for _ in range(20)]
    games = [Game(letters, random_words(random, letters)) for letters in boards]
    options = {"rules": rules, "bias": bias, "starts": starts}
    for game, plain, fastest in zip(
        games, solve_many(games, **options), solve_many(games, fastest=True, **options), strict=True
    ):
        minimax = Minimax(game, **options)
        assert (fastest.outcome, fastest.win_in) == minimax.after([]) == minimax.after([fastest.move])
        assert plain.outcome == fastest.outcome == minimax.after([plain.move])[0]
        assert plain.to_move == fastest.to_move == starts


@every_mix
def test_a_census_agrees_with_minimax(rules, bias, starts):
    options = {"rules": rules, "bias": bias, "starts": starts}
    for n, r, words in (3, 2, 3), (7, 2, 7), (8, 3, 8), (9, 3, 6), (8, 4, 2):
        found = census(n, r, words=words, **options)
        expected = {one.words: Minimax(load(one.words), **options).after([]) for one in found.types}
        lengths = Counter(win_in for _, win_in in expected.values() if win_in is not None)
        assert expected
        assert {one.words: (one.outcome, one.win_in) for one in found.types} == expected
        assert {one.words: (one.outcome, one.win_in) for one in iter_census(n, r, words=words, **options)} == expected
        assert found.outcomes == Counter(outcome for outcome, _ in expected.values())
        assert found.outcomes == census(n, r, words=words, outcome_only=True, **options).outcomes
        assert found.win_in == lengths
        assert {one.win_in for one in found.slowest} == set(sorted(lengths)[-1:])


@pytest.mark.parametrize(("rules", "outcome"), list(zip(RULES, ["draw", "second", "draw", "first"], strict=True)))
def test_a_game_with_no_words_ends_as_a_full_board_does(rules, outcome):
    game = Game(tuple("ABC"), ())
    solution = solve(game, rules=rules, fastest=True, each_move=True)
    results = [solution, *solution.moves.values(), *solve_many([game] * 3, rules=rules, fastest=True)]
    assert [(result.outcome, result.win_in) for result in results] == [(outcome, None)] * 7


def test_hex_keeps_its_own_rules_in_a_stream_unless_others_are_named():
    games = ["tic-tac-toe", "hex:3"] * 3
    for rules in {}, {"rules": "strong"}:
        hex_value = Minimax(load("hex:3"), rules.get("rules", "maker-breaker"), starts="second").after([])
        found = solve_many(games, starts="second", fastest=True, **rules)
        assert [(one.outcome, one.win_in) for one in found] == [("draw", None), hex_value] * 3
