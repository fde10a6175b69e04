"""The number of squares and of their classes."""

from collections.abc import Iterator
from math import factorial

import numpy as np

from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.tiles.squares import Census, count_squares
from wordconfig.running import Watch
from wordconfig.tiles.tileset import TileSet


def _lines(tiles: TileSet, faces: list[int]) -> Iterator[list[int]]:
    """Each set of tiles that has each of the faces once, in the order of the first face's partner."""
    if not faces:
        yield []
    for partner in faces[1:]:
        if (tile := tiles.between[faces[0], partner]) >= 0:
            for rest in _lines(tiles, [face for face in faces[1:] if face != partner]):
                yield [tile, *rest]


def count(tiles: TileSet, watch: Watch) -> tuple[int, int] | None:
    """Solutions and classes, or None if time ran out. The classes come from Burnside's lemma."""
    lines = np.array(list(_lines(tiles, list(range(len(tiles.letters))))))
    masks = (1 << lines).sum(axis=1)
    slots = np.concatenate([[0], np.cumsum(lines[1:, 0] != lines[:-1, 0])])
    by_mask = masks.argsort()
    moved = 1 << tiles.symmetries()
    images = by_mask[np.searchsorted(masks[by_mask], sum(moved[:, column] for column in lines.T))]
    table = np.ascontiguousarray(images, np.uint16)

    def share(job: int) -> Block | None:
        census = Block(Census)
        census["side"], census["lines"], census["order"] = tiles.side, len(lines), len(images)
        census.put(tiles=masks, slots=slots, least=images.min(axis=0), images=table, control=watch.control)
        return census if count_squares(census, job, watch.jobs) else None

    shares = [census for census in watch.run(share) if census]
    if len(shares) < watch.jobs:
        return None
    pairs, fixed = (sum(int(census[name]) for census in shares) for name in ("pairs", "fixed"))
    return pairs * factorial(tiles.side) ** 2, fixed // (2 * len(images))
