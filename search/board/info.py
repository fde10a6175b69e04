"""Everything that can be said of a game without playing it."""

from dataclasses import dataclass, field

import wordconfig
from wordconfig.board import configuration
from wordconfig.board.game import GameLike, Setup, Word
from wordconfig.board.misgraph import misgraph
from wordconfig.board.recognition import describe_misgraph, known_as
from wordconfig.board.symmetry import is_self_dual, symmetry
from wordconfig.storage import OPTIONAL


@dataclass(frozen=True)
class Misgraph:
    edges: tuple[tuple[str, str], ...]
    description: str


@dataclass(frozen=True)
class Info:
    letters: tuple[str, ...]
    words: tuple[Word, ...]
    class_: tuple[int, int] | None
    """(n, r) for a configuration."""
    violations: tuple[str, ...]
    id: str
    automorphisms: int
    self_dual: bool
    misgraph: Misgraph
    known_as: tuple[str, ...]
    setup: Setup | None = field(default=None, metadata=OPTIONAL)


def info(game: GameLike, *, dual: bool = False) -> Info:
    """The class, symmetry, misgraph and known names of a game, or of its dual."""
    board = wordconfig.load(game)  # the readers are a layer above this one
    board = configuration.dual(board) if dual else board
    found = symmetry(board)
    return Info(
        board.letters,
        board.words,
        configuration.class_of(board),
        configuration.violations(board),
        found.id,
        found.order,
        is_self_dual(board),
        Misgraph(misgraph(board), describe_misgraph(board)),
        known_as(board, found),
        board.setup,
    )
