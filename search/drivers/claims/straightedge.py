"""Proving that words of three letters cannot lie on straight lines.

On a board, four letters with no three in a word can be moved by a projective map to any four such points. A fifth,
on a line through two of those, has one free number t. If lines then fix every other letter, each word that is
left over gives an equation in t. One with no real root shows that there is no board.
"""

from collections.abc import Iterator
from itertools import combinations, permutations

from numpy.polynomial import Polynomial

Vector = tuple[Polynomial, ...]
"""A point or a line, in homogeneous coordinates."""
FRAME = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)]


def _cross(a: Vector, b: Vector) -> Vector:
    """The line through two points, or the point on two lines."""
    return tuple(a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1)))


def _equations(words: list[set[str]], frame: tuple[str, ...], fifth: str) -> Iterator[Polynomial]:
    points = {letter: tuple(Polynomial([x]) for x in point) for letter, point in zip(frame, FRAME, strict=True)}
    points[fifth] = Polynomial([1]), Polynomial([0, 1]), Polynomial([0])
    letters = sorted(set().union(*words))
    for letter in letters * len(letters):
        pairs = [sorted(word - {letter}) for word in words if word - points.keys() == {letter}]
        if len(pairs) > 1:
            points[letter] = _cross(*(_cross(points[a], points[b]) for a, b in pairs[:2]))
    for a, b, c in (sorted(word) for word in words if word <= points.keys()):
        yield sum((x * y for x, y in zip(_cross(points[a], points[b]), points[c], strict=True)), Polynomial([0])).trim()


def impossible_equation(spelled: list[str]) -> list[int] | None:
    """The coefficients of a quadratic that every board must satisfy and no real number does, if one turns up."""
    words = [set(word) for word in spelled if len(word) == 3]
    letters = set().union(*words)
    for word in words:
        for *base, fifth in permutations(sorted(word)):
            for others in combinations(sorted(letters - word), 2):
                frame = (*base, *others)
                if any(each <= set(frame) for each in words):
                    continue
                for equation in _equations(words, frame, fifth):
                    if equation.degree() == 2 and equation.coef[1] ** 2 < 4 * equation.coef[0] * equation.coef[2]:
                        return [int(coefficient) for coefficient in reversed(equation.coef)]
    return None
