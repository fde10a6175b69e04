"""Completing a square by SAT.

Variables say that a tile is in a row, in a column, or on a cell. Each letter is in each row and each column
once, and no cell holds two tiles.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, pairwise, takewhile

import numpy as np
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

from wordconfig.kernels.status import DONE, STOP
from wordconfig.running import Watch
from wordconfig.tiles.grid import Grid
from wordconfig.tiles.tileset import TileSet

SLICE = 300
PAUSE = 0.0005
"""CaDiCaL holds the GIL. So after each slice of conflicts it pauses, for the thread that minds the clock."""
Clause = list[int]


def _distinct(groups: np.ndarray) -> list[list[int]]:
    """The groups of variables along the last axis, without repeats."""
    return list(np.unique(np.sort(groups.reshape(-1, groups.shape[-1])), axis=0).tolist())


class _Formula:
    def __init__(self, tiles: TileSet) -> None:
        self.tiles = tiles
        count, side = len(tiles.names), tiles.side
        self.in_line = np.arange(1, 2 * count * side + 1).reshape(2, count, side)
        """By direction (rows, columns), tile and line."""
        self.on_cell = self.in_line.size + np.arange(1, count * side * side + 1).reshape(count, side, side)

    def make_cyclic(self) -> None:
        """Ask for a square in which one step along the diagonal moves all letters but two one step round a cycle."""
        side = self.tiles.side
        cycle = np.r_[0:side:2, 1:side:2]  # half a turn leads to the opposite face
        step = np.arange(side + 2)
        step[cycle] = np.roll(cycle, -1)
        turn, shift = self.tiles.relabelled(step), np.roll(np.arange(side), -1)
        for _ in range(side):
            self.on_cell = np.minimum(self.on_cell, self.on_cell[np.ix_(turn, shift, shift)])
            self.in_line = np.minimum(self.in_line, self.in_line[np.ix_(np.arange(2), turn, shift)])

    def rules(self) -> Iterator[Clause]:
        of_letter = self.tiles.between[self.tiles.between >= 0].reshape(-1, self.tiles.side)
        for group in _distinct(self.in_line) + _distinct(self.in_line[:, of_letter].swapaxes(2, 3)):
            yield group
            yield from ([-one, -other] for one, other in combinations(group, 2))
        rows, columns = self.in_line[0, :, :, None], self.in_line[1, :, None, :]
        for row, column, cell in _distinct(np.stack(np.broadcast_arrays(rows, columns, self.on_cell), axis=-1)):
            yield from ([-row, -column, cell], [-cell, row], [-cell, column])
        top = self.in_line.size + self.on_cell.size
        for group in _distinct(self.on_cell.transpose(1, 2, 0)):
            at_most_one = CardEnc.atmost(group, 1, top, encoding=EncType.seqcounter)
            top = max(top, at_most_one.nv)
            yield from at_most_one.clauses

    def givens(self, grid: Grid) -> Iterator[Clause]:
        """The tiles placed. Empty rows can be exchanged, so they are sorted by their tile of letter 0; columns too."""
        places = [divmod(cell, grid.side) for cell in grid.placed]
        for (row, column), tile in zip(places, grid.placed.values(), strict=True):
            yield [int(self.on_cell[tile, row, column])]
        for direction, variables in enumerate(self.in_line[:, self.tiles.between[0, 2:]].tolist()):
            empty = sorted(set(range(grid.side)) - {place[direction] for place in places})
            for line, next_line in pairwise(empty):
                yield from ([-later[line], -earlier[next_line]] for earlier, later in combinations(variables, 2))

    def square(self, model: list[int]) -> Grid:
        """Placing each tile checks it against the rules."""
        grid = Grid(self.tiles)
        for tile, row, column in np.argwhere(np.isin(self.on_cell, model)).tolist():
            grid.place(tile, row * grid.side + column)
        return grid


def _solve(formula: _Formula, givens: Iterable[Clause], watch: Watch) -> tuple[str, Grid | None]:
    with Solver(name="cadical195") as solver:
        solver.append_formula(takewhile(lambda _: not watch.control[STOP], chain(givens, formula.rules())))
        while not watch.control[STOP]:
            solver.conf_budget(SLICE)
            if (satisfied := solver.solve_limited()) is not None:
                return ("found", formula.square(solver.get_model())) if satisfied else ("none", None)
            watch.control[DONE] = solver.accum_stats()["conflicts"]
            time.sleep(PAUSE)
    return "unknown", None


def _complete(grid: Grid, watch: Watch) -> tuple[str, Grid | None]:
    if not grid.placed:
        cyclic = _Formula(grid.tiles)
        cyclic.make_cyclic()
        status, square = _solve(cyclic, [], watch)
        if status != "none":
            return status, square
    formula = _Formula(grid.tiles)
    return _solve(formula, formula.givens(grid), watch)


def complete(grid: Grid, watch: Watch) -> tuple[str, Grid | None]:
    """`found` with a square that extends the grid, `none` or `unknown`.

    The search has a thread of its own: in the main one, PySAT takes Ctrl-C for itself and raises its own error.
    """
    return watch.call(_complete, grid, watch)
