"""The other results as one page, atlas.html, with a board for each type from (7,3) to (11,3)."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from wordconfig.board.game import from_words
from wordconfig.drawing.line_board import LineSearch
from wordconfig.errors import InputError
from wordconfig.reports.atlas_page import Exhibit, Record, atlas_page
from wordconfig.storage import write_text

PAGE = "atlas.html"
GALLERY = [(n, 3) for n in range(7, 12)]


def compute(folder: Path, jobs: int | None) -> dict[str, Any]:
    names = ["censuses", *sorted(path.stem for path in folder.glob("census-*.json")), "small-types"]
    paths = (folder / f"{name}.json" for name in [*names, "existence", "benchmarks"])
    stored = {path.stem: _read(path) for path in paths if path.exists()}

    def classes(name: str) -> list[Record]:
        return stored[name]["classes"] if name in stored else []

    censuses = classes("censuses") + [stored[name] for name in stored if name.startswith("census-")]
    censuses.sort(key=lambda census: (census["r"], census["n"]))
    exhibits = _exhibits(classes("small-types"))
    write_text(folder / PAGE, atlas_page(censuses, exhibits, classes("existence"), stored.get("benchmarks")))
    straight: Counter[str] = Counter()
    for exhibit in exhibits:
        straight["({},{})".format(*exhibit.class_)] += not any(exhibit.board.curved)
    return {"page": PAGE, "sources": [f"{name}.json" for name in stored], "straight_boards": straight}


def _read(path: Path) -> Record:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path} is not JSON ({error}); run it again, or delete it") from None


def _exhibits(classes: list[Record]) -> list[Exhibit]:
    rows = [((one["n"], one["r"]), row) for one in classes if (one["n"], one["r"]) in GALLERY for row in one["types"]]
    exhibits: list[Exhibit] = []
    for class_, row in rows:
        game = from_words(row["words"])
        search = LineSearch(game, seed=0)
        if board := search.board(curved=0) or search.fewest_curves():
            exhibits.append(Exhibit(class_, game, board, row))
    return exhibits
