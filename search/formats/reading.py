"""What readers share: lines and whole files within the size limit, and errors that say where they are."""

from collections.abc import Iterator
from functools import lru_cache
from typing import IO

from wordconfig.board.game import Word, places, quoted
from wordconfig.errors import InputError
from wordconfig.kernels.status import log

MAX_TEXT = 64 << 20
TOO_LONG = "too large: the limit is 64 MiB for a line, or for a file that is read whole"


def numbered_lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number."""
    number = 0
    while line := file.readline(MAX_TEXT + 1):
        number += 1
        if len(line) > MAX_TEXT:
            raise InputError(TOO_LONG)
        if line := line.strip():
            yield number, line


def data_lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """The lines of a file of numbers, with commas and semicolons as spaces, and without comments or a title."""
    started = False
    for number, line in numbered_lines(file):
        if text := line.partition("#")[0].replace(",", " ").replace(";", " ").strip():
            if started or not any(map(str.isalpha, text[:200])):
                yield number, text
            else:
                skip_title(number, line)
            started = True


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
