"""Writing a certificate. `docs/certificates.md` has the format."""

import gzip
import json
import os
from collections.abc import Sequence
from typing import Any

from wordconfig.checker.board import PLAYERS, Board
from wordconfig.checker.certificate import FORMAT, MAX_BYTES, goals
from wordconfig.kernels.status import log
from wordconfig.solving.engine import Engine
from wordconfig.solving.proof import Prover, TooLarge
from wordconfig.storage import FilePath, atomic_file, plain


def write_certificate(path: FilePath, engine: Engine, rules: str, moves: Sequence[str], outcome: str) -> bool:
    """False, with no file written, if the time runs out or the proof is too large."""
    try:
        text = json.dumps(_certificate(engine, rules, moves, outcome), separators=(",", ":")).encode() + b"\n"
        if len(text) > MAX_BYTES:
            raise TooLarge
    except TooLarge:
        log.warning("The proof is larger than the limit for a certificate, %d MiB.", MAX_BYTES >> 20)
        return False
    except TimeoutError:
        return False
    with atomic_file(path) as file:
        file.write(gzip.compress(text, 6, mtime=0) if os.fspath(path).lower().endswith(".gz") else text)
    return True


def _certificate(engine: Engine, rules: str, moves: Sequence[str], outcome: str) -> dict[str, Any]:
    game = plain({"letters": engine.game.letters, "words": engine.game.words, "rules": rules, "moves": moves})
    if engine.game.setup:
        game["setup"] = plain(engine.game.setup)
    board = Board(game)
    engine.use_symmetry()
    used: dict[int, int] = {}
    strategies = {PLAYERS[goal.prover]: Prover(engine, goal, used).strategy() for goal in goals(board, outcome)}
    proof = {"digest": board.digest, "symmetries": engine.group[list(used)].tolist(), **strategies}
    return {"format": FORMAT, "game": game, "claim": {"outcome": outcome}, "proof": proof}
