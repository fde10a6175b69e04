"""Choosing n words of r letters that form a configuration of any type.

The search adds a word at a time, and keeps a list of the words that could still be added. It branches on a letter
that is short of words. Each branch bars the later words of that letter, so every set of words is met once, and the
type never has to be named. Letters are numbered from the commonest, and lists rise by the words' bit patterns.
"""

from wordconfig.kernels.runtime.bits import Bits, empty, only, popcount, when
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Int32, Short, Struct
from wordconfig.kernels.words.ranking import Ranking, claims_subtree, cost_of, is_too_dear, must_halt, record


class Word(Struct):
    letters: Bits
    rarity: Short
    misses: Short  # the chosen words with which it has no letter in common


class Letter(Struct):
    met: Bits  # the other letters of its chosen words
    meets: Bits  # the letters of its words in the list
    words: Int32  # in the list
    needs: Int32  # how many more words it must have, if it is used at all


class Packing(Struct):
    n: int
    r: int
    slack: int  # n - 1 - r(r - 1): a word misses just so many other words, and a letter so many other letters
    alphabet: Bits
    letters: Array[Letter]
    lists: Array[Word]  # one for each depth, end to end
    chosen: Array[Bits]  # the required words are there from the start
    required: int
    ranking: Ranking


@inline
def usable_letters(packing: Packing, words: Array[Word], count: int, among: Bits, used: Bits) -> Bits:
    """The letters that the list can give all their words, which must have no second letter in common."""
    letters = packing.letters
    for letter in among:
        letters[letter].meets, letters[letter].words = only(among, letter), 0
    for place in range(count):
        word = words[place].letters
        for letter in word:
            letters[letter].meets |= word
            letters[letter].words += 1
    usable = empty(among)
    for letter in among:
        seen = letters[letter]
        enough = (seen.words >= seen.needs) & (popcount(seen.meets) > seen.needs * (packing.r - 1))
        missed = popcount(used & ~(seen.met | seen.meets))
        usable |= when(only(among, letter), enough & (missed <= packing.slack))
    return usable


@inline
def copy(word: Word, target: Word, misses: int) -> None:
    target.letters, target.rarity, target.misses = word.letters, word.rarity, misses


@inline
def keep_within(words: Array[Word], count: int, letters: Bits) -> int:
    kept = 0
    for place in range(count):
        word = words[place]
        copy(word, words[kept], word.misses)
        kept += not word.letters & ~letters
    return kept


@inline
def list_after(
    packing: Packing, words: Array[Word], count: int, word: Bits, pivot: Bits, used: Bits, full: Bits
) -> int:
    """Write after the list those of its words that can join `word`, less the later ones with a `pivot` letter."""
    after, kept, n, slack = words + count, 0, packing.n, packing.slack
    for place in range(count):
        other = words[place].letters
        barred, common = full | when(pivot, other > word), popcount(other & word)
        misses = words[place].misses + (common == 0)
        fits = (common <= 1) & (misses <= slack) & (not other & barred) & (popcount(used | other) <= n)
        copy(words[place], after[kept], misses)
        kept += fits
    return kept


@kernel
def extend(
    packing: Packing, depth: int, words: Array[Word], count: int, used: Bits, full: Bits, worst: int, total: int
) -> None:
    """`full` letters have all their words. With n words on at most n letters, every used letter is full."""
    ranking, letters, n = packing.ranking, packing.letters, packing.n
    if depth == n:
        record(ranking, packing.chosen, cost_of(worst, total))
        return
    usable = packing.alphabet & ~full
    while True:
        before, usable = usable, usable_letters(packing, words, count, usable, used)
        if used & ~full & ~usable or popcount(usable | full) < n:
            return
        if usable == before:
            break
        count, before_count = keep_within(words, count, usable), count
        if count == before_count:
            break
    pivot, fewest = packing.alphabet, count + 1  # with no letter to branch on, any word may be the highest
    for letter in usable if popcount(usable | full) == n else usable & used:
        if letters[letter].words < fewest:
            pivot, fewest = only(used, letter), letters[letter].words
    commonest = words[0].rarity
    for place in range(count):
        commonest = min(commonest, words[place].rarity)
    if depth < packing.required:
        pivot = empty(used)
    for place in range(count):
        word, rarity = words[place].letters, words[place].rarity
        if not (word == packing.chosen[depth] if depth < packing.required else bool(word & pivot)):
            continue
        if depth == min(packing.required, n - 1) and not claims_subtree(ranking):
            continue
        if is_too_dear(ranking, cost_of(max(worst, rarity), total + rarity + (n - depth - 1) * commonest)):
            continue
        ranking.nodes += count >> 3  # a long list is the work of many nodes
        if must_halt(ranking):
            return
        filled = full
        for letter in word:
            letters[letter].needs -= 1
            letters[letter].met ^= word ^ only(word, letter)
            filled |= when(only(word, letter), letters[letter].needs == 0)
        packing.chosen[depth] = word
        kept = list_after(packing, words, count, word, pivot, used | word, filled)
        if kept >= n - depth - 1:
            extend(packing, depth + 1, words + count, kept, used | word, filled, max(worst, rarity), total + rarity)
        for letter in word:
            letters[letter].needs += 1
            letters[letter].met ^= word ^ only(word, letter)


@entry
def pack_words(packing: Packing, count: int) -> None:
    nothing = empty(packing.alphabet)
    extend(packing, 0, packing.lists, count, nothing, nothing, 0, 0)
