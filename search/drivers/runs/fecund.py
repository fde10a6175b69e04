"""The five most fecund words of each length from 4 to 12, at levels 70 and 80."""

from pathlib import Path
from typing import Any

from wordconfig.words.dictionary import load_dictionary
from wordconfig.words.fecund import fecund

LENGTHS = range(4, 13)
LEVELS = 70, 80


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    dictionaries = {level: load_dictionary(level=level) for level in LEVELS}
    rows = [
        {"level": level, "length": length, "ranking": fecund(length, dictionary=dictionary, top=5, jobs=jobs).ranking}
        for level, dictionary in dictionaries.items()
        for length in LENGTHS
    ]
    return {"rankings": rows}
