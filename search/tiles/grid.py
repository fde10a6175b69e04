"""Tiles on the grid: reading them, and the rule that no letter comes twice in a row or a column.

Cells are numbered by rows. A cell's name is its column's letter and its row's number, with a1 at the top left.
"""

import re
import string
from collections.abc import Sequence

from wordconfig.errors import InputError
from wordconfig.tiles.tileset import Tiles, TileSet, names_in

Rows = tuple[tuple[str | None, ...], ...]
GridLike = str | Sequence[Sequence[str | None]]
"""Rows of tiles, with None for an empty cell; or text, with / or a new line between rows and . for an empty cell."""


class Grid:
    def __init__(self, tiles: TileSet) -> None:
        self.tiles = tiles
        self.side = tiles.side
        self.placed: dict[int, int] = {}
        """The tile on each filled cell."""

    def cell_name(self, cell: int) -> str:
        return f"{string.ascii_lowercase[cell % self.side]}{cell // self.side + 1}"

    def move_name(self, tile: int, cell: int) -> str:
        return f"{self.tiles.names[tile]}@{self.cell_name(cell)}"

    def rows(self) -> Rows:
        names = [self.tiles.names[self.placed[cell]] if cell in self.placed else None for cell in range(self.side**2)]
        return tuple(tuple(names[start : start + self.side]) for start in range(0, len(names), self.side))

    def place(self, tile: int, cell: int) -> None:
        if obstacle := self._obstacle(tile, cell):
            raise InputError(f"{self.tiles.names[tile]} cannot go on {self.cell_name(cell)}: {obstacle}")
        self.placed[cell] = tile

    def _obstacle(self, tile: int, cell: int) -> str | None:
        names = self.tiles.names
        if cell in self.placed:
            return f"{names[self.placed[cell]]} is there"
        if where := [filled for filled, other in self.placed.items() if other == tile]:
            return f"it is already on {self.cell_name(where[0])}"
        for filled, other in self.placed.items():
            in_row, in_column = filled // self.side == cell // self.side, filled % self.side == cell % self.side
            if (in_row or in_column) and (shared := {*names[tile]} & {*names[other]}):
                line = "row" if in_row else "column"
                return f"{names[other]} on {self.cell_name(filled)} has {shared.pop()} in the same {line}"
        return None

    def play(self, moves: Tiles) -> None:
        """Place tiles in turn. A move is a tile and a cell, as in AI@a1."""
        parts = names_in(moves)
        cells = {self.cell_name(cell).upper(): cell for cell in range(self.side**2)}
        for name, cell in zip(parts[::2], [*parts[1::2], ""], strict=False):
            tile = self.tiles.number(name)
            if cell not in cells:
                fault = f"there is no cell {cell.lower()}" if cell else f"{name} has no cell"
                span = f"a1 to {self.cell_name(self.side**2 - 1)}"
                raise InputError(f"{fault}; a move is like {self.move_name(tile, 0)}, and the cells run from {span}")
            self.place(tile, cells[cell])


def _cells_in(line: str) -> list[str]:
    """Commas, semicolons and tabs end a cell, which may be blank. Spaces do so only in a line without them."""
    cells = re.split(r"[,;\t]", line)
    return cells if len(cells) > 1 else line.replace("|", " ").split()


def _is_row(cells: list[str], side: int) -> bool:
    return len(cells) >= side and all(len(name) == 2 for name in names_in(cells[-side:]))


def _is_blank(cells: list[str]) -> bool:
    return not "".join(cells).strip()


def _rows_in(text: str, side: int) -> list[list[str]]:
    """The cells of each row, less a title, the letters of the columns, the numbers of the rows and blank margins."""
    rows = [_cells_in(line) for line in re.split(r"[/\r\n]", text) if line.strip(" ")]
    if len(rows) == 1 and len(rows[0]) == side**2:
        return [rows[0][start : start + side] for start in range(0, side**2, side)]
    while len(rows) > side and not _is_row(rows[0], side):
        rows.pop(0)
    if len(filled := [row for row in rows if not _is_blank(row)]) == side:
        rows = filled
    while len(rows) > side and _is_blank(rows[-1]) and not _is_blank(rows[0]):
        rows.pop()
    rows = [row[1:] if len(row) > side and row[0].strip() == str(number) else row for number, row in enumerate(rows, 1)]
    return [row[:side] if _is_blank(row[side:]) else row for row in rows]


def read_grid(tiles: TileSet, source: GridLike | None) -> Grid:
    grid = Grid(tiles)
    if source is None:
        return grid
    rows = _rows_in(source, grid.side) if isinstance(source, str) else source
    if len(rows) != grid.side:
        raise InputError(f"the grid needs {grid.side} rows, not {len(rows)}; put / between rows")
    for row, cells in enumerate(rows):
        if len(cells) != grid.side:
            raise InputError(f"row {row + 1} needs {grid.side} cells, not {len(cells)}; put . for an empty cell")
        for column, text in enumerate(cells):
            if name := " ".join(names_in([text or ""])):
                grid.place(tiles.number(name), row * grid.side + column)
    return grid
