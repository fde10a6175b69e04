"""The search for a board on which the words are lines: all of them straight, or else as many as can be found."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from wordconfig.board.game import Game
from wordconfig.drawing.curves import Obstacles, circle, curve, distances, segment, trace
from wordconfig.drawing.motifs import Motif, motifs
from wordconfig.drawing.sketches import Incidence, Sketches, homogeneous
from wordconfig.drawing.spacing import crowding, ends, flattened, relaxed
from wordconfig.running import Watch

EFFORT = 600_000
"""Attempts in a round, times the cube of the number of letters."""
ROUNDS, ENOUGH = 6, 150
NEWTON_STEPS = 30
SYMMETRY_BONUS = 0.4
"""The crowding that is forgiven for each doubling of a board's symmetry."""


@dataclass(frozen=True)
class LineBoard:
    points: np.ndarray
    """The letters, as complex numbers within the unit circle."""
    strokes: list[np.ndarray]
    curved: list[bool]

    def clearance(self, game: Game) -> float:
        """The radius of the largest discs round the letters that meet neither each other nor other words."""
        room = min((abs(a - b) / 2 for a, b in combinations(self.points, 2)), default=1.0)
        for word, stroke in zip(game.words, self.strokes, strict=True):
            others = np.delete(self.points, [game.index[letter] for letter in word])
            path = trace(stroke)
            room = distances(others[:, None], path[:-1], path[1:]).min(initial=room)
        return float(room)


