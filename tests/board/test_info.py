import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordconfig
from wordconfig import Game, InputError, info, load
from wordconfig.board.configuration import class_of, dual, violations
from wordconfig.board.game import from_words, parse_moves
from wordconfig.board.misgraph import parse_misgraph


@pytest.mark.parametrize(
    ("name", "shape", "description"),
    [
        ("said", (4, 2), "2 K2"),
        ("fano", (7, 3), "empty"),
        ("pyramids", (8, 3), "4 K2"),
        ("m1", (9, 3), "cycles 3+6"),
        ("m2", (9, 3), "cycle 9"),
        ("m3", (9, 3), "cycles 3+3+3"),
        ("u1", (10, 3), "prism 5"),
        ("desargues", (10, 3), "Petersen"),
        ("shrimp", (16, 4), "4 K4"),
        ("transversal:5,5", (25, 5), "5 K5"),
    ],
)
def test_class_and_misgraph(name, shape, description):
    found = info(name)
    assert (found.class_, found.violations, found.self_dual) == (shape, (), True)
    assert found.misgraph.description == description
    parsed = parse_misgraph(description, shape[0])
    assert len(parsed) == len(found.misgraph.edges)
    assert not parsed or info(parsed).id == info(found.misgraph.edges).id


def test_the_misses_of_pyramids_are_the_mates():
    assert info("pyramids").misgraph.edges == (("A", "S"), ("D", "R"), ("I", "Y"), ("M", "P"))


def test_misgraphs_without_one_name():
    assert info("u2").misgraph.description == "3-regular graph on 10 letters"
    assert info(["ABC", "DEFG"]).misgraph.description == "K3,4"
    assert info("orchard").misgraph.description == "3 K1 + 2 K3"
    assert info("cyclic:8:0,2:0,3").misgraph.description == "Möbius ladder 4"


@pytest.mark.parametrize("text", ["", "K", "5K0", "0K9", "C3,3+K3", "K9999", "9999K1", "3+5", "3+7", "Petersen9", "x"])
def test_a_misgraph_must_be_a_graph_on_all_the_letters(text):
    with pytest.raises(InputError, match="misgraph"):
        parse_misgraph(text, 9)


def test_the_articles_exercise_is_m3():
    assert info("TAU, ERS, MOP, ROT, SUM, APE, MET, OSA, PRU").known_as == ("m3", "pappus", "transversal:3,3")


def test_known_names_include_families():
    assert "cyclic:10:0,1,3" in info("u1").known_as
    assert info("pyramids").known_as == ("pyramids", "mobius-kantor", "cyclic:8:0,1,3")
    assert "orchard:9" in info("orchard").known_as
    assert info("cube:3,2").known_as == ("tic-tac-toe", "noughts-and-crosses", "cube:3,2", "mnk:3,3,3")
    assert info("abc ade afg bdf beh cdi cgj eij fhj ghi").known_as == ()


def test_each_violation_is_named():
    found = info("AIR AIM")
    assert found.class_ is None
    assert found.violations[0] == "A and I share two words: AIR, AIM"
    assert "M is in 1 word, not 3" in found.violations
    assert found.violations[-1] == "there are 4 letters but 2 words"
    assert "AB has 2 letters, not 3" in info(["AB", "CDE", "FGH"]).violations


@given(st.sets(st.frozensets(st.sampled_from("ABCD"), min_size=1, max_size=3), min_size=1, max_size=4))
def test_a_class_is_given_exactly_when_the_three_rules_hold(words):
    game = from_words(map(sorted, words))
    sizes = {len(word) for word in words} | {sum(letter in word for word in words) for letter in game.letters}
    holds = (
        len(sizes) == 1 and len(words) == len(game.letters) and all(len(a & b) < 2 for a, b in combinations(words, 2))
    )
    assert (class_of(game) is not None) == (not violations(game)) == holds


def test_air_dim_and_sip_capture_i_in_the_dual():
    assert ("AIR", "DIM", "SIP") in dual(load("pyramids")).words
    assert info(dual(load("reye")), dual=True).id == info("reye").id != info("reye", dual=True).id


def test_moves_are_read_as_people_type_them():
    game = load("pyramids")
    assert {parse_moves(game, moves) for moves in ("P M S", "p,m, s", "PMS", ("P", "m", "S"))} == {("P", "M", "S")}
    assert parse_moves(load("tic-tac-toe"), "B2") == ("b2",)
    assert parse_moves(load([["a", "A"]]), "A a") == ("A", "a")
    with pytest.raises(InputError, match="no letter 'Z'"):
        parse_moves(game, "P Z")
    with pytest.raises(InputError, match="'P' is played twice"):
        parse_moves(game, "P M p")


@pytest.mark.parametrize(
    ("letters", "words", "cause"),
    [
        ("AA", ["A"], "listed twice"),
        ("AB", ["AC"], "not among the letters"),
        ("AB", ["ABA"], "repeats the letter 'A'"),
        ("AB", ["AB", "BA"], "repeats the word 'AB'"),
        ("AB", [""], "no letters"),
    ],
)
def test_a_game_checks_itself(letters, words, cause):
    with pytest.raises(InputError, match=cause):
        Game(tuple(letters), tuple(map(tuple, words)))


def test_the_command_prints_the_contracts_keys(cli):
    found = cli.json("info", "m1")
    assert set(found) >= {"letters", "words", "violations", "id", "self_dual", "known_as"}
    assert (found["class"], found["automorphisms"], len(found["misgraph"]["edges"])) == ([9, 3], 12, 9)
    assert "cycles 3+6" in cli("info", "m1").stdout
    assert cli.json("info", "m1", "--dual")["letters"][0] == "POT"


def test_odd_letters_stay_text_in_the_terminal(cli):
    shown = cli("info", "-", input=json.dumps({"words": [["[red]", "\x1b[2J", "<script>"]]})).stdout
    assert "[red]" in shown
    assert "\x1b" not in shown


def test_a_notebook_is_shown_the_drawing():
    assert load("said")._repr_svg_() == wordconfig.draw("said").svg
