"""False proofs of format 2, each with one fault that the checker must name."""

import pytest
from certificates.proofs import certificate_of, fault_of, is_true, sealed

from wordconfig import Game
from wordconfig.board.game import Setup

TURNS = ("first", "second") * 2


def claiming(outcome, letters, words, prover, method, start, lemmas, rules="strong", moves="", **about):
    game = {
        "letters": list(letters),
        "words": [list(word) for word in words.split()],
        "rules": rules,
        "moves": [*moves],
    }
    proof = {"symmetries": [], prover: {"method": method, "starts": [[None, start]], "lemmas": lemmas}}
    return sealed({"format": 2, "game": game | about, "claim": {"outcome": outcome}, "proof": proof})


def test_the_prover_cannot_ignore_a_limit_on_his_first_move():
    game = Game(tuple("ABCD"), (("A", "B"), ("A", "C")), setup=Setup(TURNS))
    certificate = certificate_of(game)
    certificate["game"]["setup"]["openings"] = ["D"]
    assert not is_true(certificate)
    assert fault_of(sealed(certificate)) == "first's start: it is for no first move that is allowed"


def test_every_opening_of_the_opponent_needs_a_start():
    game = Game(tuple("ABCD"), (("A", "B"), ("A", "C")), setup=Setup(TURNS, openings=("B", "D")))
    certificate = certificate_of(game)
    certificate["game"]["setup"]["openings"].append("A")
    assert not is_true(certificate)
    assert fault_of(sealed(certificate)) == "second's start: one is missing"


def test_a_forcing_line_cannot_ignore_a_counter():
    certificate = claiming("first", "ABCDEF", "ABC ABD EF", "first", "wins", [[1]], [], moves="AE")
    assert not is_true(certificate)
    assert "ignores a counter" in fault_of(certificate)


def test_a_lemma_cannot_ignore_a_counter():
    lemma = [[0], [3], [], [[1, 0, [2]], [2, 0, [1]], [4, 0, [1]]]]
    certificate = claiming("first", "ABCDE", "AB AC DE", "first", "wins", [[0], 0], [lemma], moves="AD")
    assert fault_of(certificate) == "first's lemma 0: the defender has a counter, or no move"


def test_a_win_cannot_take_more_turns_than_there_are():
    certificate = certificate_of("fano", fastest=True)
    certificate["claim"]["win_in"] -= 1
    assert fault_of(certificate) == "first's start: the win takes too many moves"


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ([None, [0, 1, 0, 2], []], "must not share a letter"),
        ([None, [], [1, 2]], "a word is not stopped"),  # The two words weigh exactly 1.
        ([1, [], [2]], "a word is not stopped"),  # With the reply spent, the attacker moves first.
        ([None, 0], "earlier lemma"),
        ([None, -1], "earlier lemma"),
    ],
)
def test_breaker_cannot_stop_a_fork(answer, fault):
    lemma = [[0, 1, 2], [], None, [], [[0, [], []], answer], []]
    certificate = claiming("second", "ABC", "AB AC", "second", "holds", [None, 0], [lemma], "maker-breaker")
    assert fault in fault_of(certificate)


def test_a_hold_does_not_reach_beyond_its_horizon():
    lemma = [[0, 1, 2], [], 1, [], [[0, [], []], [None, [], [1, 2]]], []]
    certificate = claiming("second", "ABC", "AB AC", "second", "holds", [None, 0], [lemma], "maker-breaker")
    assert fault_of(certificate) == "second's start: the reply does not lead to lemma 0"


def test_parts_cannot_share_a_letter():
    first = [[0, 1], [2], None, [], [[0, [], []], [1, [], []]], []]
    second = [[0, 2], [1], None, [], [[0, [], []], [2, [], []]], []]
    lemmas = [first, second, [[0, 1, 2], [], None, [], [], [0, 1]]]
    certificate = claiming("second", "ABC", "AB AC", "second", "holds", [None, 2], lemmas, "maker-breaker")
    assert "lemma 2: the parts overlap" in fault_of(certificate)


@pytest.mark.parametrize("change", [{"rules": "misere"}, {"bias": [1, 2]}])
def test_threats_prove_nothing_without_alternating_turns_and_words_that_win(change):
    certificate = certificate_of("AB AC")
    certificate["game"] |= change
    assert "needs alternating turns" in fault_of(sealed(certificate))


def test_a_false_symmetry_is_refused():
    certificate = certificate_of("tic-tac-toe")
    symmetry = certificate["proof"]["symmetries"][0]
    symmetry[:2] = symmetry[1], symmetry[0]
    assert "symmetry 0 breaks a word" in fault_of(certificate)
    for junk in symmetry[1], -1:
        symmetry[0] = junk
        assert "symmetry 0 is not a permutation" in fault_of(certificate)


@pytest.mark.parametrize("win_in", [True, 2.0, "2"])
def test_win_in_is_a_whole_number(win_in):
    certificate = certificate_of("AB AC", fastest=True)
    assert fault_of(certificate | {"claim": {"outcome": "first", "win_in": win_in}}) == "win_in is not a whole number"


@pytest.mark.parametrize(("part", "key"), [("claim", "move"), ("game", "first_holds")])
def test_a_certificate_cannot_say_what_its_proof_ignores(part, key):
    certificate = certificate_of("AB AC")
    certificate[part][key] = "B"
    assert fault_of(certificate).endswith(f"does not know: {key}")


def test_a_proof_that_would_still_hold_is_refused_for_an_edited_game():
    certificate = certificate_of("AB AC")
    certificate["game"]["words"].append(["A", "B", "C"])
    assert fault_of(certificate) == "the proof was made for another game"


def test_misere_rules_cannot_borrow_breakers_win():
    certificate = certificate_of(Game(tuple("AB"), (("A", "B"),), setup=Setup(TURNS[:2])))
    certificate["game"]["rules"] = "misere"
    assert "cannot be played under misere rules" in fault_of(certificate)
