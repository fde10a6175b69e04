"""Checking that the strategies of a certificate prove its claim."""

import os
from dataclasses import dataclass
from typing import Any

from .board import MALFORMED, PLAYERS, Board, Invalid, described, require
from .format1 import strategies as format1
from .reading import read
from .strategies import check_strategies

FORMAT = 2
SETUP_KEYS = ("turns", "second_words", "first_holds", "second_holds", "openings")
MAX_BYTES = 64 << 20


@dataclass(frozen=True)
class Verification:
    valid: bool
    claim: dict[str, Any] | None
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
            require(certificate["format"] in (1, FORMAT), f"this version reads only formats 1 and {FORMAT}")
            board, proof = Board(certificate["game"]), certificate["proof"]
            if certificate["format"] == 1:
                format1.check_strategies(board, claim, proof)
            else:
                claim |= {"win_in": certificate["claim"]["win_in"]} if "win_in" in certificate["claim"] else {}
                check_strategies(board, claim, proof, lambda: None)
            require(proof["digest"] == board.digest, "the proof was made for another game")
        except Invalid as fault:
            return Verification(False, claim, str(fault))
        except MALFORMED as error:
            return Verification(False, claim, f"not a certificate: {described(error)}")
    game = certificate["game"]
    about = {key: list(game[key]) for key in ("letters", "words", "moves")} | {"rules": game["rules"]}
    about |= {key: game[key] for key in ("bias", "starts") if key in game}
    if "setup" in game:
        about["setup"] = {key: list(game["setup"][key]) for key in SETUP_KEYS}
    return Verification(True, claim, None, about)
