"""A smooth stroke through the letters of a word that cannot be straight, keeping clear of the rest of the board.

Every stroke is an array of cubic Béziers, each a row of four complex control points.
"""

from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

TRIES = 40
STRAYS = (0.7, 0.4, 0.25, 0.15, 0.08, 0.04)
"""How far each generation of strokes strays from the best of the last."""
_T = np.linspace(0, 1, 13)[:, None]
_BERNSTEIN = np.array([1, 3, 3, 1]) * _T ** np.arange(4) * (1 - _T) ** np.arange(3, -1, -1)


@dataclass(frozen=True)
class Obstacles:
    letters: np.ndarray
    room: float
    """How far from those letters to stay."""
    lines: np.ndarray
    """The two ends of each straight word. A curve may cross one, but should not run along it."""
    mirrored: bool
    """Should the curve be its own image in the vertical axis?"""

    def costs(self, strokes: np.ndarray) -> np.ndarray:
        """Length, sharp bends, straying from the board, hugging a line, and above all brushing a letter."""
        path = trace(strokes)
        steps = np.diff(path)
        lengths, middles = np.abs(steps) + 1e-9, path[:, :-1] + steps / 2
        bending = (np.angle(steps[:, 1:] * steps[:, :-1].conj()) ** 2 / lengths[:, 1:]).sum(axis=1)
        stray = np.maximum(np.abs(path).max(axis=1) - 1, 0)
        nearest = distances(self.letters, path[:, :-1, None], path[:, 1:, None]).min(axis=1) + 1e-9
        starts, stops = self.lines.T
        beside = np.exp(-((3 * distances(middles[..., None], starts, stops) / self.room) ** 2))
        parallel = np.cos(np.angle(steps[..., None] * (stops - starts).conj())) ** 16
        hugging = ((beside * parallel).sum(axis=2) * lengths).sum(axis=1)
        brushing = ((self.room / nearest) ** 6).sum(axis=1)
        lopsided = 2 * np.abs(path + path[:, ::-1].conj()).mean(axis=1) * self.mirrored
        return 0.1 * lengths.sum(axis=1) + 0.02 * bending + stray + hugging + 0.1 * brushing + lopsided


def distances(points: np.ndarray, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """From points to segments, by broadcasting."""
    gaps, lines = points - starts, stops - starts
    return np.abs(gaps - lines * np.clip((gaps * lines.conj()).real / (np.abs(lines) ** 2 + 1e-18), 0, 1))


def segment(start: complex, end: complex) -> np.ndarray:
    return np.linspace(start, end, 4)[None]


def trace(strokes: np.ndarray) -> np.ndarray:
    """Points along a stroke, or along each of several."""
    inner = (strokes @ _BERNSTEIN[1:].T).reshape(*strokes.shape[:-2], -1)
    return np.concatenate([strokes[..., :1, 0], inner], axis=-1)


def curve(letters: np.ndarray, obstacles: Obstacles, rng: np.random.Generator) -> tuple[np.ndarray, float]:
    """The best stroke found through `letters`, and its cost. A circular arc is preferred."""
    found = [_spline(tour, obstacles, rng) for tour in _tours(letters)]
    if len(letters) == 3:
        arcs = np.array([_arc(np.roll(letters, shift)) for shift in range(3)])
        found += zip(arcs, obstacles.costs(arcs) - 0.2, strict=True)
    return min(found, key=lambda scored: scored[1])


def circle(letters: np.ndarray, obstacles: Obstacles) -> tuple[np.ndarray, float]:
    """The whole circle through three letters, which unlike an arc looks the same after a third of a turn."""
    stroke = np.concatenate([_arc(letters), _arc(np.roll(letters, 1))[:2]])
    return stroke, float(replace(obstacles, mirrored=False).costs(stroke[None])[0]) / 2


def _arc(letters: np.ndarray) -> np.ndarray:
    """The circular arc through three points in order."""
    a, b, c = letters
    ratio = (c - a) / (b - a)
    centre = a + (b - a) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    sense = np.sign(ratio.imag)
    sweeps = sense * (sense * np.angle((letters[1:] - centre) / (letters[:-1] - centre)) % (2 * np.pi))
    halves = np.repeat(sweeps / 2, 2)
    radii = (a - centre) * np.exp(1j * np.concatenate([[0], np.cumsum(halves)]))
    handle = 4j / 3 * np.tan(halves / 4)
    return centre + np.stack([radii[:-1], radii[:-1] * (1 + handle), radii[1:] * (1 - handle), radii[1:]], axis=1)


def _tours(letters: np.ndarray) -> np.ndarray:
    """Short orders in which to visit the letters."""
    if len(letters) <= 5:
        tours = letters[np.array([order for order in permutations(range(len(letters))) if order[0] < order[-1]])]
    else:
        sweeps = (letters * np.exp(1j * np.linspace(0, np.pi, 8, endpoint=False))[:, None]).real
        tours = letters[np.argsort([np.angle(letters), *sweeps], axis=1)]
    return tours[np.argsort(np.abs(np.diff(tours)).sum(axis=1))[: 3 if len(letters) == 3 else 2]]


def _spline(tour: np.ndarray, obstacles: Obstacles, rng: np.random.Generator) -> tuple[np.ndarray, float]:
    """Evolve the tangent at each letter, held as the logarithm of its length and heading."""
    chords = np.diff(tour)
    headings = np.pad(chords / np.abs(chords), 1)
    best = np.log(0.38) + 1j * np.angle(headings[1:] + headings[:-1])
    for stray in STRAYS:
        changes = stray * (0.5 * rng.normal(size=(TRIES, len(tour))) + 1j * rng.normal(size=(TRIES, len(tour))))
        changes[0] = 0
        tangents = np.exp(best + changes)
        leaving, arriving = np.abs(chords) * tangents[:, :-1], np.abs(chords) * tangents[:, 1:]
        strokes = np.stack(np.broadcast_arrays(tour[:-1], tour[:-1] + leaving, tour[1:] - arriving, tour[1:]), axis=2)
        costs = obstacles.costs(strokes)
        best = best + changes[costs.argmin()]
    return strokes[costs.argmin()], float(costs.min())
