"""The spelling in the commonest words, on any letters, of each type of (16,4)."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.runs.spellings import best_of_each_type


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return {"types": best_of_each_type(16, 4, jobs)}
