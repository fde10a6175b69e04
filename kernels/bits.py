"""Sets of letters in machine registers.

`Bits` is a Numba type that LLVM sees as one integer of 32, 64 or 128 bits, so that a single source serves every
width. It has `& | ^ ~ == != < >`, truth and `for letter in bits`, and no arithmetic: it cannot turn into a float
as `uint64` can. The functions below take plain integers too.
"""

import operator
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

F = TypeVar("F", bound=Callable[..., Any])
I64 = ir.IntType(64)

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


class BitsType(types.IterableType):
    def __init__(self, bitwidth: int) -> None:
        self.bitwidth = bitwidth
        super().__init__(f"bits{bitwidth}")

    @property
    def iterator_type(self) -> "MembersType":
        return MembersType(self)


class MembersType(types.SimpleIteratorType):
    def __init__(self, bits: BitsType) -> None:
        self.bitwidth = bits.bitwidth
        super().__init__(f"members of {bits}", types.int64)


@register_model(BitsType)
class _BitsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: BitsType) -> None:
        super().__init__(manager, kind, ir.IntType(kind.bitwidth))


@register_model(MembersType)
class _MembersModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: MembersType) -> None:
        super().__init__(manager, kind, ir.IntType(kind.bitwidth).as_pointer())


def resize(builder: Any, value: Any, kind: Any) -> Any:
    """An LLVM integer, cut or padded with zeros."""
    return builder.trunc(value, kind) if value.type.width > kind.width else builder.zext(value, kind)


def instruction(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make `emit(builder, *values)` callable in kernels. `result` gives its type from those of its arguments."""

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def typer(context: Any, *arguments: Any) -> Any:
            kinds = [types.unliteral(kind) for kind in arguments]

            def lower(target: Any, builder: Any, signature: Any, values: Any) -> Any:
                value = emit(builder, *cgutils.unpack_tuple(builder, values[0]))
                return target.get_dummy_value() if value is None else value

            return result(*kinds)(types.StarArgTuple.from_types(kinds)), lower

        typer.__name__, typer.__doc__ = emit.__name__, emit.__doc__
        return cast(Callable[..., Any], intrinsic(typer))

    return define


def _operator(function: Any, arity: int, result: Any, emit: Callable[..., Any]) -> None:
    def check(*kinds: Any) -> Any:
        return (result or kinds[0]) if isinstance(kinds[0], BitsType) and len(set(kinds)) == 1 else None

    type_callable(function)(lambda _: (lambda a: check(a)) if arity == 1 else (lambda a, b: check(a, b)))
    lower_builtin(function, *[BitsType] * arity)(lambda _, builder, __, values: emit(builder, *values))


def _comparison(symbol: str) -> Callable[..., Any]:
    return lambda builder, a, b=None: builder.icmp_unsigned(symbol, a, a.type(0) if b is None else b)


for _function in (operator.and_, operator.iand):
    _operator(_function, 2, None, ir.IRBuilder.and_)
for _function in (operator.or_, operator.ior):
    _operator(_function, 2, None, ir.IRBuilder.or_)
for _function in (operator.xor, operator.ixor):
    _operator(_function, 2, None, ir.IRBuilder.xor)
for _test, _symbol in ((operator.eq, "=="), (operator.ne, "!="), (operator.lt, "<"), (operator.gt, ">")):
    _operator(_test, 2, types.boolean, _comparison(_symbol))
_operator(operator.invert, 1, None, ir.IRBuilder.not_)
_operator(operator.not_, 1, types.boolean, _comparison("=="))
_operator(bool, 1, types.boolean, _comparison("!="))


def _lowest(builder: Any, bits: Any) -> Any:
    return resize(builder, builder.cttz(bits, cgutils.false_bit), I64)


def _without_lowest(builder: Any, bits: Any) -> Any:
    return builder.and_(bits, builder.sub(bits, bits.type(1)))


@lower_builtin("getiter", BitsType)
def _members(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


@lower_builtin("iternext", MembersType)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    bits = builder.load(values[0])
    result.set_valid(builder.icmp_unsigned("!=", bits, bits.type(0)))
    result.yield_(_lowest(builder, bits))
    builder.store(_without_lowest(builder, bits), values[0])


def an_int(*_: Any) -> Any:
    return types.int64


def a_bool(*_: Any) -> Any:
    return types.boolean


def nothing(*_: Any) -> Any:
    return types.none


def like_first(first: Any, *_: Any) -> Any:
    return first


lowest = instruction(an_int)(_lowest)
"""The lowest member; the width, if there is none."""
without_lowest = instruction(like_first)(_without_lowest)


@instruction(an_int)
def highest(builder: Any, bits: Any) -> Any:
    """The highest member; -1, if there is none."""
    return builder.sub(I64(bits.type.width - 1), resize(builder, builder.ctlz(bits, cgutils.false_bit), I64))


@instruction(an_int)
def popcount(builder: Any, bits: Any) -> Any:
    return resize(builder, builder.ctpop(bits), I64)


@instruction(like_first)
def empty(builder: Any, like: Any) -> Any:
    """The empty set, as wide as `like`."""
    return like.type(0)


@instruction(like_first)
def only(builder: Any, like: Any, member: Any) -> Any:
    """The set of one member, as wide as `like`."""
    return builder.shl(like.type(1), resize(builder, member, like.type))


@instruction(a_bool)
def has(builder: Any, bits: Any, member: Any) -> Any:
    return builder.trunc(builder.lshr(bits, resize(builder, member, bits.type)), ir.IntType(1))


@instruction(like_first)
def when(builder: Any, value: Any, condition: Any) -> Any:
    """`value` if the condition holds, else zero or the empty set, without a branch."""
    return builder.and_(value, builder.sext(condition, value.type))


@instruction(like_first)
def as_bits(builder: Any, like: Any, value: Any) -> Any:
    """The bits of an integer or of a set of another width, as wide as `like`."""
    return resize(builder, value, like.type)


@instruction(an_int)
def mix(builder: Any, seed: Any, bits: Any) -> Any:
    """Stir a set or an integer into a 64-bit hash."""
    for shift in range(0, bits.type.width, 64):
        part = resize(builder, builder.lshr(bits, bits.type(shift)), I64)
        seed = builder.mul(builder.xor(seed, part), I64(0x9E3779B97F4A7C15))
        seed = builder.xor(seed, builder.lshr(seed, I64(32)))
    return seed
