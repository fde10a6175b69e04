"""The placement game: players place tiles in turn, and the one who cannot loses."""

from dataclasses import dataclass

import numpy as np

from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.tiles.placement import LOST, UNDECIDED, WON, Search, result_after
from wordconfig.running import Watch
from wordconfig.tiles.grid import Grid, GridLike, Rows, read_grid
from wordconfig.tiles.tileset import Tiles, TileSet, tile_set

MAX_DIMENSION = 5
TABLE_BYTES = 512 << 20
OUTCOME_OF_MOVE = {LOST: "first", WON: "second", UNDECIDED: "unknown"}


@dataclass(frozen=True)
class TileGame:
    """`first` is the player to move, in `moves` too."""

    outcome: str
    move: str | None
    """A winning move if there is one, else any; None when the game is over."""
    best: tuple[str, ...]
    """The winning moves."""
    moves: dict[str, str]
    """Each legal move, written like AI@a1, with its outcome."""
    grid: Rows
    tiles: tuple[str, ...]
    """The tiles not yet placed."""
    nodes: int


def _packed(sets: np.ndarray) -> np.ndarray:
    padded = np.pad(sets, [(0, 0), (0, -sets.shape[1] % 64)])
    return np.packbits(padded, axis=1, bitorder="little").view(np.int64)


class _Moves:
    """What the kernel knows of every move. Tile t on cell c is move t × cells + c."""

    def __init__(self, tiles: TileSet) -> None:
        self.cells = tiles.side**2
        tile, cell = np.divmod(np.arange(len(tiles.names) * self.cells), self.cells)
        row, column = np.divmod(cell, tiles.side)
        self.lines = 1 << row | 0x100 << column
        in_line = (row[:, None] == row) | (column[:, None] == column)
        self.clashes = (tile[:, None] == tile) | (cell[:, None] == cell) | (in_line & tiles.sharing()[tile][:, tile])
        opposite = tiles.relabelled(np.arange(len(tiles.letters)) ^ 1)
        self.mirror = opposite[tile] * self.cells + self.cells - 1 - cell


def _first_like(used: set[int], side: int) -> list[int]:
    """For each row or column, the first that can take its place: itself, unless it is empty."""
    return [line if line in used else min(set(range(side)) - used) for line in range(side)]


def _search(grid: Grid, watch: Watch) -> tuple[dict[str, str], int]:
    """Each legal move's outcome, and the nodes searched."""
    side, moves = grid.side, _Moves(grid.tiles)
    played = [tile * moves.cells + cell for cell, tile in grid.placed.items()]
    legal = ~moves.clashes[played].any(axis=0)
    used = int(np.bitwise_or.reduce(moves.lines[played]))
    rows = _first_like({cell // side for cell in grid.placed}, side)
    columns = _first_like({cell % side for cell in grid.placed}, side)
    stand_in = {
        move: move - move % moves.cells + rows[move // side % side] * side + columns[move % side]
        for move in np.flatnonzero(legal).tolist()
    }
    waiting = iter(distinct := sorted(set(stand_in.values())))
    watch.total = len(distinct)
    clashes, root = _packed(moves.clashes), _packed(legal[None])[0]
    slot_bytes = 8 * (len(root) + 1)
    slots = min(TABLE_BYTES // watch.jobs // slot_bytes, 1 << 4 * side)
    results: dict[int, int] = {}

    def work(_: int) -> int:
        search = Block(Search)
        search["width"], search["slots"] = len(root), 1 << slots.bit_length() - 1
        search.put(clashes=clashes, lines=moves.lines, mirror=moves.mirror, control=watch.control)
        table = np.zeros((search["slots"], len(root) + 1), np.int64)
        search.put(stack=np.tile(root, len(grid.tiles.names) + 1), table=table)
        for move in waiting:
            results[move] = result_after(search, used, move)
        return int(search["nodes"])

    nodes = sum(watch.run(work))
    names = {move: grid.move_name(*divmod(move, moves.cells)) for move in stand_in}
    return {names[move]: OUTCOME_OF_MOVE[results[like]] for move, like in stand_in.items()}, nodes


def tiles_game(
    moves: Tiles = (),
    *,
    grid: GridLike | None = None,
    dimension: int | None = None,
    tiles: Tiles | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
) -> TileGame:
    """Solve the placement game after `moves`, such as "AI@a1 SO@b1", made on `grid` or on an empty one."""
    chosen = tile_set(dimension, tiles)
    chosen.require_at_most(MAX_DIMENSION, "the placement game")
    position = read_grid(chosen, grid)
    position.play(moves)
    outcomes, nodes = _search(position, Watch("Solving moves", jobs, time_limit))
    best = tuple(move for move, outcome in outcomes.items() if outcome == "first")
    outcome = "first" if best else "unknown" if "unknown" in outcomes.values() else "second"
    move = next((move for move in outcomes if outcomes[move] == outcome), None)
    left = tuple(name for tile, name in enumerate(chosen.names) if tile not in position.placed.values())
    return TileGame(outcome, move, best, outcomes, position.rows(), left, nodes)
