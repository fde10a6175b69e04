"""Orbiter's .inc: a header `v b f`, then one geometry a line as f numbers `letter * b + word`, then -1."""

from collections.abc import Iterable, Iterator
from typing import IO

from wordconfig.board.game import Game, check_size, numbered, places
from wordconfig.errors import InputError
from wordconfig.formats.reading import at_line, data_lines, game_of, integer
from wordconfig.formats.writing import under_one_header


def read(file: IO[str]) -> Iterator[Game]:
    header = None
    for number, line in data_lines(file):
        if line.startswith("-1"):
            return
        try:
            if header:
                yield _geometry(line, *header)
            else:
                header = _header(line)
        except InputError as error:
            raise at_line(number, error) from None


def _header(line: str) -> tuple[int, int, int]:
    tokens = line.split(maxsplit=3)
    if len(tokens) != 3:
        raise InputError("an .inc file starts with three numbers: letters, words and incidences")
    letters, words, incidences = map(integer, tokens)
    check_size(letters, words)
    if not 0 < incidences <= letters * words:
        raise InputError(f"{letters} letters and {words} words cannot have {incidences} incidences")
    return letters, words, incidences


def _geometry(line: str, letters: int, words: int, incidences: int) -> Game:
    tokens = line.split(maxsplit=incidences)[:incidences]
    if len(tokens) < incidences:
        raise InputError(f"the geometry is cut short: it has {len(tokens)} of {incidences} numbers")
    names = numbered(letters)
    members: list[list[str]] = [[] for _ in range(words)]
    cells = list(map(integer, tokens))
    if max(cells) >= letters * words:
        raise InputError(f"{max(cells)} is past the end of a {letters} × {words} matrix")
    for cell in cells:
        members[cell % words].append(names[cell // words])
    return game_of(tuple(map(tuple, members)), names)


def write(games: Iterable[Game]) -> Iterator[str]:
    def header(game: Game) -> str:
        return f"{len(game.letters)} {len(game.words)} {sum(map(len, game.words))}"

    def body(game: Game) -> str:
        cells = (letter * len(game.words) + word for word, mask in enumerate(game.masks) for letter in places(mask))
        return " ".join(map(str, sorted(cells))) + "\n"

    count = 0
    for piece in under_one_header(games, header, body):
        count += 1
        yield piece
    if count:
        yield f"-1 {count}\n"
