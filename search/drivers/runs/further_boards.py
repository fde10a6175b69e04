"""Who wins on the orchards of 7 to 12 trees, and on the skeletons of the regular polytopes."""

from pathlib import Path
from typing import Any

import wordconfig

ORCHARDS = [f"orchard:{trees}" for trees in range(7, 13)]
SOLIDS = ["tetrahedron", "cube", "octahedron", "dodecahedron", "icosahedron"]
POLYCHORA = ["5-cell", "tesseract", "16-cell", "24-cell", "600-cell"]
"""The 120-cell has 600 vertices, which is past the solver's limit."""


def _solved(name: str, jobs: int | None) -> dict[str, Any]:
    game = wordconfig.load(name)
    solved = wordconfig.solve(game, fastest=True, each_move=True, jobs=jobs)
    openings: dict[str, list[str]] = {}
    for letter, each in (solved.moves or {}).items():
        openings.setdefault(each.outcome + (f" in {each.win_in}" if each.win_in else ""), []).append(letter)
    sizes = {"letters": len(game.letters), "words": len(game.words)}
    return sizes | {"outcome": solved.outcome, "win_in": solved.win_in, "openings": openings}


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return {"games": {name: _solved(name, jobs) for name in ORCHARDS + SOLIDS + POLYCHORA}}
