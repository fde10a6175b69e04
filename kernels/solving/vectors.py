"""Vector instructions, as LLVM vector types: one source gives AVX-512, AVX2, NEON or plain code.

Lanes hold several words side by side, and have the operators `& | ^ ~` of `Bits`. A tally holds a small
weight for every letter.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from wordconfig.kernels.bits import I64, BitsType, an_int, instruction, like_first, resize

REGISTER = 256
MOST_LANES = REGISTER // 32
"""Arrays that are read by lanes end with this many empty words."""
WEIGHT = ir.IntType(16)
I32 = ir.IntType(32)


def _lanes_of(word: Any) -> Any:
    return ir.VectorType(word, REGISTER // word.width)


class LanesType(BitsType):
    def __init__(self, bitwidth: int) -> None:
        super().__init__(bitwidth)
        self.name += " in lanes"


class TallyType(types.Type):
    def __init__(self, letters: int) -> None:
        self.letters = letters
        super().__init__(f"tally{letters}")


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: LanesType) -> None:
        super().__init__(manager, kind, _lanes_of(ir.IntType(kind.bitwidth)))


@register_model(TallyType)
class _TallyModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: TallyType) -> None:
        super().__init__(manager, kind, ir.VectorType(WEIGHT, kind.letters))


def _as_lanes(like: BitsType, *_: Any) -> LanesType:
    return LanesType(like.bitwidth)


def _as_bits(like: LanesType, *_: Any) -> BitsType:
    return BitsType(like.bitwidth)


def _llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    vector = values[0].type
    kind = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{vector.count}{vector.element}")
    return builder.call(function, values)


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(I32, len(order))(order))


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    return _shuffle(builder, builder.insert_element(vector(ir.Undefined), value, I32(0)), [0] * vector.count)


def _members(builder: Any, bits: Any) -> Any:
    return builder.bitcast(bits, ir.VectorType(ir.IntType(1), bits.type.width))


@instruction(an_int)
def lane_count(builder: Any, like: Any) -> Any:
    return I64(REGISTER // like.type.width)


@instruction(_as_lanes)
def spread(builder: Any, bits: Any) -> Any:
    """The same set in every lane."""
    return _spread(builder, bits, _lanes_of(bits.type))


@instruction(_as_lanes)
def load_lanes(builder: Any, like: Any, words: Any) -> Any:
    return builder.load(builder.bitcast(words, _lanes_of(like.type).as_pointer()), align=4)


@instruction(like_first)
def where_empty(builder: Any, lanes: Any, test: Any) -> Any:
    """Keep the lanes in which `test` is empty, and clear the others."""
    return builder.select(builder.icmp_unsigned("==", test, test.type(0)), lanes, lanes.type(0))


@instruction(_as_bits)
def union(builder: Any, lanes: Any) -> Any:
    return _llvm(builder, "vector.reduce.or", lanes.type.element, lanes)


@instruction(_as_bits)
def repeated(builder: Any, once: Any, twice: Any) -> Any:
    """What is in two lanes of `once`, or in any lane of `twice`."""
    while half := once.type.count // 2:
        halves = list(range(half)), list(range(half, 2 * half))
        low, high = (_shuffle(builder, once, order) for order in halves)
        twice = builder.or_(
            builder.or_(*(_shuffle(builder, twice, order) for order in halves)), builder.and_(low, high)
        )
        once = builder.or_(low, high)
    return builder.extract_element(twice, I32(0))


@instruction(lambda like: TallyType(like.bitwidth))
def new_tally(builder: Any, like: Any) -> Any:
    return ir.VectorType(WEIGHT, like.type.width)(0)


@instruction(like_first)
def credit(builder: Any, tally: Any, letters: Any, weight: Any) -> Any:
    """Add a weight to each of the letters. Sums stop at 65,535."""
    weights = _spread(builder, resize(builder, weight, WEIGHT), tally.type)
    added = builder.select(_members(builder, letters), weights, tally.type(0))
    return _llvm(builder, "uadd.sat", tally.type, tally, added)


@instruction(like_first)
def inverted(builder: Any, tally: Any) -> Any:
    """The lightest letters become the heaviest."""
    return builder.not_(tally)


@instruction(an_int)
def weight_of(builder: Any, tally: Any, letter: Any) -> Any:
    return builder.zext(builder.extract_element(tally, letter), I64)


@instruction(an_int)
def heaviest(builder: Any, tally: Any, letters: Any) -> Any:
    """The letter with the most weight among some, the lowest of equals."""
    weights = builder.select(_members(builder, letters), tally, tally.type(0))
    most = _spread(builder, _llvm(builder, "vector.reduce.umax", WEIGHT, weights), tally.type)
    tied = builder.and_(builder.bitcast(builder.icmp_unsigned("==", weights, most), letters.type), letters)
    return resize(builder, builder.cttz(tied, cgutils.true_bit), I64)


@instruction(lambda tally, _: BitsType(tally.letters))
def at_least(builder: Any, tally: Any, weight: Any) -> Any:
    """The letters that have this much weight."""
    bar = _spread(builder, resize(builder, weight, WEIGHT), tally.type)
    return builder.bitcast(builder.icmp_unsigned(">=", tally, bar), ir.IntType(tally.type.count))
