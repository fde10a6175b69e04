"""The values of Grundy's game by the sparse-space method (Guy and Smith; Gangolli and Plambeck).

Call a value common if it has an odd number of bits above the lowest, and otherwise rare. A split has a common
nim-sum only if exactly one of its heaps is rare, and rare heaps are few: 1,273 of the first million. So a short
list settles every common value. A rare value is nearly always the nim-sum of an early split, and the search for
it goes through all the splits before it gives up. The values are therefore exact, whichever heaps are rare.
"""

from wordconfig.kernels.runtime.bits import popcount
from wordconfig.kernels.runtime.jit import entry, inline
from wordconfig.kernels.runtime.structs import Array, Int32, Short, Struct
from wordconfig.kernels.runtime.threads import advance, stopped
from wordconfig.kernels.runtime.vectors import SHORTS, any_is

BLOCK = 8
"""The heaps that share one pass over the rare list."""
ROW = (1 << 16) + 256
"""Room for every value, and a gap that keeps the rows in different sets of the cache."""


class Values(Struct):
    last: int
    forward: Array[Short]  # the value of each heap
    backward: Array[Short]  # the same, from heap `last` down
    rare_heaps: Array[Int32]  # from `BLOCK` up
    rare_values: Array[int]
    seen: Array[Int32]  # a row for each heap of a block: for each value, the last block with a split of that nim-sum
    sums: Array[Short]  # the nim-sums of this heap's first splits
    summed: int
    control: Array[int]


@inline
def mark_block(seen: Array[Int32], block: int, value: int, others: Array[Short]) -> None:
    """Mark one split of each heap of a block. The loads come first, as a load may wait for each store before it."""
    a, b, c, d = value ^ others[0], value ^ others[1], value ^ others[2], value ^ others[3]
    e, f, g, h = value ^ others[4], value ^ others[5], value ^ others[6], value ^ others[7]
    seen[a] = seen[ROW + b] = seen[2 * ROW + c] = seen[3 * ROW + d] = block
    seen[4 * ROW + e] = seen[5 * ROW + f] = seen[6 * ROW + g] = seen[7 * ROW + h] = block


@inline
def is_rare(value: int) -> bool:
    return popcount(value >> 1) & 1 == 0


@inline
def has_split(values: Values, smaller: Array[Short], larger: Array[Short], splits: int, value: int) -> bool:
    sums, start = values.sums, 0
    while start + SHORTS <= splits:
        if start == values.summed:
            for split in range(start, start + SHORTS):
                sums[split] = smaller[split] ^ larger[split]
            values.summed += SHORTS
        if any_is(sums + start, value):
            return True
        start += SHORTS
    while start < splits and smaller[start] ^ larger[start] != value:
        start += 1
    return start < splits


@inline
def value_heap(values: Values, heap: int, block: int) -> int:
    """The splits with a part under `BLOCK` are marked here, as their other part may be in the block."""
    seen, splits = values.seen + (heap - block) * ROW, (heap - 1) // 2
    smaller, larger = values.forward + 1, values.backward + (values.last - heap + 1)
    for split in range(min(splits, BLOCK - 1)):
        seen[smaller[split] ^ larger[split]] = block
    seen[0] = 0  # that may have been the equal split, which is no move
    values.summed = value = 0
    while seen[value] == block or (is_rare(value) and has_split(values, smaller, larger, splits, value)):
        value += 1
    return value


@entry
def value_heaps(values: Values) -> int:
    """Value heaps 1 to `last`. Returns the last heap valued, which is lower only if the search was stopped."""
    forward, seen, rare_heaps, rare_values = values.forward, values.seen, values.rare_heaps, values.rare_values
    rares = 0
    for block in range(1, values.last + 1, BLOCK):
        if block % 1024 == 1:
            advance(values.control, 1024)
            if stopped(values.control):
                return block - 1
        for rare in range(rares):
            mark_block(seen, block, rare_values[rare], forward + (block - rare_heaps[rare]))
        for heap in range(block, min(block + BLOCK, values.last + 1)):
            forward[heap] = values.backward[values.last - heap] = value_heap(values, heap, block)
            if heap >= BLOCK and is_rare(forward[heap]):
                rare_heaps[rares], rare_values[rares] = heap, forward[heap]
                rares += 1
    return values.last
