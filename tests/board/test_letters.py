import sys

import pytest

from wordconfig import Game, InputError, load, load_dictionary, solve, spell, wordnim
from wordconfig.board.case import upper
from wordconfig.board.game import Setup, parse_moves


def test_upper_case_keeps_each_letter_one_letter_and_apart_from_the_others():
    letters = [letter for letter in map(chr, range(sys.maxunicode)) if letter.islower() or letter.isupper()]
    assert [letter for letter in letters if len(upper(letter)) > 1 or upper(upper(letter)) != upper(letter)] == []
    assert [upper(word) for word in ("Fuß", "FUẞ", "k\u0131r", "kir", "λόγος")] == [
        "FUß",
        "FUß",
        "K\u0131R",
        "KIR",
        "ΛΌΓΟΣ",
    ]


def test_every_command_folds_case_alike():
    words = load_dictionary(["Fuß", "Maß"])
    assert load("Fuß Maß").words == load(["Fuß", "Maß"]).words == (tuple("FUß"), tuple("MAß"))
    assert wordnim("Fuß", dictionary=words).words == ("FUß",)
    assert sorted(spell("ABC CDE", dictionary=words, require="Fuß").spelling) == ["FUß", "MAß"]


@pytest.mark.parametrize(
    ("game", "moves", "played"),
    [
        ("tic-tac-toe", "b2a2", "b2 a2"),
        ("tic-tac-toe", "B2A2 c3", "b2 a2 c3"),
        ("gomoku", "a11a1h8", "a11 a1 h8"),
        ("clique:5,3", "abcd", "ab cd"),
        ("cyclic:7:0,1,3", "013", "0 1 3"),
        ("pyramids", "pms", "P M S"),
    ],
)
def test_moves_may_be_run_together(game, moves, played):
    assert parse_moves(load(game), moves) == tuple(played.split())


@pytest.mark.parametrize(
    ("game", "moves", "cause"),
    [
        ("cyclic:13:0,1,3,9", "012", "may be '0 1 2' or '0 12'"),
        ("cyclic:13:0,1,3,9", "13", "no letter '13'"),
        ("tic-tac-toe", "b2a4", "no letter 'b2a4'"),
        ("AND DIM", "I and M", "no letter 'and'"),
    ],
)
def test_moves_with_no_one_reading_are_refused(game, moves, cause):
    with pytest.raises(InputError, match=cause):
        parse_moves(load(game), moves)


def test_a_repeat_in_a_set_counts_once():
    once = Setup(("first", "second"), (("B",),), ("C",), ("D",), ("A",))
    twice = Setup(("first", "second"), (("B",), ("B",)), ("C", "C"), ("D", "D"), ("A", "A"))
    game = Game(tuple("ABCD"), (("B",),), setup=twice)
    assert (twice, game.mask("AAC"), solve(game).outcome) == (once, 0b101, "second")
    record = {"letters": [*"ABCD"], "words": ["B", "B"]}
    sets = {"second_words": ["B", "B"], "first_holds": "CC", "second_holds": "DD", "openings": "AA"}
    assert load(record | {"setup": {"turns": ["first", "second"]} | sets}) == game
    sections = "#blackwins\nB B\nB\n#whitewins\nB\nB\n#blackinitials C C\n#whiteinitials D D\n#firstmoves A A"
    assert load(f"#positions A B C D A\n#times 1 2\n#blackturns 1 1\n{sections}", format="pg") == game
