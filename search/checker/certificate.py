"""Checking that the strategies of a certificate prove its claim."""

import gc
from typing import Any, NamedTuple

from .board import MALFORMED, PLAYERS, Board, Invalid, described, require
from .format1 import strategies as format1
from .reading import MAX_BYTES, parsed
from .strategies import check_strategies

FORMAT = 2
GAME_KEYS = {
    1: ("letters", "words", "moves", "rules", "setup"),
    FORMAT: ("letters", "words", "moves", "rules", "setup", "bias", "starts"),
}
SETUP_KEYS = ("turns", "second_words", "first_holds", "second_holds", "openings")


class Finding(NamedTuple):
    claim: dict[str, Any] | None
    """What the certificate claims, if it can be read that far."""
    fault: str | None
    """What fails first. None, if the proof is valid."""
    game: dict[str, Any] | None = None
    """What a valid proof is about."""


def check(text: bytes, max_bytes: int = MAX_BYTES) -> Finding:
    claim, collecting = None, gc.isenabled()
    gc.disable()  # Checking makes no cycles, and looking for some among millions of lists takes much of the time.
    try:
        certificate = parsed(text, max_bytes)
        claim = _claim(certificate["claim"])
        version, game, proof = certificate["format"], certificate["game"], certificate["proof"]
        require(type(version) is int and version in GAME_KEYS, f"this version reads only formats 1 and {FORMAT}")
        # Whatever else a claim or a game said would look proved, and would not be.
        _require_keys(certificate["claim"], "claim", ("outcome", "win_in"))
        _require_keys(game, "game", GAME_KEYS[version])
        _require_keys(game.get("setup", {}), "setup", SETUP_KEYS)
        board = Board(game)
        (check_strategies if version == FORMAT else format1.check_strategies)(board, claim, proof)
        require(proof["digest"] == board.digest, "the proof was made for another game")
        return Finding(claim, None, game)
    except Invalid as fault:
        return Finding(claim, str(fault))
    except MALFORMED as error:
        return Finding(claim, f"not a certificate: {described(error)}")
    finally:
        if collecting:
            gc.enable()


def _claim(stated: dict[str, Any]) -> dict[str, Any]:
    require(stated["outcome"] in (*PLAYERS, "draw"), "the claim is not first, second or draw")
    if stated.get("win_in") is None:
        return {"outcome": stated["outcome"]}
    require(type(stated["win_in"]) is int, "win_in is not a whole number")
    return {"outcome": stated["outcome"], "win_in": stated["win_in"]}


def _require_keys(part: dict[str, Any], name: str, known: tuple[str, ...]) -> None:
    for key in part.keys() - known:
        raise Invalid(f"the {name} has a key that this format does not know: {key[:60]}")
