"""The values of Grundy's game by the sparse-space method (Guy and Smith; Gangolli and Plambeck).

Call a value common if it has an odd number of bits above the lowest, and otherwise rare. A split has a common
nim-sum only if exactly one of its heaps is rare, and rare heaps are few: 1,273 of the first million. So a short
list settles every common value. A rare value is nearly always the nim-sum of an early split, and the search for
it goes through all the splits before it gives up. The values are therefore exact, whichever heaps are rare.
"""

from typing import Annotated, Any

from llvmlite import ir
from numba.core import cgutils

from wordconfig.kernels.bits import a_bool, instruction, popcount
from wordconfig.kernels.jit import entry, inline
from wordconfig.kernels.structs import Array, Int32, Short, Struct
from wordconfig.kernels.threads import advance, stopped

LANES = 128
BATCH = 8


class Values(Struct):
    last: int
    forward: Array[Short]  # the value of each heap
    backward: Array[Short]  # the same, from heap `last` down
    rare_heaps: Array[Int32]
    rare_values: Array[Short]
    seen: Annotated[Array[Int32], 1 << 16]  # for each value, the last heap with a split of that nim-sum
    control: Array[int]


@instruction(a_bool)
def any_sum_is(builder: Any, one: Any, other: Any, value: Any) -> Any:
    """Is `one[i] ^ other[i] == value` for an i under `LANES`?"""
    short, index = ir.IntType(16), ir.IntType(32)
    vector = ir.VectorType(short, LANES)
    a, b = (builder.load(builder.bitcast(array, vector.as_pointer()), align=2) for array in (one, other))
    first = builder.insert_element(vector(None), builder.trunc(value, short), index(0))
    wanted = builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))
    least = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(short, [vector]), f"llvm.vector.reduce.umin.v{LANES}i16"
    )
    return builder.icmp_unsigned("==", builder.call(least, [builder.xor(builder.xor(a, b), wanted)]), short(0))


@inline
def mark_sums(seen: Array[Int32], heap: int, values: Array[Short], heaps: Array[Int32], larger: Array[Short]) -> None:
    """Mark the nim-sums of `BATCH` splits. The loads come first, as a load may wait for each store before it."""
    a, b = values[0] ^ larger[heaps[0]], values[1] ^ larger[heaps[1]]
    c, d = values[2] ^ larger[heaps[2]], values[3] ^ larger[heaps[3]]
    e, f = values[4] ^ larger[heaps[4]], values[5] ^ larger[heaps[5]]
    g, h = values[6] ^ larger[heaps[6]], values[7] ^ larger[heaps[7]]
    seen[a] = seen[b] = seen[c] = seen[d] = seen[e] = seen[f] = seen[g] = seen[h] = heap


@inline
def is_rare(value: int) -> bool:
    return popcount(value >> 1) & 1 == 0


@inline
def has_split(smaller: Array[Short], larger: Array[Short], end: int, value: int) -> bool:
    start = 1
    while start + LANES <= end:
        if any_sum_is(smaller + start, larger + start, value):
            return True
        start += LANES
    while start < end and smaller[start] ^ larger[start] != value:
        start += 1
    return start < end


@entry
def value_heaps(values: Values) -> int:
    """Value heaps 1 to `last`. Returns the last heap valued, which is lower only if the search was stopped."""
    forward, seen, rare_heaps, rare_values = values.forward, values.seen, values.rare_heaps, values.rare_values
    rares = 0
    for heap in range(1, values.last + 1):
        larger = values.backward + (values.last - heap)  # larger[i] is the value of heap - i
        for rare in range(0, rares, BATCH):
            mark_sums(seen, heap, rare_values + rare, rare_heaps + rare, larger)
        seen[0] = 0  # that may have been the equal split, which is no move, or the blank end of the batch
        end = (heap + 1) // 2
        value = 0
        while seen[value] == heap or (is_rare(value) and has_split(forward, larger, end, value)):
            value += 1
        forward[heap] = larger[0] = value
        if is_rare(value):
            rare_heaps[rares], rare_values[rares] = heap, value
            rares += 1
        if heap % 1024 == 0:
            advance(values.control, 1024)
            if stopped(values.control):
                return heap
    return values.last
