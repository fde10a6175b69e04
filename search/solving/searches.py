"""Laying out the memory of the solver's kernels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordconfig.kernels.runtime.bits import Bits
from wordconfig.kernels.runtime.structs import Block, dtype_of, packed
from wordconfig.kernels.runtime.vectors import MOST_LANES
from wordconfig.kernels.solving.graph import EDGES_A_NODE, Edge, Graph, Node
from wordconfig.kernels.solving.sharing import CLAIMS
from wordconfig.kernels.solving.state import Entry, Search

NO_LIMIT = 1 << 62


def new_table(buckets: int, width: int) -> np.ndarray:
    return np.zeros(2 * buckets, dtype_of(Entry, width))


def new_graph(memory: int, width: int) -> Block:
    node, edge = dtype_of(Node, width), dtype_of(Edge)
    capacity = 1 << min((memory // (node.itemsize + EDGES_A_NODE * edge.itemsize + 4) or 1).bit_length() - 1, 29)
    graph = Block(Graph, width)
    graph["capacity"] = capacity
    graph.put(
        nodes=np.zeros(capacity, node), edges=np.zeros(EDGES_A_NODE * capacity, edge), heads=np.zeros(capacity, "i4")
    )
    return graph


@dataclass(frozen=True)
class WordArrays:
    """One player's words, with room for the index that a kernel builds."""

    count: int
    masks: np.ndarray
    through: np.ndarray

    @classmethod
    def of(cls, masks: Sequence[int], letters: int, width: int) -> "WordArrays":
        through = np.zeros(letters * (len(masks) + MOST_LANES), dtype_of(Bits, width))
        return cls(len(masks), packed(masks, width, MOST_LANES), through)


class SearchBlock(Block):
    """One thread's `Search`."""

    def __init__(self, letters: int, attack: WordArrays, defence: WordArrays, control: np.ndarray, width: int) -> None:
        super().__init__(Search, width)
        self.words = attack, defence
        for name, words in zip(("attack", "defence"), self.words, strict=True):
            fields = self[name]
            fields["count"], fields["masks"] = words.count, words.masks.ctypes.data
            fields["through"] = words.through.ctypes.data
        self.bytes = self.memory.view(np.uint8).data
        self.integers = self.bytes.cast("q")
        self.offsets = {name: field[1] for name, field in (self.memory.dtype.fields or {}).items()}
        self.put(letters=(1 << letters) - 1)
        self["budget"] = NO_LIMIT
        stack = np.zeros((letters + 4) * (attack.count + 1), dtype_of(Bits, width))
        self.put(control=control, settled=np.zeros(1, np.int64), stack=stack, claims=np.zeros(CLAIMS, np.int32))

    def get(self, name: str, item: int = 0) -> int:
        size = self.width // 8
        at = self.offsets[name] + item * size
        return int.from_bytes(self.bytes[at : at + size], "little")

    def count(self, name: str) -> int:
        """An integer field, read faster than NumPy does it."""
        return self.integers[self.offsets[name] // 8]

    def begin(self, budget: int, shared: bool) -> None:
        for name, value in (
            ("budget", self.count("nodes") + budget),
            ("shared", shared),
            ("halted", 0),
            ("next_poll", 0),
        ):
            self.integers[self.offsets[name] // 8] = value

    def use_table(self, table: np.ndarray) -> None:
        self.put(table=table)
        self["buckets"] = len(table) // 2
