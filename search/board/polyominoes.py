"""Harary's achievement games: a player wins by holding the cells of a shape."""

import re
from collections.abc import Iterator
from itertools import product

from wordconfig.board.families import at_least, cell_names
from wordconfig.board.game import Game, check_size, from_places, quoted, repeated
from wordconfig.errors import InputError

Cell = tuple[int, int]
Shape = tuple[Cell, ...]

SHAPES = {
    "l3": "a1+b1+a2",
    "l4": "a1+b1+c1+a2",
    "o4": "a1+b1+a2+b2",
    "s4": "a1+b1+b2+c2",
    "t4": "a1+b1+c1+b2",
    "f5": "b1+a2+b2+b3+c3",
    "l5": "a1+b1+c1+d1+a2",
    "n5": "a1+b1+c1+c2+d2",
    "p5": "a1+b1+c1+a2+b2",
    "t5": "a1+b1+c1+b2+b3",
    "u5": "a1+b1+c1+a2+c2",
    "v5": "a1+b1+c1+a2+a3",
    "w5": "a1+b1+b2+c2+c3",
    "x5": "b1+a2+b2+c2+b3",
    "y5": "a1+b1+c1+d1+b2",
    "z5": "a1+b1+b2+b3+c3",
    "snaky": "a1+b1+c1+d1+d2+e2",
}
OTHER_NAMES = {
    "v3": "l3",
    "j4": "l4",
    "n4": "s4",
    "z4": "s4",
    # Harary's animals.
    "elam": "i1",
    "domino": "i2",
    "tic": "i3",
    "el": "l3",
    "skinny": "i4",
    "elly": "l4",
    "fatty": "o4",
    "tippy": "s4",
    "knobby": "t4",
}
CELL = re.compile(r"([a-z])([1-9][0-9]{0,2})")


def polyomino(columns: int, rows: int, shape: str) -> Game:
    """Every placement of `shape`, turned and mirrored, on a grid whose cells are named as in chess."""
    at_least(1, columns, rows)
    check_size(columns * rows)
    words = [
        [(left + x) * rows + bottom + y for x, y in turned]
        for turned in sorted(set(_orientations(_cells(shape))))
        for left in range(columns - max(x for x, _ in turned))
        for bottom in range(rows - max(y for _, y in turned))
    ]
    if not words:
        raise InputError(f"the shape does not fit on a {columns} by {rows} board")
    return from_places(cell_names((columns, rows)), sorted(words))


def _cells(shape: str) -> Shape:
    name = OTHER_NAMES.get(shape.lower(), shape.lower())
    if straight := re.fullmatch(r"i([1-9][0-9]*)", name):
        check_size(int(straight[1]))
        return tuple((x, 0) for x in range(int(straight[1])))
    cells = SHAPES.get(name, name).split("+")
    matches = [match for cell in cells if (match := CELL.fullmatch(cell))]
    # A lone cell such as Q5 is far more often a wrong name than a way to ask for I1.
    if len(matches) < len(cells) or (len(cells) == 1 and name != "a1"):
        names = ", ".join(name.capitalize() for name in SHAPES)
        raise InputError(f"there is no shape {quoted(shape)}: give cells (a1+b1+b2), I and a length, or one of {names}")
    if len(set(cells)) < len(cells):
        raise InputError(f"the shape has the cell {repeated(cells)} twice")
    return tuple((ord(match[1]) - ord("a"), int(match[2])) for match in matches)


def _orientations(shape: Shape) -> Iterator[Shape]:
    """The shape under each symmetry of the square, pushed into the corner."""
    for cells, across, up in product((shape, [(y, x) for x, y in shape]), (1, -1), (1, -1)):
        mirrored = [(x * across, y * up) for x, y in cells]
        left, bottom = map(min, zip(*mirrored, strict=True))
        yield tuple(sorted((x - left, y - bottom) for x, y in mirrored))
