from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import Game, InputError, load
from wordconfig.analysis.position_table import position_table
from wordconfig.board.subgroup import subgroup
from wordconfig.kernels.analysis.position_table import DRAWN

LETTERS = "ABCDEFG"
word_lists = st.lists(
    st.frozensets(st.sampled_from(LETTERS), min_size=1, max_size=4), min_size=1, max_size=7, unique=True
)


def minimax(game, rules):
    """Every reachable position with its value: DRAWN less the winner's letters, negated if the second player wins."""
    values = {}

    @cache
    def value(first, second):
        def holds(hand):
            return any(hand.issuperset(word) for word in game.words)

        free = [letter for letter in game.letters if letter not in first | second]
        first_wins, second_wins = DRAWN - len(first), len(second) - DRAWN
        if holds(first):
            result = second_wins if rules == "misere" else first_wins
        elif holds(second) and rules != "maker-breaker":
            result = first_wins if rules == "misere" else second_wins
        elif not free:
            result = second_wins if rules == "maker-breaker" else 0
        elif len(first) == len(second):
            result = max(value(first | {letter}, second) for letter in free)
        else:
            result = min(value(first, second | {letter}) for letter in free)
        values[first, second] = result
        return result

    value(frozenset(), frozenset())
    return values


def assert_table_is_minimax(game, rules):
    table = position_table(game, rules)
    group = table.group.tolist()

    def key(*hands):
        held = [(digit, game.index[letter]) for digit, hand in enumerate(hands, 1) for letter in hand]
        return min(sum(digit * 3 ** image[letter] for digit, letter in held) for image in group)

    expected = {(key(*position), value + DRAWN) for position, value in minimax(game, rules).items()}
    assert set(zip(table.keys.tolist(), table.values.tolist(), strict=True)) == expected


@settings(max_examples=40)
@given(word_lists, st.sampled_from(["strong", "maker-breaker", "misere"]))
def test_the_table_holds_exactly_the_values_of_plain_minimax(words, rules):
    assert_table_is_minimax(load([sorted(word) for word in words]), rules)


def test_the_table_of_pyramids_is_minimax_under_its_48_symmetries():
    assert_table_is_minimax(load("pyramids"), "strong")


def test_tic_tac_toe_has_765_positions_up_to_symmetry_and_is_a_draw():
    table = position_table(load("tic-tac-toe"))
    assert (len(table.keys), table.values[0]) == (765, DRAWN)


def test_a_group_too_large_to_list_gives_way_to_a_subgroup():
    group = {tuple(row) for row in subgroup(Game(tuple(LETTERS), (tuple(LETTERS),)), 200).tolist()}
    assert 1 < len(group) <= 200
    assert all(tuple(a[letter] for letter in b) in group for a in group for b in group)


def test_a_table_is_refused_exactly_past_its_limit():
    assert len(position_table(load("tic-tac-toe"), limit=765).keys) == 765
    with pytest.raises(InputError, match="764 positions"):
        position_table(load("tic-tac-toe"), limit=764)
    for name in ("mnk:5,5,4", "qubic"):
        with pytest.raises(InputError, match="too large for a page"):
            position_table(load(name))
