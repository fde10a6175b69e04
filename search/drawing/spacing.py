"""Making a correct board a readable one: letters well apart, clear of other words' lines, and not nearly collinear."""

import numpy as np

from wordconfig.drawing.sketches import Sketches, homogeneous
from wordconfig.running import Watch

LINE_ROOM, TRIPLE_ROOM = 0.6, 0.1
"""The room wanted between a letter and another word's line, and across any triple, if two letters want 1."""
POWER = 6
"""How much the tightest spots outweigh the rest."""
TINY = 1e-12


def ends(sketches: Sketches, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two outermost letters of each word."""
    contains = sketches.incidence.contains

    def farthest(origins: np.ndarray) -> np.ndarray:
        gaps = np.abs(points[:, None, :] - np.take_along_axis(points, origins, axis=1)[..., None])
        return np.where(contains, gaps, -1).argmax(axis=2)

    start = farthest(np.broadcast_to(contains.argmax(axis=1), sketches.straight.shape))
    return start, farthest(start)


def crowding(sketches: Sketches, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The logarithm of the board's radius over its least clearance, both softened, and the gradient of that."""
    attempts = np.arange(len(points))[:, None]
    gaps = points[:, :, None] - points[:, None, :]
    squares = np.abs(gaps) ** 2 + TINY
    terms = np.where(np.eye(points.shape[1], dtype=bool), 0, squares ** -(POWER // 2))
    total, push = terms.sum(axis=(1, 2)) / 2, (terms * gaps / squares).sum(axis=2)

    start, end = ends(sketches, points)
    line = (points[attempts, end] - points[attempts, start])[..., None]
    gaps = points[:, None, :] - points[attempts, start][..., None]
    along = np.clip((gaps * line.conj()).real / (np.abs(line) ** 2 + TINY), 0, 1)
    gaps = gaps - along * line
    squares = np.abs(gaps) ** 2 + TINY
    terms = (LINE_ROOM**2 / squares) ** (POWER // 2) * (sketches.straight[..., None] & ~sketches.incidence.contains)
    forces = terms * gaps / squares
    total, push = total + terms.sum(axis=(1, 2)), push + forces.sum(axis=1)
    np.add.at(push, (attempts, start), -(forces * (1 - along)).sum(axis=2))
    np.add.at(push, (attempts, end), -(forces * along).sum(axis=2))

    corners = points[:, sketches.incidence.triples]
    sides = np.roll(corners, 1, axis=2) - np.roll(corners, -1, axis=2)
    areas = (sides[..., 0].conj() * sides[..., 1]).imag
    areas = np.where(np.abs(areas) > TINY, areas, TINY)
    offsets = corners - corners.mean(axis=2, keepdims=True)
    lengths = 2 * (np.abs(offsets) ** 2).sum(axis=2) + TINY  # about the square of the longest side
    terms = (TRIPLE_ROOM**2 * lengths / areas**2) ** (POWER // 2) * ~sketches.collinear
    forces = terms[..., None] * (1j * sides / areas[..., None] - 2 * offsets / lengths[..., None])
    total = total + terms.sum(axis=1) + TINY
    np.add.at(push, (attempts[..., None], sketches.incidence.triples), forces)

    reach = np.abs(points) ** POWER
    size = (reach * np.abs(points) ** 2).sum(axis=1) + TINY
    return np.log(total) / POWER + np.log(size) / (POWER + 2), reach * points / size[:, None] - push / total[:, None]


def flattened(sketches: Sketches, charts: np.ndarray) -> Sketches:
    """Seen through one projective map each, then centred and stretched to be as wide as high."""
    vectors = sketches.vectors @ charts
    plane = vectors[..., :2] / np.where(np.abs(vectors[..., 2:]) > TINY, vectors[..., 2:], TINY)
    plane -= plane.mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(plane.transpose(0, 2, 1) @ plane / plane.shape[1])
    variances = np.maximum(variances, TINY * variances[:, 1:] + TINY)
    plane = plane @ (axes / np.sqrt(3 * variances)[:, None]) @ axes.transpose(0, 2, 1)
    return sketches.at(plane[..., 0] + 1j * plane[..., 1])


def relaxed(sketches: Sketches, steps: int, watch: Watch) -> Sketches:
    """Slide the letters to lessen the crowding, by gradient descent among boards whose words stay straight."""
    points = sketches.points
    value, slope = crowding(sketches, points)
    rate, momentum = np.full((len(points), 1), 0.02), np.zeros_like(points)
    for _ in range(steps):
        watch.check()
        motion = homogeneous(0.7 * momentum - rate * slope / (1 + np.abs(slope).max(axis=1, keepdims=True)), 0)
        vectors = homogeneous(points)
        vectors = sketches.symmetrical(vectors + motion + sketches.correction(vectors, True, motion))
        for _ in range(2):
            vectors += sketches.correction(vectors, flat=True)
        trial = vectors[..., 0] + 1j * vectors[..., 1]
        trial_value, trial_slope = crowding(sketches, trial)
        better = (trial_value < value)[:, None]
        momentum, rate = (trial - points) * better, np.minimum(rate * np.where(better, 1.25, 0.4), 0.2)
        points, slope = np.where(better, trial, points), np.where(better, trial_slope, slope)
        value = np.minimum(value, trial_value)
    vectors = homogeneous(points / np.abs(points).max(axis=1, keepdims=True))
    for _ in range(5):
        vectors += sketches.correction(vectors, flat=True)
    return sketches.at(vectors[..., 0] + 1j * vectors[..., 1])
