"""Which classes (n,r) exist for r up to 7 and n up to 50, each with a witness, a refutation or `unknown`."""

from pathlib import Path
from typing import Any

from wordconfig.board.game import default_letters
from wordconfig.sat.find import find

LARGEST_N, LARGEST_R = 50, 7
SECONDS = 40
"""The time that each class is given."""


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    rows = [row(n, r, folder, jobs) for r in range(2, LARGEST_R + 1) for n in range(1, LARGEST_N + 1)]
    smallest = {r: smallest_n([row for row in rows if row["class"][1] == r]) for r in range(2, LARGEST_R + 1)}
    return {"time_limit": SECONDS, "smallest": smallest, "classes": rows}


def row(n: int, r: int, folder: Path, jobs: int | None) -> dict[str, Any]:
    finding = find(n, r, jobs=jobs, time_limit=SECONDS)
    entry: dict[str, Any] = {"class": (n, r), "status": finding.status}
    if finding.words:
        number = {letter: place for place, letter in enumerate(default_letters(n))}
        entry["words"] = [[number[letter] for letter in word] for word in finding.words]
    elif finding.reason:
        entry["reason"] = finding.reason
        if finding.reason.startswith("SAT"):
            entry["proof"] = f"none-{n}-{r}.drat"
            find(n, r, jobs=jobs, proof=folder / entry["proof"])
    return entry


def smallest_n(rows: list[dict[str, Any]]) -> dict[str, int | None]:
    """The least n that is not ruled out, and the least that has a witness."""
    return {
        "at_least": min((row["class"][0] for row in rows if row["status"] != "none"), default=None),
        "at_most": min((row["class"][0] for row in rows if row["status"] == "found"), default=None),
    }
