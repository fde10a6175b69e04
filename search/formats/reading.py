"""What readers share: lines and whole files within the size limit, and errors that say where they are."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import IO

from wordconfig.board.game import Game, Word, check_size, check_words, in_order, places, quoted, spelled
from wordconfig.errors import InputError
from wordconfig.kernels.status import log

MAX_TEXT = 64 << 20
TOO_LONG = "too large: the limit is 64 MiB for a line, or for a file that is read whole"
MAX_IDLE = 1_000_000
IDLE_A_LINE = 4
"""A stream has no limit on its size, so each line that holds something allows a few more that do not."""
TOO_EMPTY = f"too much that holds no game: the limit is {MAX_IDLE:,} blank lines, comments or empty brackets"


def numbered_lines(file: IO[str], content: Callable[[str], str] | None = None) -> Iterator[tuple[int, str]]:
    """Each line that holds something, stripped, with its number. `content` takes the comments off a line."""
    number, allowance = 0, MAX_IDLE
    while line := file.readline(MAX_TEXT + 1):
        number += 1
        if len(line) > MAX_TEXT:
            raise InputError(TOO_LONG)
        if (line := line.strip()) and (not content or (line := content(line))):
            allowance += IDLE_A_LINE
            yield number, line
        elif (allowance := allowance - 1) < 0:
            raise at_line(number, TOO_EMPTY)


def data_lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """The lines of a file of numbers, with commas and semicolons as spaces, and without comments or a title."""
    lines = numbered_lines(file, lambda line: line.partition("#")[0].replace(",", " ").replace(";", " ").strip())
    for number, text in islice(lines, 1):
        if any(map(str.isalpha, text[:200])):
            skip_title(number, text)
        else:
            yield number, text
    yield from lines


def game_of(words: Sequence[Word], letters: tuple[str, ...] | None = None, lines: Sequence[int] | None = None) -> Game:
    """A word that is listed again counts once, with a note. `lines` has the line of each word, for messages."""
    letters = in_order(frozenset().union(*words)) if letters is None else letters
    try:
        return Game(letters, tuple(words))
    except InputError:
        check_size(len(letters), len(words))
    first_places: dict[frozenset[str], int] = {}
    repeats = [
        place
        for place, word in enumerate(words)
        if first_places.setdefault(frozenset(word), place) != place and 0 < len(word) == len(set(word))
    ]
    kept = sorted(set(range(len(words))).difference(repeats))
    distinct = tuple([words[place] for place in kept])
    check_words(distinct, lines and [lines[place] for place in kept])
    game = Game(letters, distinct)
    where = f" on line {lines[repeats[0]]}" if lines else ""
    more = f", as do {len(repeats) - 1:,} more repeats" if len(repeats) > 1 else ""
    log.info(f"The word {quoted(spelled(words[repeats[0]]))}{where} is repeated, and counts once{more}.")
    return game


def skip_title(number: int, line: str) -> None:
    log.info(f"Skipped line {number} as a title: {quoted(line.strip())}")


def whole(file: IO[str], start: str = "") -> str:
    """The rest of a file, after the `start` that has been read."""
    text = start + file.read(MAX_TEXT + 1)
    if len(text) > MAX_TEXT:
        raise InputError(TOO_LONG)
    return text


@lru_cache(maxsize=1 << 14)
def numbered_word(mask: int) -> Word:
    return tuple(map(str, places(mask)))


def at_line(number: int, fault: object) -> InputError:
    return InputError(f"line {number}: {fault}")


@lru_cache(maxsize=1 << 12)
def integer(token: str) -> int:
    if not (token.isascii() and token.isdigit() and len(token) <= 18):
        raise InputError(f"expected a whole number, not {quoted(token)}")
    return int(token)
