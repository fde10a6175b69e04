"""Sprague-Grundy values of every heap that can be made from one starting word.

A heap is a multiset of the word's letters, numbered in mixed radix: with `supply[k]` copies of letter k in the
word, a heap that has c of them gets c * stride[k]. So what a part leaves of a heap is their difference, a part has
a lower number than its heap, and one byte for each number, 16 MiB at most, is the whole memo.
"""

from typing import Annotated

from wordconfig.kernels.runtime.bits import lowest
from wordconfig.kernels.runtime.jit import entry, inline, kernel
from wordconfig.kernels.runtime.structs import Array, Byte, Int32, Struct
from wordconfig.kernels.runtime.threads import advance, stopped

MAX_LETTERS = 24
WORDNIM, REMAINDER_ONLY, GRUNDYWORD = range(3)

NO_WORD, WORD, REACHED = 0, 64, 128
VALUE = 63
"""A heap's byte is its flags and its value. No value is higher than the longest play, which is under 64 moves."""


class Heaps(Struct):
    rule: int
    kinds: int
    letters: Annotated[Array[int], MAX_LETTERS]  # code points
    supply: Annotated[Array[int], MAX_LETTERS]
    stride: Annotated[Array[int], MAX_LETTERS]
    held: Annotated[Array[int], MAX_LETTERS]
    low: Annotated[Array[Int32], 1 << 13]
    high: Annotated[Array[Int32], 1 << 13]
    table: Array[Byte]
    leaves: Array[Int32]
    control: Array[int]


SIZE = 24
NUMBER = (1 << SIZE) - 1
"""In `low` and `high` a part is its number, and above that how many letters it has."""


@entry
def mark_words(heaps: Heaps, codes: Array[Int32], rows: int, length: int) -> None:
    """Flag each row of `codes`, a word's code points, that the starting word has the letters for."""
    for row in range(rows):
        for kind in range(heaps.kinds):
            heaps.held[kind] = 0
        number = 0
        for place in range(length):
            kind = 0
            while kind < heaps.kinds and heaps.letters[kind] != codes[row * length + place]:
                kind += 1
            if kind == heaps.kinds or heaps.held[kind] == heaps.supply[kind]:
                break
            heaps.held[kind] += 1
            number += heaps.stride[kind]
        else:
            heaps.table[number] = WORD


@inline
def with_letter(parts: Array[Int32], count: int, copies: int, stride: int) -> int:
    """Extend a list of parts with each of them plus one to `copies` of a new letter."""
    for place in range(count * copies):
        parts[count + place] = parts[place] + stride + (1 << SIZE)
    return count * (copies + 1)


@kernel
def list_moves(heaps: Heaps, heap: int) -> int:
    """Write in `leaves` what each move leaves: in Grundyword, the longer word. Returns their number.

    Every part of the heap is one of `low` plus one of `high`, so that two short lists stand for millions of parts.
    """
    table, low, high = heaps.table, heaps.low, heaps.high
    lows = highs = 1
    low[0] = high[0] = size = 0
    for kind in range(heaps.kinds):
        copies = heap // heaps.stride[kind] % (heaps.supply[kind] + 1)
        size += copies
        if lows * (copies + 1) <= 1 << 13:
            lows = with_letter(low, lows, copies, heaps.stride[kind])
        else:
            highs = with_letter(high, highs, copies, heaps.stride[kind])
    shortest = size // 2 + 1 if heaps.rule == GRUNDYWORD else 1
    heaps.leaves[0] = 0
    count = int(heaps.rule != GRUNDYWORD)  # taking the whole heap
    for upper in range(highs):
        for lower in range(lows):
            part = high[upper] + low[lower]
            left = part & NUMBER
            if table[left] & WORD and shortest <= part >> SIZE < size:
                heaps.leaves[count] = left
                count += heaps.rule == REMAINDER_ONLY or table[heap - left] & WORD != NO_WORD
    return count


@entry
def moves_of(heaps: Heaps, heap: int) -> int:
    return list_moves(heaps, heap)


@entry
def value_heaps(heaps: Heaps, numbers: Array[int], count: int) -> bool:
    """Value each heap that play can reach. `numbers` rises through the words to the start. False if stopped."""
    table, splits = heaps.table, heaps.rule == GRUNDYWORD
    table[numbers[count - 1]] |= REACHED
    for place in range(count - 1, -1, -1):
        heap = numbers[place]
        if stopped(heaps.control):
            return False
        if table[heap] & REACHED:
            for move in range(list_moves(heaps, heap)):
                table[heaps.leaves[move]] |= REACHED
                if splits:
                    table[heap - heaps.leaves[move]] |= REACHED
    for place in range(count):
        heap = numbers[place]
        if stopped(heaps.control):
            return False
        if table[heap] & REACHED:
            seen = 0
            for move in range(list_moves(heaps, heap)):
                left = heaps.leaves[move]
                seen |= 1 << ((table[left] ^ (table[heap - left] if splits else 0)) & VALUE)
            table[heap] |= lowest(~seen)
            advance(heaps.control, 1)
    return True
