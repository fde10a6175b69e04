"""A group of automorphisms that is small enough to list."""

import numpy as np

from wordconfig.board.game import Game
from wordconfig.board.symmetry import elements, symmetry


def subgroup(game: Game, limit: int) -> np.ndarray:
    """All automorphisms, one a row and the identity first; or, if there are more than `limit`, a subgroup."""
    kept = [tuple(range(len(game.letters)))]
    for generator in symmetry(game).generators:
        if len(elements([*kept, generator], limit + 1)) <= limit:
            kept.append(generator)
    return elements(kept, limit)
