"""Unsigned integers of any width, for kernels.

Each is one LLVM integer, which LLVM spreads over as many registers as it needs. Unlike Numba's
own integers, they never turn signed or into floats, and a shift past the width gives zero.
"""

import functools
import operator
from typing import Any, ClassVar

from llvmlite import ir
from numba import types
from numba.core.imputils import lower_constant
from numba.extending import models, register_model, typeof_impl

from solvecade.core.native.primitives import INT64, Emit, define


class _WideConstant(int):
    width: ClassVar[int]


@functools.cache
def wide_integer(bits: int) -> type[int]:
    """The type of an integer with at least this many bits. In Python, it is an ordinary int."""
    width = -(-bits // 64) * 64
    return type(f"Wide{width}", (_WideConstant,), {"width": width})


def popcount(bits: int) -> int:
    """How many bits are set."""
    return bits.bit_count()


def lowest_index(bits: int) -> int:
    """The index of the lowest set bit. There must be one."""
    return (bits & -bits).bit_length() - 1


def bit_length(word: int) -> int:
    """How many bits an ordinary integer needs. It must not be negative."""
    return word.bit_length()


def low_word(bits: int) -> int:
    """The lowest 64 bits, as an ordinary signed integer."""
    return (bits + 2**63) % 2**64 - 2**63


class WideType(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(name=f"wide{width}")


@register_model(WideType)
class _WideModel(models.PrimitiveModel):
    def __init__(self, manager: Any, wide: WideType) -> None:
        super().__init__(manager, wide, ir.IntType(wide.width))


@typeof_impl.register(_WideConstant)
def _type_of_constant(value: _WideConstant, context: Any) -> WideType:
    return WideType(value.width)


@lower_constant(WideType)
def _constant(context: Any, builder: Any, wide: WideType, value: int) -> Any:
    return ir.IntType(wide.width)(int(value))


def _define(function: Any, emit: Emit, operands: tuple[Any, ...], result: Any = None) -> None:
    define(function, emit, operands, lambda wide, *_: result or wide)


def _shift(instruction: str) -> Emit:
    def emit(builder: Any, value: Any, distance: Any) -> Any:
        within = builder.icmp_unsigned("<", distance, INT64(value.type.width))
        shifted = getattr(builder, instruction)(value, builder.zext(distance, value.type))
        return builder.select(within, shifted, value.type(0))

    return emit


def _comparison(symbol: str) -> Emit:
    return lambda builder, left, right: builder.icmp_unsigned(symbol, left, right)


_ONE, _TWO = (WideType,), (WideType, WideType)
_TRUE = ir.IntType(1)(1)
_define(operator.and_, ir.IRBuilder.and_, _TWO)
_define(operator.or_, ir.IRBuilder.or_, _TWO)
_define(operator.xor, ir.IRBuilder.xor, _TWO)
_define(operator.add, ir.IRBuilder.add, _TWO)
_define(operator.sub, ir.IRBuilder.sub, _TWO)
_define(operator.invert, ir.IRBuilder.not_, _ONE)
_define(operator.neg, ir.IRBuilder.neg, _ONE)
_define(operator.lshift, _shift("shl"), (WideType, types.int64))
_define(operator.rshift, _shift("lshr"), (WideType, types.int64))
_define(operator.eq, _comparison("=="), _TWO, types.boolean)
_define(operator.ne, _comparison("!="), _TWO, types.boolean)
_define(operator.lt, _comparison("<"), _TWO, types.boolean)
_define(bool, lambda b, x: b.icmp_unsigned("!=", x, x.type(0)), _ONE, types.boolean)
_define(operator.not_, lambda b, x: b.icmp_unsigned("==", x, x.type(0)), _ONE, types.boolean)
_define(low_word, lambda b, x: b.trunc(x, INT64), _ONE, types.int64)
for _any in (_ONE, (types.int64,)):
    _define(popcount, lambda b, x: b.trunc(b.ctpop(x), INT64), _any, types.int64)
    _define(lowest_index, lambda b, x: b.trunc(b.cttz(x, _TRUE), INT64), _any, types.int64)
_define(bit_length, lambda b, x: b.sub(INT64(64), b.ctlz(x, ir.IntType(1)(0))), (types.int64,))
