"""A group of automorphisms that is small enough to list."""

import numpy as np

from wordconfig.board.canoniser import Canoniser
from wordconfig.board.game import Game
from wordconfig.board.symmetry import elements, symmetry, symmetry_with
from wordconfig.kernels.status import STOP

MOST_TRIED = 24
"""Generators. A board with many interchangeable letters has hundreds, and each costs a listing of the group."""


def subgroup(game: Game, limit: int, control: np.ndarray | None = None) -> np.ndarray:
    """All automorphisms, one a row and the identity first; or, if there are more than `limit`, a subgroup.

    A caller that is being watched already passes its `control`.
    """
    found = symmetry(game) if control is None else symmetry_with(Canoniser(control), game)
    if found.order <= limit:
        return elements(found.generators, limit)
    kept = [tuple(range(len(game.letters)))]
    for generator in found.generators[:MOST_TRIED]:
        if control is not None and control[STOP]:  # on a wide board the listings take seconds, and any subgroup will do
            break
        if len(elements([*kept, generator], limit + 1)) <= limit:
            kept.append(generator)
    return elements(kept, limit)
