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

from processes import WORDCONFIG, Measured, measure, median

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
    for place, (name, moves, rules) in enumerate(GAMES):
        options = "--rules", rules, "--json", "--time-limit", LIMIT
        solve = "solve", name, "--moves", moves, *options
        runs = {"ours": median(*WORDCONFIG, *solve)}
        answer = json.loads(runs["ours"].output)
        row = {"game": name, "moves": moves, "rules": rules, "outcome": answer["outcome"], "nodes": answer["nodes"]}
        if answer["outcome"] != "unknown":
            renamed = shuffled(name, moves, scratch / "game.json")
            runs["shuffled"] = median(*WORDCONFIG, "solve", scratch / "game.json", "--moves", renamed, *options)
            runs["with_certificate"] = median(*WORDCONFIG, *solve, "--certificate", scratch / "proof.json")
            if place < IN_REACH_OF_RELEASE:
                runs["release"] = median(*release, *solve)
            if {json.loads(run.output)["outcome"] for run in runs.values()} != {answer["outcome"]}:
                raise SystemExit(f"{name}: the runs disagree")
            runs["verify"] = median(*WORDCONFIG, "verify", scratch / "proof.json", "--max-size", "1G")
            row["certificate_bytes"] = (scratch / "proof.json").stat().st_size
        yield row | timed(runs)


def everyday(scratch: Path, release: tuple[str, ...]) -> Iterator[Row]:
    numpy = median(sys.executable, "-c", "import numpy", repeats=15)
    for work, repeats in (
        ("solve pyramids", 15),
        ("census 15 3 --jobs 1", 3),
        ("census 17 4 --outcome-only --jobs 1", 3),
    ):
        commands = {"ours": WORDCONFIG, "release": release}
        runs = {who: median(*command, *work.split(), "--json", repeats=repeats) for who, command in commands.items()}
        yield {"work": work} | timed(runs | ({"import_numpy": numpy} if repeats > 3 else {}))
    cold = {
        who: measure("env", f"NUMBA_CACHE_DIR={scratch / who}", *command, "census", 10, 3)
        for who, command in (("ours", WORDCONFIG), ("release", release))
    }
    yield {"work": "census 10 3, with an empty cache"} | timed(cold)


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
