"""Checking the strategies of a certificate of format 2.

A strategy is a list of *lemmas*, each about one position with the prover's opponent to move, and the answers that lead
from the start to them. A lemma may rest only on earlier ones, and each is checked once.
"""

from itertools import pairwise
from typing import Any

from .board import MALFORMED, PLAYERS, Board, Invalid, State, described, members, require
from .exhaustion import Exhaustion
from .goals import Goal, goals
from .holds import Holds
from .symmetries import Symmetries
from .wins import Wins


def check_strategies(board: Board, claim: dict[str, Any], proof: dict[str, Any]) -> None:
    needed = goals(board, claim)
    board.drop_words_out_of_reach()
    symmetries = Symmetries(board, proof["symmetries"])
    for goal in needed:
        require(PLAYERS[goal.prover] in proof, f"the claim needs a strategy for {PLAYERS[goal.prover]}")
        strategy, place = proof[PLAYERS[goal.prover]], "method"
        try:
            method = _method(board, goal, strategy["method"])(board, goal, symmetries)
            for number, lemma in enumerate(strategy["lemmas"]):
                place = f"lemma {number}"
                method.add_lemma(*lemma)
            place = "start"
            _check_starts(board, goal, method, strategy["starts"])
        except (Invalid, *MALFORMED) as fault:
            raise Invalid(f"{PLAYERS[goal.prover]}'s {place}: {described(fault)}") from None


def _method(board: Board, goal: Goal, name: str) -> type[Wins | Holds | Exhaustion]:
    if name == "exhaustion":
        return Exhaustion
    require(name == ("wins" if goal.to_win else "holds"), "it does not fit the claim")
    alternates = all(one != other for one, other in pairwise(board.turns[board.start.played :]))
    require(alternates and not board.misere, "it needs alternating turns, and words that win")
    return Wins if goal.to_win else Holds


def _check_starts(board: Board, goal: Goal, method: Wins | Holds | Exhaustion, starts: list[Any]) -> None:
    """Lemmas know nothing of limited first moves. So each has its own start, or one has if they are the prover's."""
    start, answers = board.start, dict(starts)
    openings: list[Any] = [None]
    if goal.turns and not board.is_over(start) and board.moves(start) != board.free(start.hands):
        openings = members(board.moves(start))
        if board.turns[start.played] == goal.prover:
            openings = [opening for opening in openings if opening in answers][:1]
    require(openings, "it is for no first move that is allowed")
    for opening in openings:
        state: State = start if opening is None else board.after(start, opening)
        turns = board.turns[state.played : start.played + goal.turns]
        if state.holder is not None or not turns:
            require(
                board.winner(state) == goal.prover if goal.to_win else board.winner(state) != 1 - goal.prover,
                "the game ends the wrong way",
            )
        else:
            require(opening in answers, "one is missing")
            method.check_start(state, turns, answers[opening])
