"""Filters on finished types. They are compiled only when one is asked for."""

from typing import Annotated

from wordconfig.kernels.bits import Bits, empty, lowest, only, popcount
from wordconfig.kernels.generation.canonical import LATER, SAME, follow_start, list_starts, shape_rest
from wordconfig.kernels.generation.state import MOST, Incidence, Search, first_of, toggle
from wordconfig.kernels.jit import entry, kernel
from wordconfig.kernels.structs import Array, Struct


class Filters(Struct):
    connected: int
    self_dual: int
    misgraph: int
    parts: Annotated[Array[int], MOST + 1]
    """How many components of each size the misgraph must have."""
    seen: Annotated[Array[int], MOST + 1]
    missed: Annotated[Array[Bits], MOST]
    dual: Incidence
    search: Search
    """Room for one type, apart from the search that found it."""


@kernel
def fill(search: Search, board: Incidence, words: Array[Bits]) -> None:
    for letter in range(search.letters):
        board.met[letter] = board.through[letter] = search.below[0]
    for index in range(search.size):
        board.words[index] = words[index]
        toggle(board, index)


@kernel
def component(neighbours: Array[Bits], letters: Bits) -> Bits:
    """All that can be reached from the lowest of some letters."""
    reached, done = first_of(letters), empty(letters)
    while reached != done:
        letter = lowest(reached ^ done)
        done |= only(done, letter)
        reached |= neighbours[letter]
    return reached


@kernel
def is_self_dual(search: Search, dual: Incidence) -> bool:
    """Does some relabelling of the dual give the canonical form? One that comes earlier shows that none does."""
    fill(search, dual, search.board.through)
    search.placed, search.shaped = search.size, 0
    search.prefix[search.letters], search.levels[0].cuts = search.below[search.letters], search.below[1]
    shape_rest(search)
    for number in range(list_starts(search, dual)):
        verdict = follow_start(search, dual, number)
        if verdict != LATER:
            return verdict == SAME
    return False


@kernel
def has_misgraph(filters: Filters) -> bool:
    """Is the misgraph the wanted union of cycles, complete graphs and complete bipartite graphs?

    Among connected graphs of degree d, size alone tells a cycle (d = 2) and a complete graph (d + 1 letters).
    One of 2d letters is complete bipartite exactly when it has no triangle (Mantel's theorem).
    """
    search, missed = filters.search, filters.missed
    rest = search.below[search.letters]
    for letter in range(search.letters):
        missed[letter] = rest ^ search.board.met[letter] ^ only(rest, letter)
        filters.seen[letter + 1] = 0
    while rest:
        part = component(missed, rest)
        rest ^= part
        size = popcount(part)
        filters.seen[size] += 1
        if filters.seen[size] > filters.parts[size]:
            return False
        if size == 2 * popcount(missed[0]):
            for letter in part:
                for other in missed[letter]:
                    if missed[letter] & missed[other]:
                        return False
    return True


@entry
def select(filters: Filters, count: int) -> int:
    """Move the types that pass to the front of the buffer, and return their number."""
    search, kept = filters.search, 0
    everything = search.below[search.letters]
    for number in range(count):
        fill(search, search.board, search.found + number * search.size)
        if filters.connected and component(search.board.met, everything) != everything:
            continue
        if filters.misgraph and not has_misgraph(filters):
            continue
        if filters.self_dual and not is_self_dual(search, filters.dual):
            continue
        for index in range(search.size):
            search.found[kept * search.size + index] = search.board.words[index]
        search.hashes[kept] = search.hashes[number]
        kept += 1
    return kept
