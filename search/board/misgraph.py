"""The misgraph: the pairs of letters that share no word."""

import re
from itertools import combinations

from wordconfig.board.game import Game, places, quoted
from wordconfig.errors import InputError

Edge = tuple[int, int]
PART = re.compile(r"(\d{0,4})[x*×]?([KC])_?(\d{1,4})(?:,(\d{1,4}))?|(\d{1,4})")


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
    """The edges (a, b), a < b, on the letters 0 to n - 1, of "5K5", "cycles 3+6", "C3+C6", "K3,3+K4" or "empty".

    Each component takes the next letters in order. A cycle of 2 is one edge, as in Farrell and Wright's article.
    """
    compact = re.sub(r"\s|[{}]|^\s*CYCLES?", "", text.upper())
    if compact in ("EMPTY", "NONE"):
        return ()
    edges: list[Edge] = []
    used = 0
    for part in re.split(r"[-+]" if "K" in compact else r"[-+,]", compact):
        if not (match := PART.fullmatch(part)):
            raise InputError(f"cannot read the misgraph {quoted(text)}: write it like 5K5, C9, 3+6, K3,3+K4 or empty")
        copies, kind = int(match[1] or 1), match[2] or "C"
        side, other_side = int(match[3] or match[5]), int(match[4] or 0)
        if not side or not copies or (match[4] and (kind == "C" or not other_side)):
            raise InputError(f"the misgraph {quoted(text)} has a part that is no graph: {part}")
        for _ in range(copies):
            letters = range(used, used + side + other_side)
            used = letters.stop
            if used > n:
                raise InputError(f"the misgraph {quoted(text)} has more than {n} letters")
            pairs = combinations(letters, 2)
            if other_side:
                edges += [(a, b) for a, b in pairs if a < letters[side] <= b]
            else:
                edges += [(a, b) for a, b in pairs if kind == "K" or b - a in (1, side - 1)]
    if used < n:
        raise InputError(f"the misgraph {quoted(text)} has {used} letters, not {n}")
    return tuple(edges)
