"""Memory that threads share: the stop flag, the progress count, atomic integers and locks.

Flags and counts sit in a contiguous int64 array, NumPy's or a struct's.
"""

from typing import Any

from llvmlite import ir

from wordconfig.kernels.bits import I64, a_bool, an_int, instruction, nothing
from wordconfig.kernels.status import DONE, STOP

BYTE = ir.IntType(8)
NUMPY_DATA = 4
"""Where Numba keeps the data pointer among an array's members."""


def _place(builder: Any, array: Any, index: Any) -> Any:
    data = array if isinstance(array.type, ir.PointerType) else builder.extract_value(array, NUMPY_DATA)
    return builder.gep(builder.bitcast(data, I64.as_pointer()), [index])


@instruction(a_bool)
def stopped(builder: Any, control: Any) -> Any:
    """Has the search been asked to return? Unlike a plain read, this is never hoisted out of a loop."""
    return builder.icmp_signed("!=", builder.load_atomic(_place(builder, control, I64(STOP)), "monotonic", 8), I64(0))


@instruction(nothing)
def advance(builder: Any, control: Any, amount: Any) -> None:
    """Count work for the progress display."""
    builder.atomic_rmw("add", _place(builder, control, I64(DONE)), amount, "monotonic")


@instruction(an_int)
def fetch_add(builder: Any, array: Any, index: Any, amount: Any) -> Any:
    """Add to an item, and return what it was."""
    return builder.atomic_rmw("add", _place(builder, array, index), amount, "acq_rel")


@instruction(a_bool)
def try_lock(builder: Any, byte: Any) -> Any:
    """Take a lock, which is one `Byte` of a struct, if it is free."""
    return builder.icmp_unsigned("==", builder.atomic_rmw("xchg", byte, BYTE(1), "acquire"), BYTE(0))


@instruction(nothing)
def unlock(builder: Any, byte: Any) -> None:
    builder.store_atomic(BYTE(0), byte, "release", 1)
