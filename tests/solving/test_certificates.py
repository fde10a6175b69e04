import copy
import gzip
import json
import random
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solving.minimax import positions

from wordconfig import Game, solve, verify
from wordconfig.checker.board import Board, Invalid
from wordconfig.solving import engine

STORED = sorted(Path(__file__).parents[2].glob("results/certificates/*"))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("certificates") / "proof.json"


def certificate_of(file, game, **options):
    solve(game, certificate=file, **options)
    return json.loads(file.read_text())


def verdict_on(file, certificate):
    file.write_text(json.dumps(certificate))
    return verify(file)


@given(st.one_of(positions(), positions(pg=True)), st.sampled_from([1, 1 << 17]))
@settings(max_examples=200)
def test_every_answer_has_a_proof_that_proves_nothing_else(file, case, budget):
    check_proof(file, budget, *case)


@pytest.mark.slow
@given(positions(pg=True, padding=119), st.sampled_from([1, 1 << 17]))
@settings(max_examples=60)
def test_proofs_on_128_letters(file, case, budget):
    check_proof(file, budget, *case)


def check_proof(file, budget, game, rules, moves, minimax):
    with patch.object(engine, "FIRST_BUDGET", budget):
        certificate = certificate_of(file, game, rules=rules, moves=moves)
    outcome = minimax.after(moves)[0]
    assert verify(file).reason is None
    assert verify(file).claim == {"outcome": outcome}
    strategies = [certificate["proof"][player] for player in ("first", "second") if player in certificate["proof"]]
    certificate["proof"] |= {"first": strategies[0], "second": strategies[-1]}
    for other in {"first", "second", "draw"} - {outcome}:
        assert not verdict_on(file, certificate | {"claim": {"outcome": other}}).valid


@given(st.one_of(positions(most=8), positions(pg=True, most=8)), st.randoms(use_true_random=True))
@settings(max_examples=100)
def test_a_proof_is_accepted_for_a_changed_game_only_if_the_claim_still_holds(file, case, chance):
    game, rules, moves, _ = case
    certificate = certificate_of(file, game, rules=rules, moves=moves)
    for _ in range(10):
        changed = copy.deepcopy(certificate)
        about = changed["game"]
        words = chance.choice([about["words"], about.get("setup", {}).get("second_words") or about["words"]])
        word = sorted(chance.sample(about["letters"], chance.choice([2, 3])))
        if word in map(sorted, words):
            continue
        words[chance.randrange(len(words))] = word
        try:
            changed["proof"]["digest"] = Board(about).digest
        except Invalid:  # The new word ends the game before the last of the moves.
            assert not verdict_on(file, changed).valid
            continue
        if verdict_on(file, changed).valid:
            setup = game.setup and type(game.setup)(**{key: tuple(value) for key, value in about["setup"].items()})
            other = type(game)(game.letters, tuple(map(tuple, about["words"])), setup=setup)
            minimax = type(case[3])(other, rules)
            assert all(move in minimax.moves(*minimax.state(moves[:turn])) for turn, move in enumerate(moves))
            assert minimax.after(moves)[0] == certificate["claim"]["outcome"]


@given(st.one_of(positions(most=8), positions(pg=True, most=8)), st.randoms(use_true_random=True))
@settings(max_examples=100)
def test_a_proof_is_accepted_after_other_moves_only_if_the_claim_still_holds(file, case, chance):
    game, rules, moves, minimax = case
    certificate = certificate_of(file, game, rules=rules, moves=moves)
    assert verdict_on(file, certificate).game["moves"] == moves
    for others in (moves[:-1], moves[::-1], *([*moves[:-1], chance.choice(game.letters)] for _ in range(6))):
        certificate["game"]["moves"] = others
        if not all(move in minimax.moves(*minimax.state(others[:turn])) for turn, move in enumerate(others)):
            assert "cannot be played" in verdict_on(file, certificate).reason
            continue
        certificate["proof"]["digest"] = Board(certificate["game"]).digest
        if verdict_on(file, certificate).valid:
            assert minimax.after(others)[0] == certificate["claim"]["outcome"]


