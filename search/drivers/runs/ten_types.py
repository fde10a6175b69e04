"""The ten types of (10,3), with U1, U2 and Desargues identified, and their winning openings."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.type_rows import type_rows


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return type_rows(10, 3, jobs)
