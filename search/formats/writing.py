"""What writers share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordconfig.board.game import Game
from wordconfig.errors import InputError


def peek(games: Iterable[Game]) -> tuple[int, Iterator[Game]]:
    """Whether there are 0, 1, or 2 and more games, and the games."""
    remaining = iter(games)
    ahead = list(islice(remaining, 2))
    return len(ahead), chain(ahead, remaining)


def under_one_header(
    games: Iterable[Game], header: Callable[[Game], str], body: Callable[[Game], str]
) -> Iterator[str]:
    """A file that states the size of its games once, at the top. Each game is one piece."""
    first = None
    for number, game in enumerate(games, 1):
        size = header(game)
        if first not in (None, size):
            raise InputError(f"this format holds games of one size, but game 1 has {first} and game {number} {size}")
        yield body(game) if first else f"{size}\n{body(game)}"
        first = size
