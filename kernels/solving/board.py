"""Both players' words, and reading a position off them several words at a time. No search changes a board."""

from typing import Any

from wordconfig.kernels.runtime.bits import Bits, empty, highest, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct
from wordconfig.kernels.runtime.vectors import (
    MOST_LANES,
    credit,
    in_every_lane,
    lane_count,
    load_lanes,
    repeated,
    union,
    where_empty,
)
from wordconfig.kernels.solving.potential import weight


class Row(Struct):
    start: Int32
    size: Int32


class Words(Struct):
    """The words that end the game in one player's hand. Each list is followed by empty words to fill the lanes."""

    count: int
    letters: Bits
    """Those that are in some word."""
    masks: Array[Bits]
    through: Array[Bits]
    """For each letter in turn, the words that have it."""
    rows: Array[Row]
    """Where each letter's words are in `through`."""


class Board(Struct):
    letters: Bits
    attack: Words
    defence: Words
    linear: int
    """No two of the attacker's words share two letters."""
    unused: int
    """The `techniques` that are switched off."""


@inline
def uses(board: Board, technique: int) -> bool:
    return not board.unused & technique


@kernel
def index_words(words: Words, letters: Bits) -> bool:
    """Fill `through` from `masks`. Returns whether no two words share two letters."""
    none, rows, lanes = empty(letters), words.rows, lane_count(letters)
    size, used = highest(letters) + 1, none
    for letter in range(size):
        rows[letter].size = 0
    for i in range(words.count):
        used |= words.masks[i]
        for letter in words.masks[i]:
            rows[letter].size += 1
    end = 0
    for letter in range(size):
        row = rows[letter]
        row.start, row.size, end = end, 0, end + (row.size + lanes - 1 & -lanes)
    for i in range(end):
        words.through[i] = none
    for i in range(MOST_LANES):
        words.masks[words.count + i] = none
    for i in range(words.count):
        word = words.masks[i]
        for letter in word:
            row = rows[letter]
            words.through[row.start + row.size] = word
            row.size += 1
    words.letters = used
    for letter in range(size):
        once = twice = none
        for i in range(rows[letter].start, rows[letter].start + rows[letter].size):
            twice |= once & words.through[i]
            once |= words.through[i]
        if without_lowest(twice):
            return False
    return True


@entry
def index_board(board: Board) -> None:
    board.linear = index_words(board.attack, board.letters)
    index_words(board.defence, board.letters)


@inline
def short_rests(words: Array[Bits], count: int, own: Bits, other: Bits) -> tuple[Bits, Bits, Bits]:
    """The threats, the letters in a two or a threat, and the letters in more than one: every fork is among these."""
    unheld, blockers = in_every_lane(~own), in_every_lane(other)
    threats = once = twice = in_every_lane(empty(own))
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
def words_through(words: Words, letter: int) -> tuple[Array[Bits], int]:
    return words.through + words.rows[letter].start, words.rows[letter].size


@inline
def scan_through(words: Words, letter: int, own: Bits, other: Bits) -> tuple[Bits, Bits, Bits]:
    """The same for the words through one letter, which are all that taking it can shorten."""
    row, size = words_through(words, letter)
    return short_rests(row, size, own, other)


@inline
def threes_through(words: Words, letter: int, own: Bits, other: Bits) -> Bits:
    """The letters of the rests of at most three letters, among the words through one."""
    row, size = words_through(words, letter)
    unheld, blockers, threes = in_every_lane(~own), in_every_lane(other), in_every_lane(empty(own))
    at = 0
    while at < size:
        lanes = load_lanes(own, row + at)
        rest = where_empty(lanes & unheld, lanes & blockers)
        threes |= where_empty(rest, without_lowest(without_lowest(without_lowest(rest))))
        at += lane_count(own)
    return union(threes)


@inline
def weigh(words: Words, own: Bits, other: Bits, reach: int, weights: Any, shift: int) -> tuple[Any, Bits, int]:
    """Add the weights of the live words with at most `reach` free letters. Also gives those, and the potential."""
    letters, potential = empty(own), 0
    for i in range(words.count):
        word = words.masks[i]
        size = popcount(word & ~own)
        counts = (size <= reach) & (not word & other)
        rest = when(word & ~own, counts)
        letters |= rest
        potential += when(weight(size), counts)
        weights = credit(weights, rest, weight(size + shift))
    return weights, letters, potential
