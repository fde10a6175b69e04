from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordconfig import Game, InputError, load, odds

STYLES = ["blind", "careful", "best"]
LETTERS = "ABCDEFG"


def plain_odds(game, first, second, die):
    words = [frozenset(word) for word in game.words]

    def wins(held):
        return any(word <= held for word in words)

    @cache
    def chances(mine, theirs):
        player = (len(mine) + len(theirs)) % 2
        free = set(game.letters) - mine - theirs
        if wins(theirs) or not free:
            return (Fraction(wins(theirs) and player), Fraction(wins(theirs) and not player))
        style = "blind" if die and not theirs else [first, second][player]
        if style == "careful":
            free = {x for x in free if wins(mine | {x})} or {x for x in free if wins(theirs | {x})} or free
        after = [chances(theirs, mine | {letter}) for letter in free]
        if style == "best":
            return [max, min][player](after, key=lambda pair: (pair[0], -pair[1]))
        return tuple(sum(column) / len(after) for column in zip(*after, strict=True))

    return chances(frozenset(), frozenset())


@pytest.mark.parametrize(
    ("first", "row"), [("blind", ["37/70", "9/140", "1/48"]), ("careful", ["97/105", "3/7", "1/6"])]
)
def test_pyramids_has_its_known_odds(cli, first, row):
    assert [cli.json("odds", "pyramids", "--first", first, "--second", second)["first"] for second in STYLES] == row


@settings(max_examples=120)
@given(
    st.sets(st.frozensets(st.sampled_from(LETTERS), min_size=1, max_size=4), min_size=1, max_size=9),
    st.sampled_from(STYLES),
    st.sampled_from(STYLES),
    st.booleans(),
)
def test_odds_agree_with_the_plain_recursion(words, first, second, die):
    game = load([sorted(word) for word in words])
    result = odds(game, first=first, second=second, die=die)
    assert (result.first, result.second) == plain_odds(game, first, second, die)
    assert result.first + result.second + result.draw == 1


@pytest.mark.parametrize("styles", [("careful", "blind"), ("blind", "careful")])
def test_numerators_too_long_for_one_integer_are_pieced_together(monkeypatch, styles):
    monkeypatch.setattr("wordconfig.analysis.odds.LARGEST", 2**14 - 1)
    result = odds("m1", first=styles[0], second=styles[1])
    assert (result.first, result.second) == plain_odds(load("m1"), *styles, die=False)


def test_random_tic_tac_toe_is_won_737_times_in_1260():
    assert odds("tic-tac-toe").first == Fraction(737, 1260)


def test_the_die_averages_over_the_openings_and_a_free_choice_takes_the_best():
    rolled, chosen = (odds("tic-tac-toe", first="best", second="careful", die=die) for die in (True, False))
    openings = [chances.first for chances in rolled.openings.values()]
    assert rolled.first == sum(openings) / 9 < max(openings) == chosen.first


def test_best_players_draw_the_16_4():
    assert odds("shrimp", first="best", second="best").draw == 1


def test_an_unfinished_sum_is_unknown(cli):
    assert cli.json("odds", "mnk:6,3,3", "--time-limit", 0.001, status=3)["first"] == "unknown"


def test_a_game_too_large_is_refused(cli):
    assert "limited to 18 letters" in cli.refusal("odds", "qubic")


def test_an_unknown_style_is_named():
    with pytest.raises(InputError, match="no style 'lucky'"):
        odds(Game(("A",), (("A",),)), second="lucky")
