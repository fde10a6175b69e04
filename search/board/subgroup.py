"""A group of automorphisms that is small enough to list."""

import numpy as np

from wordconfig.board.canoniser import Canoniser
from wordconfig.board.game import Game
from wordconfig.board.symmetry import elements, symmetry, symmetry_with

MOST_TRIED = 24
"""Generators. A board with many interchangeable letters has hundreds, and each costs a listing of the group."""


def subgroup(game: Game, limit: int, control: np.ndarray | None = None) -> np.ndarray:
    """All automorphisms, one a row and the identity first; or, if there are more than `limit`, a subgroup.

    A caller that is being watched already passes its `control`.
    """
    found = symmetry(game) if control is None else symmetry_with(Canoniser(control), game)
    if found.order <= limit:
        return elements(found.generators, limit)
    group = np.arange(len(game.letters), dtype=np.uint16).reshape(1, -1)
    kept: list[np.ndarray] = []
    for generator in np.array(found.generators[:MOST_TRIED], np.uint16):
        if (larger := _generated(group, [*kept, generator], limit)) is not None:
            group = larger
            kept.append(generator)
    return group


def _generated(group: np.ndarray, generators: list[np.ndarray], limit: int) -> np.ndarray | None:
    """The group that some generators make, a whole coset of a known subgroup at a time (Dimino). None if too large."""
    cosets, seen = [group], set(map(bytes, group))
    for coset in cosets:
        for generator in generators:
            if bytes(generator[coset[0]]) not in seen:
                if len(seen) + len(group) > limit:
                    return None
                cosets.append(generator[coset])
                seen.update(map(bytes, cosets[-1]))
    return np.concatenate(cosets)
