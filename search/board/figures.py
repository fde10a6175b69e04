"""Boards from geometry: orchards, and the skeletons of regular polytopes."""

from itertools import combinations

from wordconfig.board.game import Game, check_size, default_letters, from_places
from wordconfig.errors import InputError

MAX_DIMENSION = 12


def orchard(trees: int) -> Game:
    """As many straight rows of three as so many trees allow (Burr, Grünbaum and Sloane, 1974).

    A real cubic curve holds a cyclic group of any order, in which three points are in line when they sum to 0.
    For 7 and 11 trees, one more row comes from leaving the last tree off the curve, where tangents meet: the
    tangent at a holds only a and -2a. A point can be put on two of them, and a suitable curve makes four concur.
    """
    if not 7 <= trees <= 12:
        raise InputError(f"an orchard has from 7 to 12 trees, not {trees}")
    touching = {7: (1, -1), 11: (1, -1, 3, -3)}.get(trees, ())
    order = trees - bool(touching)
    rows = [row for row in combinations(range(order), 3) if sum(row) % order == 0]
    return from_places(default_letters(trees), rows + [(a % order, -2 * a % order, order) for a in touching])


def polytope(*symbol: int) -> Game:
    """The vertices and polygonal faces of the regular polytope with a Schläfli symbol, by Wythoff's construction.

    Neighbouring mirrors meet at π/p for each p of the symbol, and the rest at right angles. The vertices are the
    images of a point that lies on every mirror but the first. Its images in the first two make one face.
    """
    import numpy as np

    dimension = len(symbol) + 1
    if not 3 <= dimension <= MAX_DIMENSION or min(symbol) < 3:
        raise InputError(f"a Schläfli symbol has from 2 to {MAX_DIMENSION - 1} numbers, each at least 3")
    cosines = np.cos(np.pi / np.array(symbol, float))
    gram = np.eye(dimension) - np.diag(cosines, 1) - np.diag(cosines, -1)
    if np.linalg.eigvalsh(gram)[0] < 1e-9:
        raise InputError("no finite regular polytope has this Schläfli symbol")
    # A point is known by its distances from the mirrors.
    points = [np.eye(dimension)[0]]
    number = {tuple(points[0]): 0}
    reflections: list[list[int]] = [[] for _ in range(dimension)]
    for point in points:
        check_size(len(points))
        for mirror, reflection in enumerate(reflections):
            image = point - 2 * point[mirror] * gram[mirror]
            reflection.append(number.setdefault(tuple(image.round(6)), len(points)))
            if reflection[-1] == len(points):
                points.append(image)
    corners = [0]
    while len(corners) < symbol[0]:
        corners.append(reflections[0][reflections[1][corners[-1]]])
    faces, seen = [corners], {frozenset(corners)}
    for face in faces:
        check_size(0, len(faces))
        for reflection in reflections:
            if (turned := frozenset(map(reflection.__getitem__, face))) not in seen:
                seen.add(turned)
                faces.append([reflection[corner] for corner in face])
    return from_places(default_letters(len(points)), faces)
