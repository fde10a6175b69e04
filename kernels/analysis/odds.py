"""Exact chances, a layer of positions at a time from the full board back to the empty one.

A layer has the positions after some number of moves. Its row is the set of letters taken, and its column says
which of those are the first player's:

    taken 0110101, first 0100001   ->   row rank[0110101], column rank[1001]

where `rank` numbers the sets of one size in increasing order. So the answers to a move all lie in one short row.
A position holds each player's chance of winning, as numerators over a denominator that the layer shares.
"""

from wordconfig.kernels.runtime.bits import lowest, popcount, without_lowest
from wordconfig.kernels.runtime.jit import entry, inline
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

BLIND, CAREFUL, BEST = 0, 1, 2


class Layer(Struct):
    letters: int
    """The set of them all."""
    rank: Array[Int32]
    has_word: Array[Byte]
    completing: Array[Int32]
    """For each set of letters, those that would complete a word."""
    control: Array[int]
    player: int
    style: int
    facing_blind: int
    taken: Array[int]
    rows: int
    shares: Array[int]
    columns: int
    chances: Array[int]
    next_chances: Array[int]
    next_columns: int
    scale: int
    """This layer's denominator over the next one's. Any number of letters to choose among divides it."""
    certain: int
    """This layer's denominator."""
    modulus: int


@inline
def spread(share: int, taken: int) -> int:
    """The letters of `taken` that a column's bits pick."""
    letters = 0
    while taken:
        letters |= taken & -taken & -(share & 1)
        share >>= 1
        taken = without_lowest(taken)
    return letters


@inline
def chances_after(layer: Layer, taken: int, share: int, letter: int) -> Array[int]:
    place = popcount(taken & ((1 << letter) - 1))
    below = share & ((1 << place) - 1)
    share = (share ^ below) << 1 | (1 - layer.player) << place | below
    return layer.next_chances + 2 * (layer.rank[taken | 1 << letter] * layer.next_columns + layer.rank[share])


@inline
def choices(layer: Layer, free: int, mine: int, theirs: int) -> int:
    """The letters that the mover picks among.

    All winning moves are alike. So are all blocks of a double threat, unless the opponent may overlook the other.
    """
    if layer.style == BLIND:
        return free
    wins, blocks = layer.completing[mine] & free, layer.completing[theirs] & free
    if wins:
        return wins & -wins
    if layer.style == CAREFUL and blocks:
        return blocks if layer.facing_blind else blocks & -blocks
    return free


@inline
def evaluate(layer: Layer, taken: int, share: int, chances: Array[int]) -> None:
    me, other = layer.player, 1 - layer.player
    first = spread(share, taken)
    mine = taken ^ first if me else first
    if layer.has_word[taken ^ mine] or taken == layer.letters:
        chances[me], chances[other] = 0, layer.certain * layer.has_word[taken ^ mine]
        return
    letters = choices(layer, layer.letters ^ taken, mine, taken ^ mine)
    weight = layer.scale if layer.style == BEST else layer.scale // popcount(letters)
    firsts = seconds = seen = 0
    while letters:
        after = chances_after(layer, taken, share, lowest(letters))
        letters = without_lowest(letters)
        if layer.style != BEST:
            firsts, seconds = firsts + after[0], seconds + after[1]
        elif not seen or (after[0] - firsts or seconds - after[1]) * (other - me) > 0:
            firsts, seconds, seen = after[0], after[1], 1
    chances[0], chances[1] = firsts * weight, seconds * weight
    if layer.modulus:
        chances[0], chances[1] = chances[0] % layer.modulus, chances[1] % layer.modulus


@entry
def fill(layer: Layer, job: int, jobs: int) -> bool:
    """Evaluate this job's rows, and say whether they were finished."""
    for row in range(job, layer.rows, jobs):
        if stopped(layer.control):
            return False
        for column in range(layer.columns):
            evaluate(layer, layer.taken[row], layer.shares[column], layer.chances + 2 * (row * layer.columns + column))
        advance(layer.control, layer.columns)
    return True
