"""Half an hour on the game of four-cliques on nine vertices. It resumes if it is stopped."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.long_solve import long_solve


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return long_solve("clique-9-4", "clique:9,4", jobs)
