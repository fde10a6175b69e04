"""Every type of (10,3) on the letters of UNSOCIABLE: its best spelling, and how many it has at each level."""

from pathlib import Path
from typing import Any

from wordconfig.drivers.runs.spellings import heading, types_of
from wordconfig.words.dictionary import load_dictionary
from wordconfig.words.spelling import spell

LETTERS = "UNSOCIABLE"
LEVELS = 50, 70, 80


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    dictionaries = {level: load_dictionary(level=level) for level in LEVELS}
    rows = []
    for one in types_of(10, 3):
        found = {
            level: spell(one.words, letters=LETTERS, dictionary=dictionary, count=True, jobs=jobs)
            for level, dictionary in dictionaries.items()
        }
        row = heading(one) | {"counts": {level: found[level].count for level in LEVELS}}
        for best in found[max(LEVELS)].spellings:
            row |= {"level": best.level, "spelling": sorted(best.words)}
        rows.append(row)
    spelled = {level: sum(bool(row["counts"][level]) for row in rows) for level in LEVELS}
    return {"letters": LETTERS, "types_spelled": spelled, "types": rows}
