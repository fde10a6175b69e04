"""Whether any type of (13,4), (16,4), (21,5) or (25,5) can be spelled, at each level."""

from pathlib import Path
from typing import Any

from wordconfig.words.dictionary import load_dictionary
from wordconfig.words.spelling import spell_class

CLASSES = (13, 4), (16, 4), (21, 5), (25, 5)
LEVELS = 10, 20, 35, 50, 70, 80


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    dictionaries = {level: load_dictionary(level=level) for level in LEVELS}
    rows = []
    for n, r in CLASSES:
        for level, dictionary in dictionaries.items():
            found = spell_class(n, r, dictionary=dictionary, jobs=jobs)
            rows.append({"class": (n, r), "level": level, "status": found.status, "spelling": found.spelling})
    return {"verdicts": rows}
