"""Farrell and Pulliam, "MAORIS: A Word Puzzle"."""

from collections import Counter
from itertools import combinations, permutations, product
from typing import Any

import wordconfig
from wordconfig.drivers.claims.evidence import Evidence, key
from wordconfig.drivers.claims.ledger import Answer, Ledger

ledger = Ledger()
TABOO = ["AO", "IM", "RS"]
Square = tuple[tuple[str | None, ...], ...]


def tiles(e: Evidence) -> tuple[str, ...]:
    return wordconfig.tiles_game(tiles=e.tiles, jobs=e.jobs).tiles


def solutions(e: Evidence) -> int | None:
    return wordconfig.tiles_count(tiles=e.tiles, jobs=e.jobs).solutions


def shuffles(e: Evidence) -> tuple[set[Square], set[Square]]:
    """What exchanging rows and columns makes of one square, without and with transposition."""
    square = wordconfig.tiles_solve(tiles=e.tiles).grid or ()
    plain = {
        tuple(zip(*columns, strict=True))
        for rows in permutations(square)
        for columns in permutations(zip(*rows, strict=True))
    }
    return plain, plain | {tuple(zip(*each, strict=True)) for each in plain}


def edge(e: Evidence, reading: str) -> Answer:
    """The article does not say what becomes of a stuck player, so every reading has its say in the verdict."""
    deals: dict[str, Any] = {
        stuck: wordconfig.tiles_hands(stuck, tiles=e.tiles, jobs=e.jobs).outcomes
        for stuck in ("loses", "passes", "draws")
    }
    return {stuck: won.get("first", 0) > won.get("second", 0) for stuck, won in deals.items()}, {
        reading: deals[reading]
    }


@ledger.claim("M1")
def twelve_tiles(e: Evidence) -> Answer:
    """The 12 tiles use each letter of MAORIS four times, and AO, IM and RS never meet."""
    uses = Counter("".join(tiles(e)))
    apart = sorted(set(map(key, combinations(uses, 2))) - set(map(key, tiles(e))))
    return uses == dict.fromkeys("MAORIS", 4) and apart == TABOO, {"uses": uses, "never meet": apart}


@ledger.claim("M2")
def three_by_three(e: Evidence) -> Answer:
    """The puzzle's grid is 3×3, as one sentence has it."""
    side = len(wordconfig.tiles_solve(tiles=e.tiles).grid or ())
    return side == 3, {"tiles": len(tiles(e)), "side": side}


@ledger.claim("M3")
def count(e: Evidence) -> Answer:
    """There are 1,152 solutions."""
    return solutions(e) == 1152, solutions(e)


@ledger.claim("M4")
def one_class(e: Evidence) -> Answer:
    """Exchanging rows and columns, and transposing, turns any solution into any other."""
    plain, transposed = shuffles(e)
    return len(transposed) == solutions(e), {"without transposing": len(plain), "with": len(transposed)}


@ledger.claim("M5")
def diagonals(e: Evidence) -> Answer:
    """No solution has all the letters on a diagonal."""
    _, squares = shuffles(e)
    letters = set("".join(tiles(e)))
    full = sum({x for place, row in enumerate(square) for x in row[place] or ""} == letters for square in squares)
    return not full and (len(squares) == solutions(e) or None), {
        "solutions": len(squares),
        "with a full diagonal": full,
    }


@ledger.claim("M6")
def placement(e: Evidence) -> Answer:
    """Second wins the placement game."""
    game = wordconfig.tiles_game(tiles=e.tiles, jobs=e.jobs)
    opening = next(iter(game.moves))
    replies = Counter(wordconfig.tiles_game(opening, tiles=e.tiles, jobs=e.jobs).moves.values())
    return game.outcome == "second", {"after": opening, "replies": replies.total(), "winning": replies["first"]}


@ledger.claim("M7a")
def stuck_loses(e: Evidence) -> Answer:
    """First has an edge with hands of four tiles. Here are the deals if a stuck player loses."""
    return edge(e, "loses")


@ledger.claim("M7b")
def stuck_passes(e: Evidence) -> Answer:
    """First has an edge with hands of four tiles. Here are the deals if a stuck player passes."""
    return edge(e, "passes")


@ledger.claim("M7c")
def stuck_draws(e: Evidence) -> Answer:
    """First has an edge with hands of four tiles. Here are the deals if a stuck player draws."""
    return edge(e, "draws")


@ledger.claim("M8")
def cube(e: Evidence) -> Answer:
    """The tiles are the edges of a cube with A opposite O, I opposite M and R opposite S."""
    edges = sorted(key(edge) for faces in combinations(TABOO, 2) for edge in product(*faces))
    return edges == sorted(map(key, tiles(e))), edges


@ledger.claim("M9")
def hypercubes(e: Evidence) -> Answer:
    """The construction extends to hypercubes; tried in dimensions 4 to 8."""
    found = {dimension: wordconfig.tiles_solve(dimension).status for dimension in range(4, 9)}
    return set(found.values()) == {"found"}, found
