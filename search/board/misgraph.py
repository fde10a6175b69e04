"""The misgraph: the pairs of letters that share no word."""

import re
from collections.abc import Iterable
from itertools import combinations, product

from wordconfig.board.game import Game, places, quoted
from wordconfig.errors import InputError

Edge = tuple[int, int]
PART = re.compile(
    r"(?:(?P<copies>\d{1,4})?[X*×]?(?P<kind>K|C|P|PRISM|M[OÖ]BIUS(?:LADDER)?|PETERSEN)_?)?"
    r"(?P<size>\d{1,4})?(?:,(?P<other>\d{1,4}))?"
)


def missed(game: Game) -> list[int]:
    """For each letter, the set of letters that it shares no word with."""
    met = [1 << letter for letter in range(len(game.letters))]
    for mask in game.masks:
        for letter in places(mask):
            met[letter] |= mask
    return [~others & (1 << len(met)) - 1 for others in met]


def misgraph(game: Game) -> tuple[tuple[str, str], ...]:
    """The edges, as pairs of letters."""
    letters = game.letters
    return tuple((letters[a], letters[b]) for a, others in enumerate(missed(game)) for b in places(others) if a < b)


def parse_misgraph(text: str, n: int) -> tuple[Edge, ...]:
    """The edges (a, b), a < b, on the letters 0 to n - 1, of "5K5", "cycles 3+6", "K3,3+K4", "Petersen" or "empty".

    Each component takes the next letters in order. A cycle of 2 is one edge, as in Farrell and Wright's article.
    """
    compact = re.sub(r"\s|[{}]|^\s*CYCLES?", "", text.upper())
    if compact in ("EMPTY", "NONE"):
        return ()
    edges: list[Edge] = []
    used = 0
    for part in re.split(r"[-+]" if "K" in compact else r"[-+,]", compact):
        match = PART.fullmatch(part)
        if not match or (match["kind"] == "PETERSEN") == bool(match["size"]) or re.search(r"(?<!\d)0", part):
            raise InputError(f"cannot read the misgraph {quoted(text)}: write it like 5K5, C9, 3+6, K3,3+K4 or empty")
        kind, size, other = match["kind"] or "C", int(match["size"] or 5), int(match["other"] or 0)
        letters, pairs = graph(kind, size, other) if max(size, other) <= n else (n + 1, [])
        for _ in range(int(match["copies"] or 1)):
            if used + letters > n:
                raise InputError(f"the misgraph {quoted(text)} has more than {n} letters")
            edges += [(used + a, used + b) for a, b in pairs]
            used += letters
    if used < n:
        raise InputError(f"the misgraph {quoted(text)} has {used} letters, not {n}")
    return tuple(edges)


def graph(kind: str, size: int, other: int = 0) -> tuple[int, list[Edge]]:
    """The number of vertices, and the edges, of a graph that has a name."""

    def ring(start: int, length: int, step: int = 1) -> list[Edge]:
        return [(start + a, start + (a + step) % length) for a in range(length)]

    def simple(vertices: int, pairs: Iterable[Edge]) -> tuple[int, list[Edge]]:
        return vertices, sorted({(min(a, b), max(a, b)) for a, b in pairs if a != b})

    if kind == "K" and other:
        return simple(size + other, product(range(size), range(size, size + other)))
    if other:
        raise InputError(f"only K takes two numbers in a misgraph, not {kind}")
    if kind == "K":
        return simple(size, combinations(range(size), 2))
    if kind in ("C", "P"):
        return simple(size, ring(0, size)[: size - (kind == "P")])
    rungs = ring(0, 2 * size, size)
    if kind.startswith("M"):
        return simple(2 * size, rungs + ring(0, 2 * size))
    return simple(2 * size, rungs + ring(0, size) + ring(size, size, 2 if kind == "PETERSEN" else 1))
