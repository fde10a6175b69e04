"""Writing games in another format."""

from collections.abc import Iterable, Iterator
from itertools import islice

from wordconfig.board.game import Game, GameLike
from wordconfig.board.rules import USUAL
from wordconfig.errors import InputError
from wordconfig.formats.source import read_games
from wordconfig.formats.table import format_named
from wordconfig.kernels.status import log

BATCH = 256
"""Games labelled in one trip to a worker thread."""


def convert(
    source: GameLike,
    *,
    format: str = "jsonl",
    source_format: str | None = None,
    canonical: bool = False,
    unique: bool = False,
) -> Iterator[str]:
    """The games of `source` as the text of a file in `format`, piece by piece.

    `canonical` writes isomorphic games alike, and `unique` keeps only the first of them.
    """
    return write_games(selected(source, source_format, canonical, unique), format)


def selected(source: GameLike, format: str | None, canonical: bool, unique: bool) -> Iterator[Game]:
    games = read_games(source, format=format)
    return _labelled(games, canonical, unique) if canonical or unique else games


def _labelled(games: Iterator[Game], relabel: bool, unique: bool) -> Iterator[Game]:
    from wordconfig.board.canoniser import Canoniser
    from wordconfig.board.symmetry import LABEL, canonical, symmetry_with
    from wordconfig.running import Watch

    watch = Watch(LABEL)
    canoniser = Canoniser(watch.control)
    seen: set[int] = set()

    def kept(batch: list[Game]) -> Iterator[Game]:
        for game in batch:
            found = symmetry_with(canoniser, game)
            if (number := int(found.id, 16)) not in seen:
                yield canonical(game, found.labelling) if relabel else game
            if unique:
                seen.add(number)

    while batch := list(islice(games, BATCH)):
        yield from watch.call(list, kept(batch))


def write_games(games: Iterable[Game], format: str) -> Iterator[str]:
    """The text of a file, piece by piece, with its line ends. An unknown format is refused before any game is taken."""
    chosen = format_named(format)
    return chosen.write(games if chosen.keeps_setup else _boards(games))


def _boards(games: Iterable[Game]) -> Iterator[Game]:
    for game in games:
        if game.setup:
            log.warning("Only Black's words are written: turns, held letters and White's words need pg or json.")
        elif game.usual_rules != USUAL:
            log.warning(f"This format has no rules: give --rules {game.usual_rules} when you solve the file.")
        if not game.words:
            raise InputError("the game has no words, so it can be written only as pg or json")
        yield game
