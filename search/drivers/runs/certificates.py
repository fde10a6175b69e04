"""A certificate for each of the articles' games, in the folder certificates/."""

from pathlib import Path
from typing import Any

import wordconfig
from wordconfig.drivers.runs.articles import GAMES


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    (folder / "certificates").mkdir(exist_ok=True)
    rows = {}
    for name in GAMES:
        file = f"certificates/{name}.json"
        outcome = wordconfig.solve(name, certificate=folder / file, jobs=jobs).outcome
        rows[name] = {"outcome": outcome, "file": file, "valid": wordconfig.verify(folder / file).valid}
    return {"games": rows}
