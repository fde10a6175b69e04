"""Games built from parameters. Each checks its size before it builds anything."""

import string
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from math import comb, lcm

from wordconfig.board.fields import Field, field, prime_powers
from wordconfig.board.game import MAX_LETTERS, Game, check_size, default_letters, from_places, numbered
from wordconfig.errors import InputError

MAX_HEX_SIDE = 6
HEX_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def mnk(columns: int, rows: int, run: int) -> Game:
    """`run` in a row on a grid, whose cells are named as in chess."""
    at_least(1, columns, rows, run)
    check_size(columns * rows)
    if run > max(columns, rows):
        raise InputError(f"{run} in a row do not fit on a {columns} by {rows} board")
    return _grid_game((columns, rows), run)


def torus(columns: int, rows: int, run: int) -> Game:
    """`run` in a row on a grid whose opposite edges are joined. A run may not meet itself."""
    at_least(1, columns, rows, run)
    check_size(columns * rows)
    if run > lcm(columns, rows):
        raise InputError(f"{run} in a row do not fit on a {columns} by {rows} torus")
    runs = (
        [(x + i * dx) % columns * rows + (y + i * dy) % rows for i in range(run)]
        for x, y in product(range(columns), range(rows))
        for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1))
    )
    return from_places(cell_names((columns, rows)), _distinct(word for word in runs if len(set(word)) == run))


def hex_board(side: int) -> Game:
    """The minimal paths from the first row to the last. Breaker stops them all just when he joins the other sides."""
    at_least(1, side)
    if side > MAX_HEX_SIDE:
        raise InputError(f"the limit is a side of {MAX_HEX_SIDE}, as larger boards have too many paths")
    above_the_first_row = set(product(range(side), range(1, side)))

    def paths(path: list[tuple[int, int]], free: set[tuple[int, int]]) -> Iterator[list[int]]:
        x, y = path[-1]
        if y == side - 1:
            yield [column * side + row for column, row in path]
            return
        # A path that came back beside this cell would have a short cut.
        onward = free & {(x + dx, y + dy) for dx, dy in HEX_STEPS}
        for cell in sorted(onward):
            yield from paths([*path, cell], free - onward)

    words = [word for x in range(side) for word in paths([(x, 0)], above_the_first_row)]
    return replace(from_places(cell_names((side, side)), words), usual_rules="maker-breaker")


def clique(vertices: int, size: int) -> Game:
    """Ramsey's game: the letters are the edges of a complete graph, and the words its cliques of `size` vertices."""
    at_least(2, vertices, size)
    check_size(comb(vertices, 2))
    if size > vertices:
        raise InputError(f"a clique of {size} vertices does not fit among {vertices}")
    check_size(0, comb(vertices, size))
    abc = string.ascii_lowercase
    edges = {
        (u, v): abc[u] + abc[v] if vertices <= len(abc) else f"{u + 1}_{v + 1}"
        for u, v in combinations(range(vertices), 2)
    }
    words = (tuple(edges[edge] for edge in combinations(chosen, 2)) for chosen in combinations(range(vertices), size))
    return Game(tuple(edges.values()), tuple(words))


