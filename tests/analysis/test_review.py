import pytest

from wordconfig import review


def mistakes(game, moves):
    return {number: "".join(move.better) for number, move in enumerate(review(game, moves).moves, 1) if move.mistake}


def test_the_u2_sample_has_two_mistakes(cli):
    moves = cli.json("review", "u2", "B U L C E")["moves"]
    assert [move["mistake"] for move in moves] == [False, False, True, True, False]
    assert [move["outcome"] for move in moves] == ["first", "first", "draw", "first", "first"]
    assert [move["better"] for move in moves] == [[], [], ["A", "C"], ["E"], []]
    assert [list(map("".join, move["threats"])) for move in moves] == [[], [], [], ["CUE"], ["LIE", "BEN"]]


@pytest.mark.parametrize(
    ("moves", "better"),
    [("HLNMCPIDBRSOT", "AR"), ("HLNPBMIDSOCRT", "ADIOSU"), ("SNLMCBUPTHEID", "HO"), ("SRTNLBUHPCI", "EHIU")],
)
def test_each_sample_of_the_16_4_goes_wrong_at_move_6(moves, better):
    assert mistakes("shrimp", moves) == {6: better}


def test_a_slower_win_is_no_mistake():
    moves = review("shrimp", "H L N M C P I D B", fastest=True).moves
    assert [(move.win_in, move.mistake) for move in moves[-2:]] == [(7, False), (8, False)]


def test_a_finished_game_ends_with_its_word(cli):
    assert cli("review", "pyramids", *"pmsidya").stdout.endswith("completes PAD\n")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("P M P", "'P' is played twice"),
        ("P Q", "no letter 'Q'"),
        ("P M S I D Y A R", "'R' comes after the game ended with PAD"),
        ("", "no moves"),
    ],
)
def test_a_bad_move_is_named(cli, moves, message):
    assert message in cli.refusal("review", "pyramids", moves)


def test_an_unfinished_review_judges_nothing(cli):
    (move,) = cli.json("review", "mnk:8,8,5", "d4", "--time-limit", 0.1, status=3)["moves"]
    assert (move["outcome"], move["mistake"]) == ("unknown", None)
