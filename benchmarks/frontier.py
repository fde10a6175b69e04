"""Time the hard games, their certificates and start-up beside release 1.0, and write results/frontier.json.

Run it in a clone, on an idle Linux machine: python benchmarks/frontier.py. It installs release 1.0 from the git history
into a scratch folder. Each game is also run with its letters renamed and its words shuffled, to show that no time
depends on how a family happens to list them.
"""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from processes import WORDCONFIG, Measured, measure, side_by_side

import wordconfig
from wordconfig.storage import write_result

ROOT = Path(__file__).parents[1]
RELEASE = "79acd6d"
LIMIT = 60
"""The seconds that any one game gets."""
GAMES = (
    ("mnk:7,7,5", "", "strong"),
    ("qubic", "", "strong"),
    ("mnk:8,4,4", "", "strong"),
    ("mnk:9,4,4", "", "strong"),
    ("mnk:8,7,5", "", "strong"),
    ("polyomino:8,8,snaky", "", "maker-breaker"),
    ("polyomino:9,9,snaky", "", "maker-breaker"),
    ("gomoku", "", "maker-breaker"),
    ("gomoku", "h8 a1 h9 a15", "strong"),
    ("gomoku", "h8 a1", "strong"),
)
IN_REACH_OF_RELEASE = 4
"""It solves so many of the first games in a few seconds."""
Row = dict[str, Any]


def install_release(folder: Path) -> tuple[str, ...]:
    """Its command. It runs on the libraries that this checkout has."""
    source = f"git+{ROOT.as_uri()}@{RELEASE}"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", folder, source], check=True)
    return "env", f"PYTHONPATH={folder}", *WORDCONFIG


def shuffled(name: str, moves: str, path: Path) -> str:
    """Write the game under other names and in another order, and return the moves in those names."""
    game, chance = wordconfig.load(name), random.Random(1)
    names = dict(zip(game.letters, map(str, chance.sample(range(1000), len(game.letters))), strict=True))
    words = [[names[letter] for letter in word] for word in chance.sample(game.words, len(game.words))]
    path.write_text(json.dumps({"words": words}))
    return " ".join(names[move] for move in moves.split())


def games(scratch: Path, release: tuple[str, ...]) -> Iterator[Row]:
    game, proof = scratch / "game.json", scratch / "proof.json"
    for place, (name, moves, rules) in enumerate(GAMES):
        options = "--rules", rules, "--json", "--time-limit", LIMIT
        solve = "solve", name, "--moves", moves, *options
        runs = {"ours": measure(*WORDCONFIG, *solve)}  # this one may have to compile
        if runs["ours"].finished:
            commands = {
                "ours": (*WORDCONFIG, *solve),
                "shuffled": (*WORDCONFIG, "solve", game, "--moves", shuffled(name, moves, game), *options),
                "with_certificate": (*WORDCONFIG, *solve, "--certificate", proof),
            }
            commands |= {"release": (*release, *solve)} if place < IN_REACH_OF_RELEASE else {}
            runs = side_by_side(commands, 3)
            if len({json.loads(run.output)["outcome"] for run in runs.values()}) > 1:
                raise SystemExit(f"{name}: the runs disagree")
            runs["verify"] = measure(*WORDCONFIG, "verify", proof)
        answer = json.loads(runs["ours"].output)
        row = {"game": name, "moves": moves, "rules": rules, "outcome": answer["outcome"], "nodes": answer["nodes"]}
        yield row | ({"certificate_bytes": proof.stat().st_size} if "verify" in runs else {}) | timed(runs)


def everyday(scratch: Path, release: tuple[str, ...]) -> Iterator[Row]:
    programs = {"ours": WORDCONFIG, "release": release}
    commands = {who: (*program, "solve", "pyramids") for who, program in programs.items()}
    numpy = {"import_numpy": (sys.executable, "-c", "import numpy")}
    yield {"work": "solve pyramids"} | timed(side_by_side(commands | numpy, 11))
    for work in "census 15 3 --jobs 1", "census 17 4 --outcome-only --jobs 1":
        commands = {who: (*program, *work.split(), "--json") for who, program in programs.items()}
        yield {"work": work} | timed(side_by_side(commands, 5))
    empty = {
        who: ("env", f"NUMBA_CACHE_DIR={scratch / who}", *program, "census", 10, 3) for who, program in programs.items()
    }
    yield {"work": "census 10 3, with an empty cache"} | timed(side_by_side(empty, 1))


def timed(runs: dict[str, Measured]) -> Row:
    ratio = {"ratio": round(runs["release"].seconds / runs["ours"].seconds, 2)} if "release" in runs else {}
    seconds = {name: run.seconds for name, run in runs.items()}
    return ratio | {"timings": seconds, "peak_megabytes": {name: run.megabytes for name, run in runs.items()}}


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        release = install_release(scratch / "site")
        parts = {"everyday": everyday(scratch, release), "games": games(scratch, release)}
        result = {name: [print(json.dumps(row), flush=True) or row for row in rows] for name, rows in parts.items()}
    write_result(ROOT / "results" / "frontier.json", {"release": RELEASE, **result}, "python benchmarks/frontier.py")


if __name__ == "__main__":
    main()