def progression(size: int, terms: int) -> Game:
    """Van der Waerden's game: the words are the arithmetic progressions among 1 to `size`."""
    at_least(1, size, terms)
    check_size(size)
    if terms > size:
        raise InputError(f"a progression of {terms} terms does not fit in 1 to {size}")
    steps = range(1, (size - 1) // (terms - 1) + 1) if terms > 1 else range(1, 2)
    starts = {step: range(size - step * (terms - 1)) for step in steps}
    check_size(size, sum(map(len, starts.values())))
    words = (range(start, start + step * terms, step) for step in steps for start in starts[step])
    return from_places(numbered(size, 1), words)


def cube(side: int, dimension: int) -> Game:
    """Tic-tac-toe on a cube: the words are the straight lines from edge to edge."""
    at_least(2, side)
    at_least(1, dimension)
    check_size(side ** min(dimension, MAX_LETTERS))
    check_size(side**dimension, ((side + 2) ** dimension - side**dimension) // 2)
    return _grid_game((side,) * dimension, side)


def affine(order: int) -> Game:
    check_size(order**2)
    return from_places(cell_names((order, order)), _affine_lines(_field(order)))


def projective(order: int) -> Game:
    """The affine plane, with a letter at infinity for each direction and a word of those letters."""
    check_size(order**2 + order + 1)
    lines = [[*line, order**2 + place // order] for place, line in enumerate(_affine_lines(_field(order)))]
    at_infinity = range(order**2, order**2 + order + 1)
    return from_places(default_letters(at_infinity.stop), [*lines, at_infinity])


def transversal(length: int, order: int) -> Game:
    """`length` groups of `order` letters. Two letters of different groups share one word.

    An order that is no prime power gets the product of the designs of its factors (MacNeish).
    """
    at_least(2, length, order)
    check_size(length * order, order**2)
    words = [[0] * length]
    for q in (prime**exponent for prime, exponent in prime_powers(order).items()):
        if length > q + 1:
            reason = "cannot exist" if length > order + 1 else "is not constructed, as the order is no prime power"
            raise InputError(f"a transversal design of order {order} with words of {length} letters {reason}")
        f = field(q)
        lines = [[*(f.add[f.multiply[m][x]][c] for x in range(q)), m][:length] for m in range(q) for c in range(q)]
        words = [[a * q + b for a, b in zip(word, line, strict=True)] for word in words for line in lines]
    return from_places(cell_names((length, order)), ([g * order + y for g, y in enumerate(w)] for w in words))


def cyclic(size: int, *bases: Sequence[int]) -> Game:
    """Every shift of the base words, modulo `size`."""
    at_least(1, size)
    check_size(size, size * len(bases))
    for base in bases:
        if len({offset % size for offset in base}) < len(base):
            raise InputError(f"the offsets of a word must differ modulo {size}")
    shifts = ([(offset + shift) % size for offset in base] for base in bases for shift in range(size))
    return from_places(numbered(size), _distinct(shifts))


def at_least(least: int, *numbers: int) -> None:
    if min(numbers) < least:
        raise InputError(f"{min(numbers)} is too small: it must be at least {least}")


def _field(order: int) -> Field:
    if len(prime_powers(order)) != 1:
        raise InputError(f"the order must be a prime power (2, 3, 4, 5, 7, 8, 9...), not {order}")
    return field(order)


def _affine_lines(f: Field) -> list[list[int]]:
    """The lines y = mx + c for each m in turn, then x = c."""
    q = len(f.add)
    sloping = [[x * q + f.add[f.multiply[m][x]][c] for x in range(q)] for m in range(q) for c in range(q)]
    return sloping + [[x * q + y for y in range(q)] for x in range(q)]


def _distinct(words: Iterable[list[int]]) -> list[list[int]]:
    return list({frozenset(word): word for word in words}.values())


def _grid_game(sides: tuple[int, ...], run: int) -> Game:
    place = {cell: number for number, cell in enumerate(product(*map(range, sides)))}

    def runs() -> Iterator[list[int]]:
        for start in place:
            # Along each axis a run stands still, or moves in a direction in which it has room.
            room = [
                [step for step in (0, 1, -1) if 0 <= x + step * (run - 1) < side]
                for x, side in zip(start, sides, strict=True)
            ]
            for steps in product(*room):
                if steps > (0,) * len(sides):
                    yield [place[tuple(x + i * dx for x, dx in zip(start, steps, strict=True))] for i in range(run)]

    return from_places(cell_names(sides), _distinct(runs()))


def cell_names(sides: tuple[int, ...]) -> tuple[str, ...]:
    """a1, a2... b1...: a column, then each further coordinate from 1."""
    columns = ["".join(name) for size in (1, 2) for name in product(string.ascii_lowercase, repeat=size)]
    cells = product(*map(range, sides))
    return tuple(columns[column] + "".join(str(x + 1) for x in others) for column, *others in cells)
