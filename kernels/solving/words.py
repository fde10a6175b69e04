"""Indexing a player's words, and reading a position off them several words at a time."""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, empty, highest, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.runtime.vectors import (
    MOST_LANES,
    credit,
    lane_count,
    load_lanes,
    repeated,
    spread,
    union,
    where_empty,
)
from wordconfig.kernels.solving.potential import weight
from wordconfig.kernels.solving.state import Search, Words


@kernel
def index_words(words: Words, letters: Bits) -> bool:
    """Fill `through` from `masks`. Returns whether no two words share two letters."""
    size, none, degrees = highest(letters) + 1, empty(letters), words.degrees
    for letter in range(size):
        degrees[letter] = 0
    most = 0
    for i in range(words.count):
        for letter in words.masks[i]:
            degrees[letter] += 1
            most = max(most, degrees[letter])
    stride = words.stride = -(-most // lane_count(letters)) * lane_count(letters)
    for i in range(size * stride):
        words.through[i] = none
    for i in range(MOST_LANES):
        words.masks[words.count + i] = none
    for i in range(words.count):
        for letter in words.masks[i]:
            degrees[letter] -= 1
            words.through[letter * stride + degrees[letter]] = words.masks[i]
    for letter in range(size):
        once = twice = none
        for i in range(letter * stride, letter * stride + most):
            twice |= once & words.through[i]
            once |= words.through[i]
        if without_lowest(twice):
            return False
    return True


@entry
def index_both(s: Search) -> None:
    s.linear = index_words(s.attack, s.letters)
    index_words(s.defence, s.letters)


@inline
def short_rests(words: Array[Bits], count: int, own: Bits, other: Bits) -> tuple[Bits, Bits, Bits]:
    """The threats, the letters in a two or a threat, and the letters in more than one: every fork is among these."""
    unheld, blockers = spread(~own), spread(other)
    threats = once = twice = spread(empty(own))
    at = 0
    while at < count:
        lanes = load_lanes(own, words + at)
        rest = where_empty(lanes & unheld, lanes & blockers)
        shorter = without_lowest(rest)
        threats |= where_empty(rest, shorter)
        two = where_empty(rest, without_lowest(shorter))
        twice |= once & two
        once |= two
        at += lane_count(own)
    return union(threats), union(once), repeated(once, twice)


@inline
def scan(words: Words, own: Bits, other: Bits) -> tuple[Bits, Bits, Bits]:
    return short_rests(words.masks, words.count, own, other)


@inline
def scan_through(words: Words, letter: int, own: Bits, other: Bits) -> tuple[Bits, Bits, Bits]:
    """The same for the words through one letter, which are all that taking it can shorten."""
    return short_rests(words.through + letter * words.stride, words.stride, own, other)


@inline
def weigh(words: Words, own: Bits, other: Bits, reach: int, tally: Any, shift: int) -> tuple[Any, Bits, int]:
    """Tally the live words with at most `reach` free letters. Also returns those letters, and the potential."""
    letters, potential = empty(own), 0
    for i in range(words.count):
        word = words.masks[i]
        size = popcount(word & ~own)
        counts = (size <= reach) & (not word & other)
        rest = when(word & ~own, counts)
        letters |= rest
        potential += when(weight(size), counts)
        tally = credit(tally, rest, weight(size + shift))
    return tally, letters, potential
