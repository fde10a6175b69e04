"""Memory that threads share: the stop flag, the progress count, atomic integers and locks.

Flags and counts sit in an `Array[int]`.
"""

from typing import Any

from llvmlite import ir

from wordconfig.kernels.runtime.bits import I64
from wordconfig.kernels.runtime.jit import instruction
from wordconfig.kernels.status import DONE, STOP

BYTE = ir.IntType(8)


def _place(builder: Any, array: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(array, I64.as_pointer()), [index])


@instruction("bool")
def stopped(builder: Any, control: Any) -> Any:
    """Has the search been asked to return? Unlike a plain read, this is never hoisted out of a loop."""
    return builder.icmp_signed("!=", builder.load_atomic(_place(builder, control, I64(STOP)), "monotonic", 8), I64(0))


@instruction("nothing")
def advance(builder: Any, control: Any, amount: Any) -> None:
    """Count work for the progress display."""
    builder.atomic_rmw("add", _place(builder, control, I64(DONE)), amount, "monotonic")


@instruction("int")
def fetch_add(builder: Any, array: Any, index: Any, amount: Any) -> Any:
    """Add to an item, and return what it was."""
    return builder.atomic_rmw("add", _place(builder, array, index), amount, "acq_rel")


@instruction("bool")
def try_lock(builder: Any, byte: Any) -> Any:
    """Take a lock, which is one `Byte` of a struct, if it is free."""
    return builder.icmp_unsigned("==", builder.atomic_rmw("xchg", byte, BYTE(1), "acquire"), BYTE(0))


@instruction("nothing")
def unlock(builder: Any, byte: Any) -> None:
    builder.store_atomic(BYTE(0), byte, "release", 1)
