"""A position as the winning search reads it: how many live words of each size pass through each letter.

A move changes only the counts of the words that it lies in. Threats, twos and the worth of a move are then read off
without looking at any word, so a node costs little more on a wide board than on a small one.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import Bits, only, popcount, width_of
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array, PerLetter, Real, Short, Struct
from wordconfig.kernels.runtime.vectors import at_least, load_weights
from wordconfig.kernels.solving.board import Board, Words, words_through

SIZES = 5
"""Longer rests are counted with those of this size."""
ATTACK, DEFENCE = -1, SIZES - 1
"""A side plus a size is a row."""


class Counts(Struct):
    totals: Annotated[Array[int], 2 * SIZES]
    rows: Annotated[Array[Short], PerLetter(2 * SIZES)]
    """Only the counts of free letters are kept up."""


@inline
def count_rest(counts: Counts, side: int, rest: Bits, change: int) -> None:
    row = side + min(popcount(rest), SIZES)
    counts.totals[row] += change
    for letter in rest:
        counts.rows[row * width_of(rest) + letter] += change


@kernel
def count_words(counts: Counts, words: Words, side: int, own: Bits, other: Bits) -> None:
    for row in range(side + 1, side + SIZES + 1):
        counts.totals[row] = 0
        for letter in range(width_of(own)):
            counts.rows[row * width_of(own) + letter] = 0
    for i in range(words.count):
        if not words.masks[i] & other:
            count_rest(counts, side, words.masks[i] & ~own, 1)


@kernel
def count_move(counts: Counts, board: Board, attacker: Bits, defender: Bits, attacking: bool, letter: int) -> None:
    """From the counts before a move that finishes no word, to those after it."""
    own, other = (attacker, defender) if attacking else (defender, attacker)
    side, other_side = (ATTACK, DEFENCE) if attacking else (DEFENCE, ATTACK)
    row, size = words_through(board.attack if attacking else board.defence, letter)
    for i in range(size):
        rest = row[i] & ~own
        if not row[i] & other and popcount(rest) <= SIZES:
            count_rest(counts, side, rest, -1)
            count_rest(counts, side, rest ^ only(rest, letter), 1)
    row, size = words_through(board.defence if attacking else board.attack, letter)
    for i in range(size):
        if not row[i] & own:
            count_rest(counts, other_side, row[i] & ~other, -1)


@kernel
def move_counts(into: Counts, counts: Counts, images: Array[Short], free: Bits) -> None:
    """The counts of a position's image."""
    for row in range(2 * SIZES):
        into.totals[row] = counts.totals[row]
    for letter in free:
        for row in range(2 * SIZES):
            into.rows[row * width_of(free) + images[letter]] = counts.rows[row * width_of(free) + letter]


@kernel
def in_rests(counts: Counts, row: int, free: Bits, least: int) -> Bits:
    """The free letters that lie in at least so many rests of a row."""
    return free & at_least(load_weights(free, counts.rows + row * width_of(free)), least)


@inline
def worth(counts: Counts, like: Bits, side: int, by_size: Array[Real], letter: int) -> float:
    """The weight of the rests of two letters or more that a letter lies in."""
    total = 0.0
    for size in range(2, SIZES + 1):
        total += by_size[size] * counts.rows[(side + size) * width_of(like) + letter]
    return total


@inline
def total_worth(counts: Counts, side: int, by_size: Array[Real]) -> float:
    total = 0.0
    for size in range(2, SIZES + 1):
        total += by_size[size] * counts.totals[side + size]
    return total
