"""C-like structs for the state of a search.

    class Stack(Struct):
        size: int
        items: Annotated[Array[Bits], 64]    # held in place
        table: Array[int]                    # the address of memory held elsewhere

A kernel receives a struct as one pointer, and a field is one load. Unlike a NumPy record it can hold `Bits` of
any width, and an index costs no test for a negative value. Every integer field reads as an int64.
"""

import operator
from functools import cache
from typing import Annotated, Any, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    type_callable,
    unbox,
)

from wordconfig.kernels.bits import I64, Bits, BitsType, resize

T = TypeVar("T")
Byte = Annotated[int, "u1"]
Short = Annotated[int, "u2"]
Int32 = Annotated[int, "i4"]
ADDRESS = ir.IntType(8).as_pointer()


class Struct:
    """Subclass it, and annotate the fields."""


class Array(Generic[T]):
    """Items side by side, with no bounds checks. `items + n` is the array from item n on."""

    def __getitem__(self, index: int) -> T:
        raise TypeError("only kernels index an Array")

    def __setitem__(self, index: int, value: T) -> None:
        raise TypeError("only kernels index an Array")

    def __add__(self, offset: int) -> "Array[T]":
        raise TypeError("only kernels index an Array")


@cache
def _fields(struct: type) -> dict[str, Any]:
    return get_type_hints(struct, include_extras=True)


def _is_struct(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Struct)


def _in_place(hint: Any) -> bool:
    return get_origin(hint) is Annotated and isinstance(get_args(hint)[1], int)


@cache
def dtype_of(hint: Any, width: int = 64) -> np.dtype[Any]:
    """How NumPy sees a field. `Bits` wider than 64 are several uint64, the lowest first."""
    if _is_struct(hint):
        return np.dtype([(name, dtype_of(field, width)) for name, field in _fields(hint).items()], align=True)
    if hint is Bits:
        return np.dtype(("u8", (width // 64,))) if width > 64 else np.dtype(f"u{width // 8}")
    if _in_place(hint):
        array, length = get_args(hint)
        item = dtype_of(get_args(array)[0], width)
        return np.dtype((item.base, (length, *item.shape)))
    return np.dtype(get_args(hint)[1] if get_origin(hint) is Annotated else "i8")


class Reference(types.Type):
    """The address of a struct, or of an array's first item."""

    def __init__(self, hint: Any, width: int) -> None:
        self.hint, self.width = hint, width
        super().__init__(f"{hint}/{width}")


class StructType(Reference):
    pass


class ArrayType(Reference):
    def __init__(self, hint: Any, width: int) -> None:
        super().__init__(hint, width)
        self.name += "[]"


@register_model(StructType)
@register_model(ArrayType)
class _AddressModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Reference) -> None:
        super().__init__(manager, kind, ADDRESS)


def _type_of(hint: Any, width: int) -> Any:
    if _is_struct(hint):
        return StructType(hint, width)
    if _in_place(hint):
        return _type_of(get_args(hint)[0], width)
    if get_origin(hint) is Array:
        item = get_args(hint)[0]
        return ArrayType(item, width)
    return BitsType(width) if hint is Bits else types.int64


def _stored_as(hint: Any, width: int) -> Any:
    return ADDRESS if get_origin(hint) is Array else ir.IntType(8 * dtype_of(hint, width).itemsize)


def _load(builder: Any, address: Any, hint: Any, width: int) -> Any:
    if _is_struct(hint) or _in_place(hint):
        return address
    dtype = dtype_of(hint, width)
    value = builder.load(builder.bitcast(address, _stored_as(hint, width).as_pointer()), align=dtype.alignment)
    if hint is Bits or get_origin(hint) is Array:
        return value
    return builder.sext(value, I64) if dtype.kind == "i" else builder.zext(value, I64)


def _store(builder: Any, address: Any, hint: Any, width: int, value: Any) -> None:
    stored = _stored_as(hint, width)
    value = value if stored == ADDRESS else resize(builder, value, stored)
    builder.store(value, builder.bitcast(address, stored.as_pointer()), align=dtype_of(hint, width).alignment)


def _field(builder: Any, kind: StructType, address: Any, name: str) -> tuple[Any, Any, int]:
    offset = dtype_of(kind.hint, kind.width).fields[name][1]  # type: ignore[index]
    return builder.gep(address, [I64(offset)], inbounds=True), _fields(kind.hint)[name], kind.width


def _item(builder: Any, kind: ArrayType, address: Any, index: Any) -> tuple[Any, Any, int]:
    items = builder.bitcast(address, ir.ArrayType(ir.IntType(8), dtype_of(kind.hint, kind.width).itemsize).as_pointer())
    return builder.bitcast(builder.gep(items, [index], inbounds=True), ADDRESS), kind.hint, kind.width


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, kind: StructType, name: str) -> Any:
        return _type_of(_fields(kind.hint)[name], kind.width) if name in _fields(kind.hint) else None


@lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, kind: StructType, address: Any, name: str) -> Any:
    return _load(builder, *_field(builder, kind, address, name))


@lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    address, hint, width = _field(builder, signature.args[0], values[0], name)
    _store(builder, address, hint, width, context.cast(builder, values[1], signature.args[1], _type_of(hint, width)))


def _indexes(array: Any, index: Any) -> bool:
    return isinstance(array, ArrayType) and isinstance(index, types.Integer)


@type_callable(operator.getitem)
def _type_get_item(context: Any) -> Any:
    return lambda a, index: _type_of(a.hint, a.width)(a, types.int64) if _indexes(a, index) else None


@type_callable(operator.setitem)
def _type_set_item(context: Any) -> Any:
    return lambda a, index, value: types.none(a, types.int64, _type_of(a.hint, a.width)) if _indexes(a, index) else None


@type_callable(operator.add)
def _type_offset(context: Any) -> Any:
    return lambda a, index: a(a, types.int64) if _indexes(a, index) else None


@lower_builtin(operator.getitem, ArrayType, types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _load(builder, *_item(builder, signature.args[0], *values))


@lower_builtin(operator.setitem, ArrayType, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    _store(builder, *_item(builder, signature.args[0], values[0], values[1]), values[2])
    return context.get_dummy_value()


@lower_builtin(operator.add, ArrayType, types.Integer)
def _offset(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _item(builder, signature.args[0], *values)[0]


@unbox(StructType)
def _unbox(kind: StructType, block: Any, context: Any) -> Any:
    number = context.pyapi.object_getattr_string(block, "address")
    address = context.pyapi.long_as_voidptr(number)
    context.pyapi.decref(number)
    return NativeValue(context.builder.bitcast(address, ADDRESS))


class Block:
    """A zeroed struct that Python owns and kernels take as an argument. `block["name"]` is NumPy's view of a field."""

    def __init__(self, struct: type[Struct], width: int = 64) -> None:
        self.width = width
        self.memory = np.zeros(1, dtype_of(cast(Any, struct), width))
        self.address = self.memory.ctypes.data
        self._numba_type_ = StructType(struct, width)
        self._pointed_at: dict[str, np.ndarray] = {}

    def __getitem__(self, name: str) -> Any:
        return self.memory[name][0]

    def __setitem__(self, name: str, value: Any) -> None:
        self.memory[name][0] = value

    def point(self, **arrays: np.ndarray) -> None:
        """Aim `Array` fields at contiguous arrays, which then live as long as the block."""
        for name, array in arrays.items():
            self[name] = array.ctypes.data
        self._pointed_at |= arrays
