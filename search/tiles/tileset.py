"""The tiles of a hypercube.

A cube of dimension d has 2d faces in d opposite pairs. Each face is a letter, and each two faces that meet are
a tile. Faces are numbered so that 2k is opposite 2k + 1. The grid's side is 2d - 2, the number of tiles a letter.
"""

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations, product

import numpy as np

from wordconfig.board.case import upper
from wordconfig.errors import InputError

MAORIS = "AI AS IO IS MA MR MS OM OR RA RI SO"
MAX_DIMENSION = 13
Tiles = str | Sequence[str]
"""Names in a list, or in one string with anything but letters and digits between them."""


@dataclass(frozen=True)
class TileSet:
    letters: str
    """One for each face."""
    names: tuple[str, ...]
    """How each tile is written. A tile's place here is its number."""

    @property
    def dimension(self) -> int:
        return len(self.letters) // 2

    @property
    def side(self) -> int:
        return len(self.letters) - 2

    @cached_property
    def faces(self) -> list[tuple[int, int]]:
        return [(self.letters.index(name[0]), self.letters.index(name[1])) for name in self.names]

    @cached_property
    def between(self) -> np.ndarray:
        """The tile between two faces; -1 where there is none."""
        table = np.full((len(self.letters),) * 2, -1)
        for tile, (one, other) in enumerate(self.faces):
            table[one, other] = table[other, one] = tile
        return table

    def number(self, name: str) -> int:
        """The tile so named, with its letters in either order."""
        for written in (name, name[::-1]):
            if written in self.names:
                return self.names.index(written)
        raise InputError(f"there is no tile {name}; the tiles are {' '.join(self.names)}")

    def relabelled(self, relabellings: np.ndarray) -> np.ndarray:
        """Permutations of the faces, one a row, as permutations of the tiles."""
        one, other = np.transpose(self.faces)
        return self.between[relabellings[..., one], relabellings[..., other]]

    def symmetries(self) -> np.ndarray:
        """Every permutation of the tiles that comes of relabelling: shuffle the opposite pairs, and flip any."""
        shuffles = np.array(list(permutations(range(self.dimension))))[:, None, :, None]
        flips = np.array(list(product([(0, 1), (1, 0)], repeat=self.dimension)))
        return self.relabelled((2 * shuffles + flips).reshape(-1, len(self.letters)))

    def sharing(self) -> np.ndarray:
        """For each two tiles, whether they have a letter in common."""
        return np.array([[bool({*one} & {*other}) for other in self.names] for one in self.names])

    def require_at_most(self, dimension: int, task: str) -> None:
        if self.dimension > dimension:
            raise InputError(f"{task} goes up to dimension {dimension}, not {self.dimension}")


def names_in(tiles: Tiles) -> list[str]:
    text = tiles if isinstance(tiles, str) else " ".join(map(str, tiles))
    return re.findall(r"[^\W_]+", upper(text))


def tile_set(dimension: int | None = None, tiles: Tiles | None = None) -> TileSet:
    """The tiles given, or else MAORIS in dimension 3 and the first letters of the alphabet in any other."""
    if dimension is not None and not 2 <= dimension <= MAX_DIMENSION:
        raise InputError(f"the dimension must be from 2 to {MAX_DIMENSION}, not {dimension}")
    if tiles is None and dimension not in (None, 3):
        letters = string.ascii_uppercase[: 2 * dimension]
        pairs = combinations(range(len(letters)), 2)
        return TileSet(letters, tuple(letters[one] + letters[other] for one, other in pairs if one ^ other != 1))
    names = names_in(MAORIS if tiles is None else tiles)
    found = TileSet(_faces(names), tuple(names))
    if dimension not in (None, found.dimension):
        raise InputError(f"the tiles given are of dimension {found.dimension}, not {dimension}")
    return found


def _faces(names: list[str]) -> str:
    """The letters in opposite pairs, if the tiles are those of a hypercube."""
    for name in names:
        if len(name) != 2 or name[0] == name[1]:
            raise InputError(f"a tile has two different letters, and {name} has not")
    pairs = Counter(map(frozenset, names))
    if repeated := [name for name in names if pairs[frozenset(name)] > 1]:
        raise InputError(f"the tile {repeated[0]} is given twice")
    letters = sorted(set("".join(names)))
    if not 4 <= len(letters) <= 2 * MAX_DIMENSION:
        raise InputError(f"a set of tiles has from 4 to {2 * MAX_DIMENSION} letters, not {len(letters)}")
    faces = ""
    for letter in letters:
        missed = [other for other in letters if other != letter and frozenset(letter + other) not in pairs]
        if len(missed) != 1:
            raise InputError(
                "each letter must share a tile with every other letter but one, "
                f"and {letter} misses {' and '.join(missed) or 'none'}"
            )
        if letter not in faces:
            faces += letter + missed[0]
    return faces
