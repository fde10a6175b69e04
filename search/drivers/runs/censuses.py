"""Who wins, and how soon, on (3,2) to (12,2), (7,3) to (15,3), (13,4) to (17,4) and (21,5) to (23,5)."""

from pathlib import Path
from typing import Any

from wordconfig.generation.census import census
from wordconfig.storage import plain

SIZES = {2: range(3, 13), 3: range(7, 16), 4: range(13, 18), 5: range(21, 24)}


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    found = [census(n, r, count_only=True, jobs=jobs) for r, sizes in SIZES.items() for n in sizes]
    return {
        "classes": [{key: value for key, value in plain(one).items() if key != "timings"} for one in found],
        "timings": {f"({one.n},{one.r})": one.timings["seconds"] for one in found},
    }
