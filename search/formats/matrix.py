"""Incidence matrices: the numbers of rows and columns, then any number of 0/1 matrices, a row a letter."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from wordconfig.board.game import Game, check_size, numbered, quoted
from wordconfig.errors import InputError
from wordconfig.formats.reading import at_line, data_lines, game_of, integer, numbered_word
from wordconfig.formats.writing import under_one_header

NOT_A_BIT = re.compile("[^01]")


def read(file: IO[str]) -> Iterator[Game]:
    lines = data_lines(file)
    header: list[str] = []
    for number, line in lines:  # noqa: B007
        header += line.split(maxsplit=2 - len(header))
        if len(header) >= 2:
            break
    if not header:
        return
    try:
        rows, columns = (integer(token) for token in [*header, ""][:2])
        if not rows or not columns or header[0][0] == "0":
            raise InputError("a matrix file starts with its numbers of rows and columns")
        check_size(rows, columns)
    except InputError as error:
        raise at_line(number, error) from None
    size, pending, count = rows * columns, [], 0
    for number, line in chain([(number, "".join(header[2:]))], lines):  # noqa: B020
        pending.append(re.sub(r"\s", "", line) if len(line) > 1 << 16 else "".join(line.split()))
        if stray := NOT_A_BIT.search(pending[-1]):
            raise at_line(number, f"a matrix holds only 0 and 1, not {quoted(stray[0])}")
        count += len(pending[-1])
        if count >= size:
            bits = "".join(pending)
            count %= size
            pending = [bits[len(bits) - count :]]
            for start in range(0, len(bits) - count, size):
                try:
                    yield from_bits(rows, columns, bits[start : start + size])
                except InputError as error:
                    raise at_line(number, error) from None
    if count:
        raise at_line(number, f"the last matrix is cut short: it has {count} of {rows} × {columns} entries")


def from_bits(rows: int, columns: int, bits: str, first: int = 0) -> Game:
    """The game of a matrix given row by row, with its letters numbered from `first`."""
    backwards = bits[::-1]
    masks = [int(backwards[column::columns], 2) << first for column in reversed(range(columns))]
    return game_of(tuple(map(numbered_word, masks)), numbered(rows, first))


def write(games: Iterable[Game]) -> Iterator[str]:
    def body(game: Game) -> str:
        columns = [f"{mask:0{len(game.letters)}b}"[::-1] for mask in game.masks]
        return "\n" + "".join("".join(row) + "\n" for row in zip(*columns, strict=True))

    return under_one_header(games, lambda game: f"{len(game.letters)} {len(game.words)}", body)
