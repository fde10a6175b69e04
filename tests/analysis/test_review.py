import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solving.minimax import Minimax, positions

from wordconfig import load, review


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


@given(st.one_of(positions(mixed=True, most=8), positions(pg=True, most=7)), st.randoms(use_true_random=True))
@settings(max_examples=200)
def test_a_review_of_a_random_game_agrees_with_minimax(case, random):
    game, _, _, minimax = case
    played = []
    while legal := minimax.moves(*minimax.state(played)):
        played.append(random.choice(legal))
    found = review(game, played, fastest=True, **minimax.options) if played else None
    assert not found or (found.start, len(found.moves), found.undecided) == (minimax.after([])[0], len(played), False)
    for count, move in enumerate(found.moves if found else ()):
        before, player = played[:count], minimax.setup.turns[count]
        outcome = minimax.after(before)[0]
        assert (move.player, move.outcome, move.win_in) == (player, *minimax.after([*before, move.letter]))
        assert move.mistake == (move.outcome != outcome)
        keeping = {one for one in minimax.moves(*minimax.state(before)) if minimax.after([*before, one])[0] == outcome}
        assert set(move.better) == (keeping if move.mistake else set())

        first, second, _ = minimax.state([*before, move.letter])
        own, other = (first, second) if player == "first" else (second, first)
        held = [word for word in minimax.words[player] if word <= own]
        near = {word for word in minimax.words[player] if len(word - own) == 1 and not word & other}
        assert frozenset(move.completes) in held if held else move.completes is None
        wanted = minimax.rules in ("strong", "maker-breaker") and not held
        assert set(map(frozenset, move.threats)) == (near if wanted else set())


def test_hex_is_reviewed_as_hex_unless_other_rules_are_named(cli):
    found = cli.json("review", "hex:3", "a1")
    assert (found["rules"], found["moves"][0]["outcome"]) == ("maker-breaker", "second")
    assert found["moves"][0]["better"] == ["a2", "a3", "b2", "c1", "c2"]
    strong = cli.json("review", "hex:3", "a1", "--rules", "strong")
    assert (strong["rules"], strong["moves"][0]["outcome"]) == ("strong", Minimax(load("hex:3")).after(["a1"])[0])


def test_the_text_names_unusual_rules(cli):
    said = cli("review", "fano", load("fano").letters[0], "--rules", "misere", "--bias", "2:1", "--starts", "second")
    assert said.stdout.startswith("Misere rules, bias 2:1, second starts.\n")
