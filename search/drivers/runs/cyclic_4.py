"""The outcome of every cyclic (n,4), from n = 13 up, as far as half an hour reaches."""

import time
from collections.abc import Iterator
from itertools import combinations, count, permutations
from pathlib import Path
from typing import Any

import wordconfig

SECONDS = 1800


def cyclic_types(n: int) -> dict[str, str]:
    """The name of one game for each id. The shifts of a word form a configuration if its differences all differ."""
    names: dict[str, str] = {}
    for others in combinations(range(1, n), 3):
        word = (0, *others)
        if len({(a - b) % n for a, b in permutations(word, 2)}) == 12:
            name = f"cyclic:{n}:{','.join(map(str, word))}"
            names.setdefault(wordconfig.info(name).id, name)
    return names


def _rows(folder: Path, jobs: int | None, deadline: float) -> Iterator[dict[str, Any]]:
    """Ends with the first n that is not finished, whose other games are then unknown."""
    for n in count(13):
        for id_, name in cyclic_types(n).items():
            left = deadline - time.monotonic()
            solved = wordconfig.solve(name, jobs=jobs, time_limit=left) if left > 0 else None
            row = {"n": n, "game": name, "id": id_, "outcome": solved.outcome if solved else "unknown"}
            if row["outcome"] == "first":
                path = Path("certificates", f"{name.replace(':', '-').replace(',', '-')}.json.gz")
                (folder / path.parent).mkdir(exist_ok=True)
                if wordconfig.solve(name, jobs=jobs, certificate=folder / path).certificate != "unknown":
                    row["certificate"] = path.as_posix()
            yield row | {"nodes": solved.nodes if solved else 0}
        if time.monotonic() > deadline:
            return


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    started = time.process_time()
    rows = list(_rows(folder, jobs, time.monotonic() + SECONDS))
    unfinished = min((row["n"] for row in rows if row["outcome"] == "unknown"), default=rows[-1]["n"] + 1)
    timings = {"cpu_seconds": round(time.process_time() - started, 1)}
    return {"time_limit": SECONDS, "complete_up_to": unfinished - 1, "games": rows, "timings": timings}
