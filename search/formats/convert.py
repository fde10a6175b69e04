"""Writing games in another format."""

from collections.abc import Iterable, Iterator

from wordconfig.board.game import Game
from wordconfig.formats.table import format_named


def write_games(games: Iterable[Game], format: str) -> Iterator[str]:
    """The text of a file, piece by piece, with its line ends. An unknown format is refused before any game is taken."""
    return format_named(format).write(games)
