"""The MAORIS placement game as a match."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from wordconfig.errors import InputError
from wordconfig.play.match import Advice, Ending, Match
from wordconfig.reports.tiles import grid_view
from wordconfig.tiles.grid import Grid
from wordconfig.tiles.placement import tiles_game
from wordconfig.tiles.tileset import tile_set


class TileMatch(Match[str]):
    rules = (
        "Place a tile on a cell, as in: AI a1. No letter may come twice in a row or a column.\n"
        "The player who cannot place a tile loses."
    )

    def __init__(self, **limits: Any) -> None:
        super().__init__()
        self.tiles = tile_set(None, None)
        self._solved = cache(partial(tiles_game, **limits))

    def _grid(self, *more: str) -> Grid:
        grid = Grid(self.tiles)
        grid.play(" ".join([*self.moves, *more]))
        return grid

    def picture(self, you: int) -> str:
        grid = self._grid()
        left = [name for tile, name in enumerate(self.tiles.names) if tile not in grid.placed.values()]
        return f"{grid_view(grid.rows())}\nTiles: {' '.join(left) or 'none'}"

    def legal(self) -> Sequence[str]:
        return list(self._solved(tuple(self.moves)).moves)

    def read(self, typed: str) -> str:
        grid = self._grid(" ".join(word for word in typed.split() if word.lower() not in ("place", "on", "at")))
        if len(grid.placed) != len(self.moves) + 1:
            raise InputError("type one tile and one cell, as in: AI a1")
        cell, tile = grid.placed.popitem()
        return grid.move_name(tile, cell)

    def describe(self, move: str) -> str:
        return f"place {move.replace('@', ' on ')}"

    def advice(self, thorough: bool) -> Advice[str]:
        game = self._solved(tuple(self.moves))
        return Advice({"first": "win", "second": "loss"}.get(game.outcome, "unknown"), game.best or list(game.moves))

    def ending(self) -> Ending | None:
        return None if self.legal() else Ending(1 - self.mover, "No tile can be placed.")
