"""A row for each type up to (12,2), (12,3) and (16,4), with its names and winning openings."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.type_rows import type_rows

SIZES = {2: range(3, 13), 3: range(7, 13), 4: range(13, 17)}


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return {"classes": [type_rows(n, r, jobs) for r, sizes in SIZES.items() for n in sizes]}
