"""Checking the strategies of a certificate of format 1."""

from typing import Any

from ..board import MALFORMED, PLAYERS, Board, Invalid, described, require
from ..goals import goals
from ..symmetries import Symmetries
from .steps import Goal, Steps


def check_strategies(board: Board, claim: dict[str, Any], proof: dict[str, Any]) -> None:
    require(board.full_board != "first", "format 1 has no Avoider-Enforcer rules")
    require("win_in" not in claim, "format 1 cannot prove win_in")
    symmetries = Symmetries(board, proof["symmetries"])
    for prover, to_win, _ in goals(board, claim):
        require(PLAYERS[prover] in proof, f"the claim needs a strategy for {PLAYERS[prover]}")
        strategy = proof[PLAYERS[prover]]
        steps, place = Steps(Goal(board, prover, to_win), symmetries, strategy), "start"
        try:
            steps.check_line(board.start, len(steps.listed), *strategy["start"])
            for kind, part in (("step", steps), ("block", steps.blocks)):
                for number in range(max(part.needed, default=-1), -1, -1):
                    if number in part.needed:
                        place = f"{kind} {number}"
                        part.check(number)
        except (Invalid, *MALFORMED) as fault:
            raise Invalid(f"{PLAYERS[prover]}'s {place}: {described(fault)}") from None