def bare_certificate(outcome, **about):
    """A certificate whose strategies have no moves. That is enough where neither player can finish a word."""
    game = {"letters": ["A", "B"], "words": [], "rules": "strong", "moves": []} | about
    strategy = {"start": [[], None, None], "steps": [], "blocks": []}
    proof = {"digest": Board(game).digest, "symmetries": [], "first": strategy, "second": strategy}
    return {"format": 1, "game": game, "claim": {"outcome": outcome}, "proof": proof}


SETUP = {"turns": ["first", "second"], "second_words": [], "first_holds": [], "second_holds": [], "openings": []}


@pytest.mark.parametrize(
    ("about", "truth"),
    [
        ({"rules": "strong"}, "draw"),
        ({"rules": "strong", "moves": ["A", "B"]}, "draw"),
        ({"rules": "strong", "letters": []}, "draw"),
        ({"rules": "misere"}, "draw"),
        ({"rules": "maker-breaker"}, "second"),
        ({"setup": SETUP | {"second_words": [["A", "B"]]}}, "draw"),
        ({"setup": SETUP}, "second"),  # A .pg game with no #whitewins is Maker-Breaker.
    ],
)
def test_a_game_with_no_words_is_a_draw_unless_second_is_breaker(file, about, truth):
    outcomes = ("first", "second", "draw")
    assert [one for one in outcomes if verdict_on(file, bare_certificate(one, **about)).valid] == [truth]


@pytest.mark.parametrize("words", ["", {}])
def test_the_words_must_be_a_list(file, words):
    certificate = bare_certificate("second", rules="maker-breaker")
    certificate["game"]["words"] = words
    assert verdict_on(file, certificate).reason == "the words are not a list"


