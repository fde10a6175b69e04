"""Rebuild the packaged dictionary from Debian's `scowl` package (2020.12.07).

    sudo apt-get install scowl
    python scripts/build_dictionary.py

Each line of the output is a level and then that level's words of one length. The same input gives the same bytes.
"""

import argparse
import gzip
import re
import shutil
import string
from collections import defaultdict
from pathlib import Path

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
LISTS = ("english-words", "american-words")
DATA = Path(__file__).parents[1] / "search" / "words" / "data"


def levels_of_words(folder: Path) -> dict[str, int]:
    """Each entry of a to z only with its lowest level, and the 26 single letters at the lowest level of all."""
    levels = dict.fromkeys(string.ascii_uppercase, LEVELS[0])
    for level in LEVELS:
        for name in LISTS:
            text = (folder / f"{name}.{level}").read_text(encoding="utf-8")
            for word in re.findall(r"^[a-z]+$", text, re.MULTILINE):
                levels.setdefault(word.upper(), level)
    return levels


def packed(levels: dict[str, int]) -> bytes:
    groups = defaultdict(list)
    for word, level in sorted(levels.items()):
        groups[level, len(word)].append(word)
    text = "".join(f"{level} {' '.join(words)}\n" for (level, _), words in sorted(groups.items()))
    return gzip.compress(text.encode(), mtime=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the packaged dictionary from Debian's scowl.")
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    parser.add_argument("--out", type=Path, default=DATA)
    arguments = parser.parse_args()
    levels = levels_of_words(arguments.lists)
    (arguments.out / "scowl.txt.gz").write_bytes(packed(levels))
    shutil.copyfile(arguments.copyright, arguments.out / "SCOWL-COPYRIGHT.txt")
    print(f"{len(levels):,} words")


if __name__ == "__main__":
    main()
