"""What readers share: lines and whole files within the size limit, and errors that say where they are."""

from collections.abc import Iterator
from typing import IO

from wordconfig.board.game import quoted
from wordconfig.errors import InputError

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


def whole(file: IO[str], start: str = "") -> str:
    """The rest of a file, after the `start` that has been read."""
    text = start + file.read(MAX_TEXT + 1)
    if len(text) > MAX_TEXT:
        raise InputError(TOO_LONG)
    return text


def at_line(number: int, fault: object) -> InputError:
    return InputError(f"line {number}: {fault}")


def integer(token: str) -> int:
    if not (token.isascii() and token.isdigit() and len(token) <= 18):
        raise InputError(f"expected a whole number, not {quoted(token)}")
    return int(token)