@pytest.mark.parametrize(
    ("item", "kind"), [(b"{},", "objects"), (b"[],", "lists"), (b'"ab",', "strings"), (b"1e1,", "integers")]
)
def test_millions_of_empty_values_are_refused_before_they_are_parsed(tmp_path, monkeypatch, item, kind):
    million = gzip.compress(item * 1_000_000)
    (tmp_path / "many.json.gz").write_bytes(
        gzip.compress(b"[") + million * (14 if kind == "lists" else 2) + gzip.compress(b"0]")
    )
    monkeypatch.delattr(json, "loads")
    assert verify(tmp_path / "many.json.gz").reason.endswith(kind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_brackets_and_quotes_in_the_names_of_letters_are_not_counted(file, encoding):
    letters = ("\\", '"' + "{" * 2000, '\\"{')
    certificate = certificate_of(file, Game(letters, (letters[:2], letters[1:])))
    file.write_text(json.dumps(certificate), encoding=encoding)
    assert verify(file).claim == {"outcome": "first"}
    assert verify(file).valid


@pytest.mark.parametrize("game", ["shrimp", "mnk:5,4,4"])
def test_a_true_certificate_of_the_largest_size_has_room_for_its_lists(file, monkeypatch, game):
    solve(game, certificate=file)
    monkeypatch.setattr("wordconfig.checker.certificate.MAX_BYTES", file.stat().st_size)
    assert verify(file).reason is None


def test_a_lack_of_memory_is_no_verdict_on_a_proof(cli):
    with patch.object(json, "loads", side_effect=MemoryError):
        assert "out of memory" in cli.refusal("verify", STORED[0])


@pytest.mark.parametrize(("game", "rules"), [("u2", "strong"), ("shrimp", "strong"), ("tic-tac-toe", "misere")])
def test_a_dropped_defence_is_named(file, game, rules):
    certificate = certificate_of(file, game, rules=rules)
    for player in {"first", "second"} & certificate["proof"].keys():
        for kind in ("step", "block"):
            for number, step in list(enumerate(certificate["proof"][player][f"{kind}s"]))[-8:]:
                last = step[3].pop()
                reason = verdict_on(file, certificate).reason
                step[3].append(last)
                assert reason.startswith(f"{player}'s {kind} {number}: ")
                assert reason.endswith("has no answer")


def test_a_wrong_pairing_is_rejected(file):
    certificate = certificate_of(file, "mnk:5,4,4")
    strategy = certificate["proof"]["second"]
    defence = next(
        answer for step in strategy["blocks"] + strategy["steps"] for answer in step[3] if len(answer[2]) > 6
    )
    pairs = defence[2]
    defence[2] = [pairs[2], *pairs[1:]]
    assert "must not share a letter" in verdict_on(file, certificate).reason
    defence[2] = pairs[1:] + pairs[:1]
    assert not verdict_on(file, certificate).valid


def test_a_false_symmetry_is_rejected(file):
    certificate = certificate_of(file, "pyramids")
    symmetry = certificate["proof"]["symmetries"][0]
    symmetry[:2] = symmetry[1], symmetry[0]
    assert "symmetry 0 breaks a word" in verdict_on(file, certificate).reason
    symmetry[0] = symmetry[1]
    assert "symmetry 0 is not a permutation" in verdict_on(file, certificate).reason


@pytest.mark.parametrize("game", ["pyramids", "tic-tac-toe"])
def test_any_changed_word_is_rejected(file, game):
    certificate = certificate_of(file, game)
    for word in certificate["game"]["words"]:
        letter, word[0] = word[0], next(name for name in certificate["game"]["letters"] if name not in word)
        assert not verdict_on(file, certificate).valid
        word[0] = letter


def test_letters_in_no_word_are_shown_as_they_decide_misere_play(cli, file):
    solve(Game(("A", "B"), (("A",),)), rules="misere", certificate=file)
    assert cli("verify", file).stdout == "Valid: first wins, under misere rules.\n1 word: A\nIn no word: B\n"


def test_misere_rules_cannot_borrow_breakers_win(file):
    certificate = certificate_of(file, "AB", rules="maker-breaker")
    setup = {"turns": ["first", "second"], "second_words": [], "first_holds": [], "second_holds": [], "openings": []}
    certificate["game"] |= {"rules": "misere", "setup": setup}
    assert "cannot be played under misere rules" in verdict_on(file, certificate).reason


def test_a_step_cannot_rest_on_itself(file):
    certificate = certificate_of(file, "shrimp")
    blocks = certificate["proof"]["second"]["blocks"]
    blocks[-1][3][0][3] = len(blocks) - 1
    assert "earlier block" in verdict_on(file, certificate).reason


def test_junk_in_any_place_never_crashes_the_checker(file):
    certificate, chance = certificate_of(file, "mnk:4,3,4"), random.Random(1)
    junk = [None, True, -1, 10**30, 0.5, "", "first", [], [[]], {}, [None], {"a": 1}, float("nan")]
    reasons = set()
    for _ in range(1500):
        damaged = part = copy.deepcopy(certificate) | {"claim": {"outcome": "second"}}
        while isinstance(part, dict | list) and part:
            parent, key = part, chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
            part = parent[key] if chance.random() < 0.8 else None
        parent[key] = chance.choice(junk)
        reasons.add(verdict_on(file, damaged).reason)
    assert None not in reasons
    assert len(reasons) > 20


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("empty.json", b"", "not a certificate"),
        ("deep.json", b"[" * 200_000, "not a certificate"),
        ("binary.json", b"\xff\xfe\xfd", "not a certificate"),
        ("cut.json.gz", gzip.compress(b"{}" * 999)[:20], "damaged"),
        ("plain.json.gz", b"{}", "damaged"),
        ("bomb.json.gz", gzip.compress(b" " * (1 << 20)) * 200, "64 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_no_proof(cli, tmp_path, name, data, reason):
    (tmp_path / name).write_bytes(data)
    assert reason in cli.json("verify", tmp_path / name, status=1)["reason"]


def test_a_missing_file_is_bad_input(cli, tmp_path):
    assert "absent.json" in cli.refusal("verify", tmp_path / "absent.json")


def test_verify_imports_neither_numba_nor_the_solver(tmp_path):
    solve("pyramids", certificate=tmp_path / "proof.json.gz")
    command = [sys.executable, "-X", "importtime", "-m", "wordconfig", "verify", tmp_path / "proof.json.gz"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Valid: first wins")
    assert "wordconfig.checker.steps" in done.stderr
    assert not any(name in done.stderr for name in ("numba", "numpy", "wordconfig.solving", "wordconfig.kernels"))


def test_the_stored_certificates_verify():
    assert len(STORED) >= 9
    assert [verify(path).reason for path in STORED] == [None] * len(STORED)
