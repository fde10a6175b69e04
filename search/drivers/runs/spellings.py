"""The spelling in the commonest words, on any letters, of each type of (9,3) and (10,3)."""

from pathlib import Path
from typing import Any

from wordconfig.board.info import Info, info
from wordconfig.generation.enumeration import iter_types
from wordconfig.words.spelling import spell


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    return {"types": [*best_of_each_type(9, 3, jobs), *best_of_each_type(10, 3, jobs)]}


def types_of(n: int, r: int) -> list[Info]:
    return sorted(map(info, iter_types(n, r)), key=lambda one: (one.automorphisms, one.id))


def heading(one: Info) -> dict[str, Any]:
    return {"class": one.class_, "id": one.id, "automorphisms": one.automorphisms, "known_as": one.known_as}


def best_of_each_type(n: int, r: int, jobs: int | None) -> list[dict[str, Any]]:
    rows = []
    for one in types_of(n, r):
        found = spell(one.words, best=True, jobs=jobs)
        row = heading(one) | {"status": found.status, "proved_best": found.proved_best}
        for best in found.spellings:
            row |= {"level": best.level, "spelling": sorted(best.words)}
        rows.append(row)
    return rows
