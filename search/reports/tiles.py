"""Text for the tile puzzles and games."""

from __future__ import annotations

import string
from typing import TYPE_CHECKING

from wordconfig.text import OUT_OF_TIME, result_text, table

if TYPE_CHECKING:
    from wordconfig.tiles.grid import Rows
    from wordconfig.tiles.hands import TileHands
    from wordconfig.tiles.placement import TileGame
    from wordconfig.tiles.sets import TileSets
    from wordconfig.tiles.squares import TileCount, TileSquare


def grid_view(rows: Rows) -> str:
    lines = [[number, *(tile or "." for tile in row)] for number, row in enumerate(rows, 1)]
    return table([["", *string.ascii_lowercase[: len(rows)]], *lines])


def count_view(count: TileCount) -> str:
    if count.solutions is None:
        return OUT_OF_TIME
    return f"{count.solutions:,} solutions in {count.classes:,} class{'' if count.classes == 1 else 'es'}."


def square_view(square: TileSquare) -> str:
    if square.grid:
        return grid_view(square.grid)
    return "The grid cannot be completed." if square.status == "none" else OUT_OF_TIME


def game_view(game: TileGame) -> str:
    if game.outcome == "unknown":
        return f"{grid_view(game.grid)}\n\n{OUT_OF_TIME}"
    if not game.best:
        reason = f"Every legal move loses ({len(game.moves)} in all)." if game.moves else "No tile can be placed."
        return f"{grid_view(game.grid)}\n\nThe player to move loses. {reason}"
    cells: dict[str, list[str]] = {}
    for move in game.best:
        tile, cell = move.split("@")
        cells.setdefault(tile, []).append(cell)
    undecided = sum(outcome == "unknown" for outcome in game.moves.values())
    share = f"{len(game.best)} of {len(game.moves)} legal" + (f", {undecided} unknown" if undecided else "")
    winning = table((tile, " ".join(where)) for tile, where in cells.items())
    return f"{grid_view(game.grid)}\n\nThe player to move wins. Winning moves ({share}):\n{winning}"


def _result(outcome: str) -> str:
    return result_text(outcome).capitalize()


def hands_view(hands: TileHands) -> str:
    if hands.outcome and hands.moves:
        openings = table([("Opening", "Outcome"), *((tile, _result(end)) for tile, end in hands.moves.items())])
        return f"{_result(hands.outcome)} if a stuck player {hands.stuck}.\n\n{openings}"
    rows = [(_result(end), f"{count:6,}", f"{count / hands.deals:6.1%}") for end, count in hands.outcomes.items()]
    return f"{hands.deals:,} deals, if a stuck player {hands.stuck}:\n{table(rows)}"


def sets_view(found: TileSets) -> str:
    heading = OUT_OF_TIME if found.count is None else f"Sets whose tiles are all words: {found.count:,}"
    rows = [(each.title or each.letters.lower(), each.level, " ".join(each.tiles)) for each in found.sets]
    return f"{heading}\n\n" + table([("Letters", "Level", "Tiles"), *rows]) if rows else heading
