"""Sets of letters in machine registers.

`Bits` is a Numba type that LLVM sees as one integer of 32 to 512 bits, so that a single source serves every
width. It has `& | ^ ~ == != < >`, truth and `for letter in bits`, and no arithmetic: it cannot turn into a float
as `uint64` can. The functions below take plain integers too.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from llvmlite import ir

from wordconfig.kernels.runtime.jit import instruction

I1, I64 = ir.IntType(1), ir.IntType(64)

if TYPE_CHECKING:

    class Bits:
        def __and__(self, other: "Bits") -> "Bits": ...
        def __or__(self, other: "Bits") -> "Bits": ...
        def __xor__(self, other: "Bits") -> "Bits": ...
        def __invert__(self) -> "Bits": ...
        def __lt__(self, other: "Bits") -> bool: ...
        def __gt__(self, other: "Bits") -> bool: ...
        def __iter__(self) -> Iterator[int]: ...
else:

    class Bits:
        """In annotations: a set as wide as the struct that it came from."""


def resize(builder: Any, value: Any, kind: Any) -> Any:
    """An LLVM integer, cut or padded with zeros."""
    return builder.trunc(value, kind) if value.type.width > kind.width else builder.zext(value, kind)


def emit_lowest(builder: Any, bits: Any) -> Any:
    return resize(builder, builder.cttz(bits, I1(0)), I64)


def emit_without_lowest(builder: Any, bits: Any) -> Any:
    return builder.and_(bits, builder.sub(bits, bits.type(1)))


lowest = instruction("int")(emit_lowest)
"""The lowest member; the width, if there is none."""
without_lowest = instruction("like first")(emit_without_lowest)


@instruction("int")
def highest(builder: Any, bits: Any) -> Any:
    """The highest member; -1, if there is none."""
    return builder.sub(I64(bits.type.width - 1), resize(builder, builder.ctlz(bits, I1(0)), I64))


@instruction("int")
def popcount(builder: Any, bits: Any) -> Any:
    return resize(builder, builder.ctpop(bits), I64)


@instruction("like first")
def empty(builder: Any, like: Any) -> Any:
    """The empty set, as wide as `like`."""
    return like.type(0)


@instruction("like first")
def only(builder: Any, like: Any, member: Any) -> Any:
    """The set of one member, as wide as `like`."""
    return builder.shl(like.type(1), resize(builder, member, like.type))


@instruction("bool")
def has(builder: Any, bits: Any, member: Any) -> Any:
    return builder.trunc(builder.lshr(bits, resize(builder, member, bits.type)), I1)


@instruction("like first")
def when(builder: Any, value: Any, condition: Any) -> Any:
    """`value` if the condition holds, else zero or the empty set, without a branch."""
    return builder.and_(value, builder.sext(condition, value.type))


@instruction("like first")
def as_bits(builder: Any, like: Any, value: Any) -> Any:
    """The bits of an integer or of a set of another width, as wide as `like`."""
    return resize(builder, value, like.type)


@instruction("int")
def mix(builder: Any, seed: Any, bits: Any) -> Any:
    """Stir a set or an integer into a 64-bit hash."""
    for shift in range(0, bits.type.width, 64):
        part = resize(builder, builder.lshr(bits, bits.type(shift)), I64)
        seed = builder.mul(builder.xor(seed, part), I64(0x9E3779B97F4A7C15))
        seed = builder.xor(seed, builder.lshr(seed, I64(32)))
    return seed


@instruction("like first")
def first_of(builder: Any, bits: Any) -> Any:
    """The set of the lowest member."""
    return builder.and_(bits, builder.neg(bits))


@instruction("like first")
def successors(builder: Any, bits: Any) -> Any:
    """The set of each member plus one."""
    return builder.shl(bits, bits.type(1))


@instruction("like first")
def below(builder: Any, single: Any) -> Any:
    """All that are lower than the one member of a set."""
    return builder.sub(single, single.type(1))


@instruction("int")
def width_of(builder: Any, like: Any) -> Any:
    return I64(like.type.width)


@instruction(32)
def bits_32(builder: Any, value: Any) -> Any:
    """The low bits of an integer, as a set of width 32."""
    return resize(builder, value, ir.IntType(32))


@instruction(256)
def load_256(builder: Any, address: Any) -> Any:
    """The 32 bytes of a struct as one set."""
    return builder.load(builder.bitcast(address, ir.IntType(256).as_pointer()), align=8)


@instruction("nothing")
def store_bits(builder: Any, address: Any, bits: Any) -> None:
    builder.store(bits, builder.bitcast(address, bits.type.as_pointer()), align=8)
