"""Ways in which automorphisms of a game might show as rotations and reflections of its board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, gcd, sin, tau

import numpy as np

from wordconfig.board.game import Game
from wordconfig.board.subgroup import subgroup

LARGEST_GROUP = 2000
MOST_MOTIFS = 16
MIRROR = np.diag([-1.0, 1.0, 1.0])


@dataclass(frozen=True)
class Motif:
    """A group that acts on the letters by `permutations` and on homogeneous coordinates by `matrices`."""

    permutations: np.ndarray
    matrices: np.ndarray

    @property
    def order(self) -> int:
        return len(self.permutations)

    @property
    def mirrored(self) -> bool:
        return bool((np.linalg.det(self.matrices) < 0).any())

    def projector(self) -> np.ndarray:
        """The linear map that takes flattened coordinates to the nearest ones with this symmetry."""
        identity = np.eye(self.permutations.shape[1])
        pairs = zip(self.permutations, self.matrices, strict=True)
        return np.mean([np.kron(identity[:, image], matrix) for image, matrix in pairs], axis=0)

    def word_orbits(self, game: Game) -> np.ndarray:
        """For each word, the first word of its orbit."""
        place = {mask: number for number, mask in enumerate(game.masks)}
        images = self.permutations.tolist()
        return np.array(
            [min(place[sum(1 << image[game.index[x]] for x in word)] for image in images) for word in game.words]
        )


def motifs(game: Game) -> list[Motif]:
    """No symmetry first; then mirrors, rotations and dihedral groups, one for each way of moving the words."""
    group = subgroup(game, LARGEST_GROUP).astype(np.intp)
    distinct: dict[object, Motif] = {}
    for motif, kind in _candidates(game, group):
        distinct.setdefault((kind, *sorted(np.bincount(motif.word_orbits(game)))), motif)
    plain = Motif(group[:1], np.eye(3)[None])
    return [plain, *sorted(distinct.values(), key=lambda motif: motif.order)[:MOST_MOTIFS]]


def _candidates(game: Game, group: np.ndarray) -> Iterator[tuple[Motif, object]]:
    identity = group[0]
    involutions = [image for image in group[1:] if (image[image] == identity).all()]
    mirrors = np.array([image for image in involutions if _fits_on_a_line(game, image == identity)], np.intp)
    mirrors = mirrors.reshape(-1, len(identity))
    for mirror in _one_of_each_class(group, mirrors):
        yield Motif(np.array([identity, mirror]), np.array([np.eye(3), MIRROR])), mirror.tobytes()
    for turn in _one_of_each_class(group, group[1:]):
        powers = _powers(turn)
        order = len(powers)
        if (powers[1:] == identity).any(axis=0).sum() > 1:  # a rotation fixes its centre and nothing else
            continue
        reversing = mirrors[(mirrors[:, turn] == powers[-1][mirrors]).all(axis=1) & (mirrors != turn).any(axis=1)]
        for step in (step for step in range(1, order // 2 + 1) if gcd(step, order) == 1):
            matrices = np.array([_rotation(tau * step * power / order) for power in range(order)])
            yield Motif(powers, matrices), (turn.tobytes(), step)
            for mirror in reversing[:8]:
                dihedral = Motif(np.vstack([powers, powers[:, mirror]]), np.vstack([matrices, matrices @ MIRROR]))
                yield dihedral, (turn.tobytes(), step, "dihedral")


def _one_of_each_class(group: np.ndarray, members: Sequence[np.ndarray] | np.ndarray) -> Iterator[np.ndarray]:
    """Conjugate automorphisms give the same pictures with other labels."""
    seen: set[bytes] = set()
    inverses = np.argsort(group, axis=1)
    for member in members:
        if member.tobytes() not in seen:
            seen.update(row.tobytes() for row in np.take_along_axis(group, member[inverses], axis=1))
            yield member


def _fits_on_a_line(game: Game, chosen: np.ndarray) -> bool:
    mask = sum(1 << int(letter) for letter in np.flatnonzero(chosen))
    return mask.bit_count() <= 2 or any(mask & word == mask for word in game.masks)


def _powers(permutation: np.ndarray) -> np.ndarray:
    powers = [np.arange(len(permutation))]
    while (permutation[powers[-1]] != powers[0]).any():
        powers.append(permutation[powers[-1]])
    return np.array(powers)


def _rotation(angle: float) -> np.ndarray:
    return np.array([[cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0], [0, 0, 1]])
