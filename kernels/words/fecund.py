"""Counting the words that can be made from the letters of other words.

The dictionary is a trie of each word's letters in sorted order, so that a multiset of letters has one path. The walk
follows only letters that are still in hand, and so meets no subset that is not on the way to a word.
"""

from wordconfig.kernels.runtime.jit import entry, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Struct
from wordconfig.kernels.runtime.threads import advance, stopped


class Node(Struct):
    letter: Int32
    words: Int32  # how many end here
    children: Int32  # the first of them; the next node's first child follows the last


class Walk(Struct):
    trie: Array[Node]
    hand: Array[Int32]  # copies of each letter
    subsets: int
    words: int
    control: Array[int]


@kernel
def visit(walk: Walk, node: int) -> None:
    trie, hand = walk.trie, walk.hand
    for child in range(trie[node].children, trie[node + 1].children):
        letter = trie[child].letter
        if hand[letter]:
            walk.subsets += trie[child].words > 0
            walk.words += trie[child].words
            hand[letter] -= 1
            visit(walk, child)
            hand[letter] += 1


@entry
def count_subwords(walk: Walk, hands: Array[Int32], rows: int, length: int, counts: Array[int]) -> bool:
    """For each row of letters in `hands`, count the subsets that spell words, and the words. False if stopped."""
    for row in range(rows):
        if stopped(walk.control):
            return False
        for place in range(length):
            walk.hand[hands[row * length + place]] += 1
        walk.subsets = walk.words = 0
        visit(walk, 0)
        counts[2 * row], counts[2 * row + 1] = walk.subsets, walk.words
        for place in range(length):
            walk.hand[hands[row * length + place]] = 0
        advance(walk.control, 1)
    return True
