"""Simplifications that keep the winner of a Maker-Breaker game in which Maker is to move.

- A rest that contains another is dropped: whatever blocks the smaller blocks it too.
- A word with two letters that are in no other word is dropped: Breaker answers either with the other.
- A two with one such letter is played out. Maker loses nothing by taking the other letter and forcing the reply,
  and Breaker can do no worse than to treat the two as a pair.

None holds in the strong game, where the forced reply may help the defender, or under a horizon.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, popcount, when, without_lowest
from wordconfig.kernels.runtime.jit import inline, kernel
from wordconfig.kernels.runtime.structs import Array
from wordconfig.kernels.solving.threats import lowest_two

MOST_COMPARED = 256
"""Longer lists are not searched for supersets, which takes quadratic time."""


@inline
def drop_supersets(words: Array[Bits], count: int, maker: Bits) -> int:
    """Only a word that Maker has a letter of can have newly come to lie inside another."""
    for i in range(count):
        word = words[i]
        if word & maker:
            rest = word & ~maker
            for j in range(count):
                words[j] = when(words[j], bool(rest & ~words[j]))
            words[i] = word
    kept = 0
    for i in range(count):
        words[kept] = words[i]
        kept += bool(words[i])
    return kept


@inline
def forks(words: Array[Bits], count: int, two: Bits, maker: Bits) -> bool:
    """Does a two meet another? Then Maker wins at once, which is for the threat search to find."""
    found = False
    for i in range(count):
        rest = words[i] & ~maker
        found |= bool(rest & two) & (words[i] != two) & (popcount(rest) == 2)
    return found


@kernel
def reduce(words: Array[Bits], count: int, maker: Bits, linear: bool) -> tuple[int, Bits, Bits, Bits]:
    """Simplify live words in place. Returns their count, Maker's letters, the paired letters, and those played out."""
    paired = played = empty(maker)
    if not linear and count <= MOST_COMPARED:
        count = drop_supersets(words, count, maker)
    while True:
        once = twice = empty(maker)
        for i in range(count):
            twice |= once & words[i]
            once |= words[i]
        private = once & ~twice & ~maker
        kept = 0
        for i in range(count):
            word = words[i]
            if without_lowest(word & private):
                pair = lowest_two(word & private)
            elif bool(word & private) & (popcount(word & ~maker) == 2) and not forks(words, count, word, maker):
                pair = word & ~maker
                maker |= pair & ~private
                played |= pair
            else:
                words[kept] = word
                kept += 1
                continue
            paired |= pair
        if kept == count:
            return count, maker, paired, played
        count = kept


@inline
def dominators(words: Array[Bits], count: int, move: Bits) -> Bits:
    """The letters in every word through `move`. Each dominates it: taking that letter instead is never worse."""
    common = ~move
    for i in range(count):
        common &= words[i] | when(~move, not words[i] & move)
    return common
