"""Checking that the strategies of a certificate prove its claim."""

import os
from dataclasses import dataclass
from typing import Any

from wordconfig.checker.board import PLAYERS, Board, Invalid, require
from wordconfig.checker.reading import read
from wordconfig.checker.steps import Goal, Steps
from wordconfig.checker.symmetries import Symmetries

FORMAT = 1
SETUP_KEYS = ("turns", "second_words", "first_holds", "second_holds", "openings")
MAX_BYTES = 64 << 20
MALFORMED = TypeError, ValueError, LookupError, AttributeError, RecursionError


@dataclass(frozen=True)
class Verification:
    valid: bool
    claim: dict[str, str] | None
    """The outcome that the file claims, if it can be read that far."""
    reason: str | None
    """What fails first."""
    game: dict[str, Any] | None = None
    """What a valid proof is about. Whether that is the game you meant is for you to see."""


def verify(path: str | os.PathLike[str]) -> Verification:
    """Check a certificate. Raises OSError only if the file cannot be opened."""
    claim = None
    with open(path, "rb") as file:
        try:
            certificate = read(file, os.fspath(path).lower().endswith(".gz"), MAX_BYTES)
            outcome = certificate["claim"]["outcome"]
            require(outcome in (*PLAYERS, "draw"), "the claim is not first, second or draw")
            claim = {"outcome": outcome}
            require(certificate["format"] == FORMAT, f"this version reads only format {FORMAT}")
            board = Board(certificate["game"])
            _check(board, outcome, certificate["proof"])
        except Invalid as fault:
            return Verification(False, claim, str(fault))
        except MALFORMED as error:
            return Verification(False, claim, f"not a certificate: {_described(error)}")
    game = certificate["game"]
    about = {key: list(game[key]) for key in ("letters", "words", "moves")} | {"rules": game["rules"]}
    if "setup" in game:
        about["setup"] = {key: list(game["setup"][key]) for key in SETUP_KEYS}
    return Verification(True, claim, None, about)


def goals(board: Board, outcome: str) -> list[Goal]:
    """What has to be shown. Breaker wins by holding."""
    if outcome != "draw":
        prover = PLAYERS.index(outcome)
        return [Goal(board, prover, to_win=prover == 0 or not board.has_breaker)]
    require(not board.has_breaker, "there are no draws when second is Breaker")
    alike = board.words[0] == board.words[1] and board.alternates and not board.misere
    if alike and board.turns and board.start.hands == (0, 0) and board.openings == board.letters:
        return [Goal(board, 1 - board.turns[0], False)]  # the mover could steal any winning strategy of the other's
    return [Goal(board, 0, False), Goal(board, 1, False)]


def _check(board: Board, outcome: str, proof: dict[str, Any]) -> None:
    symmetries = Symmetries(board, proof["symmetries"])
    for goal in goals(board, outcome):
        require(PLAYERS[goal.prover] in proof, f"the claim needs a strategy for {PLAYERS[goal.prover]}")
        strategy = proof[PLAYERS[goal.prover]]
        steps, place = Steps(goal, symmetries, strategy), "start"
        try:
            steps.follow(board.start, len(steps.listed), *strategy["start"])
            for kind, part in (("step", steps), ("block", steps.blocks)):
                for number in range(max(part.needed, default=-1), -1, -1):
                    if number in part.needed:
                        place = f"{kind} {number}"
                        part.check(number)
        except (Invalid, *MALFORMED) as fault:
            raise Invalid(f"{PLAYERS[goal.prover]}'s {place}: {_described(fault)}") from None
    require(proof["digest"] == board.digest, "the proof was made for another game")


def _described(error: BaseException) -> str:
    return (f"there is no {error}" if isinstance(error, KeyError) else str(error))[:300]