class LineSearch:
    """Its searches raise TimeoutError when `watch` expires."""

    def __init__(self, game: Game, seed: int, watch: Watch | None = None) -> None:
        self.game = game
        self.watch = watch or Watch("Seeking a board")
        self.rng = np.random.default_rng(seed)
        self.incidence = Incidence(game)
        self.motifs = motifs(game)
        self.projectors = np.array([motif.projector() for motif in self.motifs])
        self.orbits = np.array([motif.word_orbits(game) for motif in self.motifs])
        self.bonus = SYMMETRY_BONUS * np.log2([motif.order for motif in self.motifs])
        self.attempts = int(np.clip(EFFORT // len(game.letters) ** 3, 24, 600))
        shared = self.incidence.contains.astype(int) @ self.incidence.contains.T
        self.clashes = np.triu(shared > 1, 1)
        """Two words with two letters in common would have to share one line."""

    def through(self, points: np.ndarray) -> LineBoard | None:
        """The straight board with the letters at these points, if it is one."""
        points = points - points.mean()
        points = points / (np.abs(points).max() or 1)
        straight = np.ones((1, len(self.game.words)), bool)
        sketch = Sketches(self.incidence, homogeneous(points[None]), straight, np.zeros(1, int), self.projectors)
        strokes = list(map(segment, *(points[end[0]] for end in ends(sketch, points[None]))))
        return LineBoard(points, strokes, [False] * len(strokes)) if sketch.faithful()[0] else None

    def board(self, curved: int) -> LineBoard | None:
        """The best board found with at most that many words curved."""
        found = self._realised(curved)
        if not len(found):
            return None
        sketches = self._best(self._charted(found), self.attempts // 8 + 4)
        sketches = self._best(relaxed(sketches, 25, self.watch), self.attempts // 25 + 3)
        sketches = relaxed(sketches, 100, self.watch)
        sketches = sketches[sketches.faithful()]
        if not len(sketches):
            return None
        sketches = self._best(sketches, max(2, 12 // (curved + 1)))
        drawn = [self._drawn(sketches[np.array([number])]) for number in range(len(sketches))]
        return min(drawn, key=lambda scored: scored[1])[0]

    def fewest_curves(self) -> LineBoard | None:
        """Allow more and more curved words, until a board is found."""
        return next(filter(None, map(self.board, _ladder(len(self.game.words)))), None)

    def _realised(self, curved: int) -> Sketches:
        """Faithful figures in the projective plane, from random starts."""
        rounds = [self._starts(curved)[np.array([], np.intp)]]
        for number in range(ROUNDS):
            self.watch.check()
            sketches = self._starts(curved)
            if len(sketches):
                sketches = sketches.straightened(NEWTON_STEPS)
                rounds.append(sketches[sketches.faithful()])
            count = sum(map(len, rounds))
            if count >= ENOUGH or (curved and number and not count):
                break
        vectors, straight, motif = (
            np.concatenate([getattr(found, name) for found in rounds]) for name in ("vectors", "straight", "motif")
        )
        return Sketches(self.incidence, vectors, straight, motif, self.projectors)

    def _starts(self, curved: int) -> Sketches:
        """Half have no symmetry. Each gives up on whole orbits of words, chosen at random."""
        motif = self.rng.integers(len(self.motifs), size=self.attempts) * (np.arange(self.attempts) % 2)
        ranks = np.take_along_axis(self.rng.random(self.orbits[motif].shape), self.orbits[motif], axis=1)
        straight = ranks >= np.sort(np.pad(ranks, ((0, 0), (0, 1)), constant_values=1), axis=1)[:, [curved]]
        straight |= self.incidence.contains.sum(axis=1) < 3
        vectors = self.rng.normal(size=(self.attempts, self.incidence.letters, 3))
        sketches = Sketches(self.incidence, vectors, straight, motif, self.projectors)
        return sketches[~((straight @ self.clashes) & straight).any(axis=1)]

    def _charted(self, found: Sketches) -> Sketches:
        """Views of the figures with the horizon in many places, as far as their symmetry allows."""
        picks = []
        kinds = np.unique(found.motif)
        for kind in kinds:
            members = np.flatnonzero(found.motif == kind)
            picks.append(self.rng.choice(members, 4 * self.attempts // len(kinds)))
        views = found[np.concatenate(picks)]
        horizons = self.rng.normal(size=(len(views), 3))
        means = np.array([motif.matrices.mean(axis=0) for motif in self.motifs])
        charts = np.tile(np.eye(3), (len(views), 1, 1))
        charts[:, :, 2] = (means[views.motif] @ horizons[..., None])[..., 0]
        return flattened(views, charts)

    def _best(self, sketches: Sketches, count: int) -> Sketches:
        """The least crowded, without repeats. The symmetries take turns, as some gain more from relaxing."""
        values = crowding(sketches, sketches.points)[0] - self.bonus[sketches.motif]
        values, places = np.unique(values.round(2), return_index=True)
        motif = sketches.motif[places]
        turn = np.cumsum(motif[:, None] == np.arange(len(self.motifs)), axis=0)[np.arange(len(motif)), motif]
        return sketches[places[np.argsort(values + np.log(turn))[:count]]]

    def _drawn(self, sketch: Sketches) -> tuple[LineBoard, float]:
        """One attempt with its strokes, and how bad it looks."""
        motif = self.motifs[sketch.motif[0]]
        starts, stops = (end[0] for end in ends(sketch, sketch.points))
        lines = sketch.straight[0]
        points = _upright(sketch.points[0], starts[lines], stops[lines], motif)
        badness = float(crowding(sketch, sketch.points)[0][0] - self.bonus[sketch.motif[0]])
        badness += 0.3 * float(np.log(np.abs(points[stops] - points[starts]).sum() + 1))  # long lines cross more
        strokes = [segment(points[start], points[stop]) for start, stop in zip(starts, stops, strict=True)]
        room = 0.6 * min((abs(a - b) for a, b in combinations(points, 2)), default=1)
        for number in np.flatnonzero(~lines):
            self.watch.check()
            word = self.incidence.words[number]
            letters = points[word]
            mirrored = motif.mirrored and np.abs(letters[:, None] + letters.conj()).min(axis=1).max() < 1e-6
            obstacles = Obstacles(np.delete(points, word), room, points[np.c_[starts, stops][lines]], mirrored)
            if len(word) == 3 and np.ptp(np.abs(letters)) < 1e-9 and motif.order % 3 == 0:
                strokes[number], cost = circle(letters, obstacles)
            else:
                strokes[number], cost = curve(letters, obstacles, self.rng)
            badness += float(np.log1p(cost)) / (~lines).sum()
        return LineBoard(points, strokes, (~lines).tolist()), badness


def _ladder(words: int) -> Iterator[int]:
    curved = 1
    while curved < words:
        yield curved
        curved += 1 + curved // 4
    yield words


def _upright(points: np.ndarray, starts: np.ndarray, stops: np.ndarray, motif: Motif) -> np.ndarray:
    """Turned to stand on its longest outer line. A mirror stays vertical."""
    lines = points[stops] - points[starts]
    lines = lines[np.abs(lines) > 0]
    headings = np.array([1.0 + 0j]) if motif.mirrored or not len(lines) else lines.conj() / np.abs(lines)
    turned = points * np.concatenate([headings, -headings])[:, None]
    grounded = turned.imag < turned.imag.min(axis=1, keepdims=True) + 1e-9
    base = np.where(grounded, turned.real, -2).max(axis=1) - np.where(grounded, turned.real, 2).min(axis=1)
    return turned[np.argmax(base - 0.1 * np.ptp(turned.imag, axis=1) - 0.1 * turned.imag.min(axis=1))]
