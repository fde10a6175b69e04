"""The puzzle: place every tile so that each row and each column has each letter once.

Counting needs only Numba and solving only SAT, so each is imported where it is used.
"""

from dataclasses import dataclass

from wordconfig.running import Watch
from wordconfig.tiles.grid import GridLike, Rows, read_grid
from wordconfig.tiles.tileset import Tiles, tile_set

MAX_COUNTED = 5


@dataclass(frozen=True)
class TileCount:
    dimension: int
    status: str
    """`complete`, or `unknown` if time ran out."""
    solutions: int | None
    classes: int | None
    """Orbits under row and column permutations, transposition and the relabellings that keep the set of tiles."""


@dataclass(frozen=True)
class TileSquare:
    dimension: int
    status: str
    """`found`, `none` or `unknown`."""
    grid: Rows | None


def tiles_count(
    dimension: int | None = None,
    *,
    tiles: Tiles | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> TileCount:
    """Count the squares and their classes. Without a dimension or tiles, those of MAORIS."""
    chosen = tile_set(dimension, tiles)
    chosen.require_at_most(MAX_COUNTED, "counting")
    from wordconfig.tiles.counting import count

    counts = count(chosen, Watch("Counting squares", jobs, time_limit))
    return TileCount(chosen.dimension, "complete" if counts else "unknown", *(counts or (None, None)))


def tiles_solve(
    dimension: int | None = None,
    *,
    grid: GridLike | None = None,
    tiles: Tiles | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> TileSquare:
    """Find a square that keeps the tiles already on `grid`, or prove that there is none."""
    chosen = tile_set(dimension, tiles)
    given = read_grid(chosen, grid)
    from wordconfig.tiles.completion import complete

    status, square = complete(given, Watch("Completing the square", jobs, time_limit))
    return TileSquare(chosen.dimension, status, square.rows() if square else None)
