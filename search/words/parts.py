"""The heaps that one starting word can turn into, with their moves and Sprague-Grundy values."""

from collections import Counter
from functools import reduce
from itertools import count
from operator import xor
from typing import Any, Protocol

import numpy as np

from wordconfig.kernels.runtime.structs import Block
from wordconfig.kernels.words.heaps import GRUNDYWORD, VALUE, Heaps, mark_words, moves_of, value_heaps
from wordconfig.running import Watch
from wordconfig.words.dictionary import Dictionary, shelf


class Parts(Protocol):
    """A heap is a number, and what a move takes from it is the heap less what the move leaves."""

    start: int

    def moves(self, heap: int) -> list[tuple[int, ...]]:
        """The heaps that each move leaves: none or one in Wordnim, and in Grundyword two, the longer first."""

    def value(self, heap: int) -> int: ...

    def words(self, leaves: tuple[int, ...]) -> tuple[str, ...]:
        """What a move from the start leaves, and then what it takes, if anything."""


def nim_sum(parts: Parts, heaps: tuple[int, ...]) -> int:
    return reduce(xor, map(parts.value, heaps), 0)


def _leaves(rule: int, heap: int, left: int) -> tuple[int, ...]:
    return (left, heap - left) if rule == GRUNDYWORD else (left,) if left else ()


class WordParts:
    """Heaps as multisets of letters, numbered as the kernel numbers them."""

    def __init__(self, word: str, rule: int, dictionary: Dictionary, watch: Watch) -> None:
        self.rule, self.dictionary = rule, dictionary
        self.block: Any = Block(Heaps)
        self.block["rule"], self.block["kinds"] = rule, len(set(word))
        self.radix: list[tuple[str, int, int]] = []
        stride = 1
        for kind, (letter, supply) in enumerate(Counter(word).items()):
            self.radix.append((letter, stride, supply + 1))
            for name, item in ("letters", ord(letter)), ("supply", supply), ("stride", stride):
                self.block[name][kind] = item
            stride *= supply + 1
        self.start = stride - 1
        self.table = np.zeros(stride, np.uint8)
        self.block.put(table=self.table, control=watch.control)
        if not watch.call(self._value_all, len(word)):
            raise TimeoutError

    def _value_all(self, size: int) -> bool:
        for length in range(1, size):
            codes = shelf(self.dictionary, length).codes
            mark_words(self.block, codes, *codes.shape)
        numbers = np.append(np.flatnonzero(self.table), self.start)
        self.leaves = np.zeros(len(numbers) + 1, np.int32)
        self.block.put(leaves=self.leaves)
        return value_heaps(self.block, numbers, len(numbers))

    def moves(self, heap: int) -> list[tuple[int, ...]]:
        return [_leaves(self.rule, heap, left) for left in self.leaves[: moves_of(self.block, heap)].tolist()]

    def value(self, heap: int) -> int:
        return self.table.item(heap) & VALUE

    def words(self, leaves: tuple[int, ...]) -> tuple[str, ...]:
        heaps = filter(None, (*leaves, self.start - sum(leaves)))
        return tuple(self.dictionary.suggest(self._letters(heap)) for heap in heaps)

    def _letters(self, heap: int) -> str:
        return "".join([letter * (heap // stride % base) for letter, stride, base in self.radix])


class PureParts:
    """Where any letters are a word, only its length matters: a heap is its length, and a move cuts the word."""

    def __init__(self, word: str, rule: int) -> None:
        self.word, self.rule, self.start = word, rule, len(word)
        self.values: list[int] = []
        for heap in range(len(word) + 1):
            seen = {nim_sum(self, leaves) for leaves in self.moves(heap)}
            self.values.append(next(value for value in count() if value not in seen))

    def moves(self, heap: int) -> list[tuple[int, ...]]:
        shortest = heap // 2 + 1 if self.rule == GRUNDYWORD else 0
        return [_leaves(self.rule, heap, left) for left in range(shortest, heap)]

    def value(self, heap: int) -> int:
        return self.values[heap]

    def words(self, leaves: tuple[int, ...]) -> tuple[str, ...]:
        cut = leaves[0] if leaves else 0
        return tuple(filter(None, (self.word[:cut], self.word[cut:])))
