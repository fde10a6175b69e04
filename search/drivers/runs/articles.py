"""The games of "Games on Word Configurations" and their duals, with the fastest win from every opening."""

from pathlib import Path
from typing import Any

import wordconfig
from wordconfig.board.game import spelled

GAMES = ("pyramids", "m1", "m2", "m3", "u1", "u2", "said", "shrimp", "orchard")


def _side(name: str, dual: bool, jobs: int | None) -> dict[str, Any]:
    info = wordconfig.info(name, dual=dual)
    solved = wordconfig.solve(name, dual=dual, fastest=True, each_move=True, jobs=jobs)
    return {
        "words": list(map(spelled, info.words)),
        "class": info.class_,
        "id": info.id,
        "automorphisms": info.automorphisms,
        "misgraph": info.misgraph.description,
        "outcome": solved.outcome,
        "win_in": solved.win_in,
        "openings": solved.moves,
    }


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return {"games": {name: _side(name, False, jobs) | {"dual": _side(name, True, jobs)} for name in GAMES}}
