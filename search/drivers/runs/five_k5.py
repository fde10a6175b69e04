"""The article's (25,5): a configuration whose misgraph is five copies of K5, found by SAT."""

from pathlib import Path
from typing import Any

from wordconfig.board.info import info
from wordconfig.sat.find import find
from wordconfig.solving.solve import solve


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    finding = find(25, 5, misgraph="5K5", jobs=1)  # one job always finds the same words
    if finding.words is None:
        return {"status": finding.status}
    about = info(finding.words)
    return {
        "status": finding.status,
        "class": about.class_,
        "misgraph": about.misgraph.description,
        "id": about.id,
        "automorphisms": about.automorphisms,
        "self_dual": about.self_dual,
        "known_as": about.known_as,
        "outcome": solve(finding.words, jobs=jobs).outcome,
        "words": finding.words,
    }
