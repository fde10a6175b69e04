"""Certificates that release 1.0 wrote."""

import gzip
import json
import random
from collections import Counter

import pytest
from certificates.proofs import FIXTURES, STORED, change_game, change_list, copied, fault_of, is_true, put_junk, sealed

from wordconfig import verify

RELEASED = FIXTURES / "certificates-1.jsonl.gz"
"""Tic-tac-toe under three sets of rules, pyramids, u2, shrimp, mnk:4,3,4 and two games with a setup."""
SETUP = {"turns": ["first", "second"], "second_words": [], "first_holds": [], "second_holds": [], "openings": []}


@pytest.fixture
def released():
    return list(map(json.loads, gzip.decompress(RELEASED.read_bytes()).splitlines()))


def strategies(certificate):
    return {player: certificate["proof"][player] for player in ("first", "second") if player in certificate["proof"]}


def test_the_stored_certificates_verify():
    assert len(STORED) >= 9
    assert [verify(path).reason for path in STORED] == [None] * len(STORED)
    assert (verify(RELEASED).valid, verify(RELEASED).count) == (True, 9)


def test_a_proof_is_accepted_for_a_changed_game_only_if_the_claim_still_holds(released):
    chance, verdicts = random.Random(1), Counter()
    for certificate in (one for one in released if len(one["game"]["letters"]) < 10):
        for _ in range(60):
            changed = copied(certificate)
            change_game(changed, chance)
            if chance.random() < 0.3:
                change_list(strategies(changed), 9, chance)
            if (changed["game"], changed["claim"]) != (certificate["game"], certificate["claim"]):
                accepted = fault_of(sealed(changed)) is None
                assert not accepted or is_true(changed), changed
                verdicts[accepted] += 1
    assert min(verdicts[True], verdicts[False]) > 10


def test_a_dropped_answer_is_named(released):
    kinds = Counter()
    for certificate in released:
        for player, strategy in strategies(certificate).items():
            for kind in ("step", "block"):
                for number, step in list(enumerate(strategy[f"{kind}s"]))[-8:]:
                    last = step[3].pop()
                    fault = fault_of(certificate)
                    step[3].append(last)
                    assert fault.startswith(f"{player}'s {kind} {number}: ")
                    assert fault.endswith("has no answer")
                    kinds[kind] += 1
    assert kinds.keys() == {"step", "block"}


def test_a_wrong_pairing_is_refused(released):
    certificate = next(one for one in released if len(one["game"]["letters"]) == 12)
    strategy = certificate["proof"]["second"]
    defence = next(
        answer for step in strategy["blocks"] + strategy["steps"] for answer in step[3] if len(answer[2]) > 2
    )
    pairs = defence[2]
    defence[2] = [pairs[2], *pairs[1:]]
    assert "must not share a letter" in fault_of(certificate)


def test_junk_in_any_place_neither_crashes_the_checker_nor_proves_a_false_claim(released):
    chance, faults = random.Random(1), set()
    for _ in range(1000):
        damaged = copied(chance.choice(released))
        damaged["claim"]["outcome"] = "second" if damaged["claim"]["outcome"] == "first" else "first"
        damaged["proof"] |= dict.fromkeys(("first", "second"), next(iter(strategies(damaged).values())))
        put_junk(damaged["proof"], chance)
        faults.add(fault_of(damaged))
    assert None not in faults
    assert len(faults) > 20


def test_format_1_proves_nothing_that_came_with_format_2(released):
    certificate = next(one for one in released if one["claim"]["outcome"] == "first")
    assert fault_of(certificate | {"claim": {"outcome": "first", "win_in": 4}}) == "format 1 cannot prove win_in"
    assert "bias" in fault_of(certificate | {"game": certificate["game"] | {"bias": [1, 1]}})
    assert "formats 1 and 2" in fault_of(certificate | {"format": True})


def bare_certificate(outcome, **about):
    """A certificate whose strategies have no moves. That is enough where neither player can finish a word."""
    game = {"letters": ["A", "B"], "words": [], "rules": "strong", "moves": []} | about
    strategy = {"start": [[], None, None], "steps": [], "blocks": []}
    proof = {"symmetries": [], "first": strategy, "second": strategy}
    return sealed({"format": 1, "game": game, "claim": {"outcome": outcome}, "proof": proof})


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
def test_a_game_with_no_words_is_a_draw_unless_second_is_breaker(about, truth):
    assert [one for one in ("first", "second", "draw") if not fault_of(bare_certificate(one, **about))] == [truth]


@pytest.mark.parametrize("words", ["", {}])
def test_the_words_must_be_a_list(words):
    assert fault_of(bare_certificate("second", rules="maker-breaker", words=words)) == "the words are not a list"
