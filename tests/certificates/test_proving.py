"""Every answer of the solver has a certificate, and that proves nothing else."""

import json
from pathlib import Path

import pytest
from certificates.proofs import certificate_of, copied, fault_of, sealed
from hypothesis import given, settings
from hypothesis import strategies as st
from solving.minimax import positions

BUDGETS = st.sampled_from([1, 1 << 17])


@given(st.one_of(positions(mixed=True), positions(), positions(pg=True)), BUDGETS, st.booleans())
@settings(max_examples=250)
def test_every_answer_has_a_proof_that_proves_nothing_else(case, budget, fastest):
    check_proof(budget, fastest, *case)


@pytest.mark.slow
@pytest.mark.parametrize("padding", [119, 503])
@given(data=st.data())
@settings(max_examples=40)
def test_proofs_on_wide_boards(padding, data):
    check_proof(data.draw(BUDGETS), True, *data.draw(positions(pg=True, padding=padding)))


def check_proof(budget, fastest, game, _, moves, minimax):
    certificate = certificate_of(game, budget, moves=moves, fastest=fastest, **minimax.options)
    outcome, win_in = minimax.after(moves)
    assert fault_of(certificate) is None
    assert certificate["claim"] == {"outcome": outcome} | ({"win_in": win_in} if fastest and win_in is not None else {})
    for other in range(len(minimax.setup.turns) + 3):
        assert other == win_in or fault_of(certificate | {"claim": {"outcome": outcome, "win_in": other}})
    strategies = [certificate["proof"][player] for player in ("first", "second") if player in certificate["proof"]]
    for first, second in (0, -1), (-1, 0):
        certificate["proof"] |= {"first": strategies[first], "second": strategies[second]}
        for other in {"first", "second", "draw"} - {outcome}:
            assert fault_of(certificate | {"claim": {"outcome": other}})


def test_no_answer_of_a_hold_is_needless():
    certificate, tried = certificate_of("shrimp"), 0
    for number, (_, _, _, symmetries, answers, _) in enumerate(certificate["proof"]["second"]["lemmas"]):
        for place in range(len(answers)) if not symmetries and len(answers) > 2 else ():
            shorter = copied(certificate)
            del shorter["proof"]["second"]["lemmas"][number][4][place]
            assert fault_of(shorter).startswith(f"second's lemma {number}: ")
            tried += 1
    assert tried


def test_the_certificate_in_the_manual_is_valid():
    page = (Path(__file__).parents[2] / "docs/certificates.md").read_text(encoding="utf-8")
    assert fault_of(sealed(json.loads(page.split("```json\n")[1].split("```")[0]))) is None
