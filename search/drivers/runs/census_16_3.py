"""Who wins on every type of (16,3), with a digest for each of 64 shards. It resumes if it is stopped."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.long_census import long_census


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return long_census(16, 3, shards=64, jobs=jobs)
