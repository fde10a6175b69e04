"""Other sets of letters whose tiles are all words."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, takewhile

from wordconfig.board.case import upper
from wordconfig.errors import InputError
from wordconfig.running import Watch, report
from wordconfig.tiles.tileset import tile_set
from wordconfig.words.dictionary import Dictionary, or_default, shelf


@dataclass(frozen=True)
class WordTiles:
    letters: str
    title: str | None
    """A word of all the letters, like MAORIS."""
    opposite: tuple[str, ...]
    """The pairs of letters that share no tile."""
    tiles: tuple[str, ...]
    level: int
    """That of the rarest tile."""


@dataclass(frozen=True)
class TileSets:
    status: str
    """`found`, `none`, or `unknown` if time ran out."""
    count: int | None
    sets: tuple[WordTiles, ...]


def _opposites(partners: dict[str, set[str]], letters: set[str], pairs: int, watch: Watch) -> Iterator[tuple[str, ...]]:
    """Each choice of so many pairs, in order, such that any two letters of different pairs spell a word."""
    if not pairs:
        yield ()
        return
    for one, other in takewhile(lambda _: not watch.expired, combinations(sorted(letters), 2)):
        shared = {letter for letter in letters & partners[one] & partners[other] if letter > one}
        if len(shared) >= 2 * (pairs - 1):
            yield from ((one + other, *rest) for rest in _opposites(partners, shared, pairs - 1, watch))


def tile_sets(
    dimension: int = 3, *, dictionary: Dictionary | None = None, top: int = 10, time_limit: float | None = None
) -> TileSets:
    """Count the sets of tiles that are all words, and list the `top` ones: those with a title, then the commonest."""
    tile_set(dimension)  # refuses a bad dimension
    if top < 0:
        raise InputError(f"top must be 0 or more, not {top}")
    watch, words = Watch("Finding tiles", 1, time_limit), or_default(dictionary)
    partners: dict[str, set[str]] = defaultdict(set)
    tiles: dict[str, tuple[str, int]] = {}
    for one, other in (word for word in shelf(words, 2).words if word[0] != word[1]):
        partners[one].add(other)
        partners[other].add(one)
        name = words.suggest(one + other)
        tiles[one + other] = tiles[other + one] = name, words.level(name) or 0
    count = 0

    def ranked(opposite: tuple[str, ...]) -> tuple[tuple[object, ...], WordTiles]:
        nonlocal count
        report(watch.label, count := count + 1)
        chosen = [tiles[one + other] for pair, next_ in combinations(opposite, 2) for one in pair for other in next_]
        names, levels = zip(*sorted(chosen), strict=True)
        letters = "".join(sorted("".join(opposite)))
        title = word if words.spells(letters) and (word := words.suggest(letters)) == upper(word) else None
        unfit = any(name != upper(name) for name in names)
        rank = unfit, title is None, max(levels), sum(levels), opposite
        return rank, WordTiles(letters, title, opposite, names, max(levels))

    best = heapq.nsmallest(top + 1, map(ranked, _opposites(partners, set(partners), dimension, watch)))
    sets = tuple(found for _, found in best[:top])
    return TileSets("unknown", None, sets) if watch.expired else TileSets("found" if count else "none", count, sets)
