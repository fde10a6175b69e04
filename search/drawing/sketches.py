"""Many attempts at one board, straightened side by side.

A letter is a vector of homogeneous coordinates, and three letters are collinear when their determinant is zero.
Newton's method drives the determinants within each straight word to zero. Working in the projective plane lets a
letter pass through infinity, which rescues many starts that would collapse in the ordinary plane.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from wordconfig.board.game import Game

EXACT = 1e-13
"""The largest determinant that counts as zero, for coordinates of about 1."""
DISTINCT = 1e-4
"""The smallest that counts as not zero. The gap keeps a nearly collapsed figure from passing as a solution."""


class Incidence:
    """A game as the index arrays that the search reads."""

    def __init__(self, game: Game) -> None:
        self.letters = len(game.letters)
        self.words = [[game.index[letter] for letter in word] for word in game.words]
        self.contains = np.array([[letter in word for letter in range(self.letters)] for word in self.words])
        runs = [(*word[i : i + 3], number) for number, word in enumerate(self.words) for i in range(len(word) - 2)]
        self.runs, self.word_of_run = np.hsplit(np.array(runs, np.intp).reshape(-1, 4), [3])
        """Triples of consecutive letters in words: one equation each."""
        self.pairs = np.array(list(combinations(range(self.letters), 2)), np.intp).reshape(-1, 2)
        self.triples = np.array(list(combinations(range(self.letters), 3)), np.intp).reshape(-1, 3)
        self.contains_triple = self.contains[:, self.triples].all(axis=2).astype(np.float32)


@dataclass(frozen=True)
class Sketches:
    """The first axis of each array runs over the attempts."""

    incidence: Incidence
    vectors: np.ndarray
    """Homogeneous coordinates: attempt, letter, 3."""
    straight: np.ndarray
    """Which words are to be straight."""
    motif: np.ndarray
    """Which symmetry is to be kept: an index into `projectors`."""
    projectors: np.ndarray

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, chosen: np.ndarray) -> "Sketches":
        return replace(self, vectors=self.vectors[chosen], straight=self.straight[chosen], motif=self.motif[chosen])

    @property
    def points(self) -> np.ndarray:
        """The letters in the ordinary plane, as complex numbers."""
        return (self.vectors[..., 0] + 1j * self.vectors[..., 1]) / self.vectors[..., 2]

    def at(self, points: np.ndarray) -> "Sketches":
        return replace(self, vectors=homogeneous(points))

    @cached_property
    def collinear(self) -> np.ndarray:
        """Which triples of letters lie in a straight word."""
        return self.straight.astype(np.float32) @ self.incidence.contains_triple > 0

    @cached_property
    def _projector(self) -> np.ndarray:
        return self.projectors[self.motif]

    def symmetrical(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors.reshape(len(self), 1, -1) @ self._projector).reshape(vectors.shape)

    def correction(self, vectors: np.ndarray, flat: bool, motion: np.ndarray | None = None) -> np.ndarray:
        """The shortest step that, to first order, straightens the words or else undoes how `motion` bends them.

        A `flat` step leaves the third coordinate alone.
        """
        runs = self.incidence.runs
        corners = vectors[:, runs]
        slopes = np.cross(np.roll(corners, -1, axis=2), np.roll(corners, 1, axis=2))
        slopes *= self.straight[:, self.incidence.word_of_run, None]
        errors = (slopes[:, :, 0] * corners[:, :, 0]).sum(axis=2)[..., None]
        if flat:
            slopes[..., 2] = 0
        by_letter = np.zeros((len(self), len(runs), self.incidence.letters, 3))
        by_letter[:, np.arange(len(runs))[:, None], runs] = slopes
        jacobian = by_letter.reshape(len(self), len(runs), 3 * self.incidence.letters)
        # Levenberg-Marquardt damping: theorems such as Pappus's make the equations dependent.
        damping = 1e-11 + 0.1 * (errors**2).sum(axis=1, keepdims=True)
        if motion is not None:
            errors = jacobian @ motion.reshape(len(self), -1, 1)
        transposed = jacobian.transpose(0, 2, 1)
        weights = np.linalg.solve(jacobian @ transposed + damping * np.eye(len(runs)), errors)
        return -(transposed @ weights).reshape(vectors.shape)

    def straightened(self, steps: int) -> "Sketches":
        vectors = self.vectors
        for _ in range(steps):
            vectors = _scatter_over_sphere(self.symmetrical(vectors))
            vectors = vectors + self.correction(vectors, flat=False)
        return replace(self, vectors=vectors)

    def faithful(self) -> np.ndarray:
        """In which attempts are three letters collinear exactly when they lie in a straight word?"""
        a, b, c = self.incidence.triples.T
        crosses = np.cross(self.vectors[:, :, None], self.vectors[:, None, :])
        areas = np.abs(np.einsum("ktx,ktx->kt", crosses[:, a, b], self.vectors[:, c]))
        a, b = self.incidence.pairs.T
        apart = (np.abs(crosses[:, a, b]).max(axis=2) > DISTINCT).all(axis=1)
        return apart & np.where(self.collinear, areas < EXACT, areas > DISTINCT).all(axis=1)


def homogeneous(points: np.ndarray, weight: float = 1.0) -> np.ndarray:
    return np.stack([points.real, points.imag, np.full(points.shape, weight)], axis=-1)


def _scatter_over_sphere(vectors: np.ndarray) -> np.ndarray:
    """A projective map towards even spread. It keeps collinearity, and works against a collapse onto one line."""
    vectors = vectors / (np.linalg.norm(vectors, axis=2, keepdims=True) + 1e-300)
    moments = vectors.transpose(0, 2, 1) @ vectors * (3 / vectors.shape[1])
    return vectors @ (1.4 * np.eye(3) - 0.4 * moments)
