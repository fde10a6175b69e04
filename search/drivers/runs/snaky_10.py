"""Half an hour on Maker-Breaker Snaky on 10×10. It resumes if it is stopped."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.long_solve import long_solve


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return long_solve("snaky-10", "polyomino:10,10,snaky", jobs, "maker-breaker")
