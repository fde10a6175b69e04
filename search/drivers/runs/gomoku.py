"""Half an hour on gomoku from the empty board. It resumes if it is stopped."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.long_solve import long_solve


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return long_solve("gomoku", "gomoku", jobs)
