"""Five in a row on 8×8. It resumes if it is stopped."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.long_solve import long_solve


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return long_solve("mnk-8-8-5", "mnk:8,8,5", jobs)
