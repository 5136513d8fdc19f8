"""Values that a kernel's source names like constants, but that Python fills in at run time.

They are kept in one global of the machine code, so each loaded copy of a kernel has its own.
They are written once, from the recipe's `variables`, as the copy is loaded.
"""

from typing import Any, NoReturn

import numba
from llvmlite import ir
from numba import types
from numba.core.imputils import lower_constant
from numba.extending import typeof_impl

from solvecade.core.native.primitives import INT64, primitive

_ROOM = ir.ArrayType(INT64, 1024)


class _Variable:
    def __init__(self, numba_type: Any, offset: int) -> None:
        self.numba_type, self.offset = numba_type, offset

    def __bool__(self, *_: object) -> NoReturn:
        """Numba drops a branch if it can evaluate the condition, so that must fail."""
        raise TypeError("a variable has no value until the kernel runs")

    __eq__ = __bool__


def variable(example: int | list[int], offset: int) -> Any:
    """The value at this byte of the global. It has the example's type: an integer, a wide
    integer, or a list of 16-bit numbers."""
    numba_type = types.CPointer(types.uint16) if type(example) is list else numba.typeof(example)
    lower_constant(numba_type)(_read)
    return _Variable(numba_type, offset)


@typeof_impl.register(_Variable)
def _type_of_variable(value: _Variable, context: Any) -> Any:
    return value.numba_type


def _read(context: Any, builder: Any, numba_type: Any, value: int | _Variable) -> Any:
    """Numba asks this for every constant of a type that some variable has."""
    llvm_type = context.get_value_type(numba_type)
    if not isinstance(value, _Variable):
        return llvm_type(int(value))
    start = builder.bitcast(_global(builder), ir.IntType(8).as_pointer())
    address = builder.gep(start, [INT64(value.offset)], inbounds=True)
    if isinstance(numba_type, types.CPointer):
        return builder.bitcast(address, llvm_type)
    read = builder.load(builder.bitcast(address, llvm_type.as_pointer()), align=8)
    read.set_metadata("invariant.load", builder.module.add_metadata([]))  # It may leave a loop.
    return read


def _global(builder: Any) -> Any:
    if "the_variables" not in builder.module.globals:
        made = ir.GlobalVariable(builder.module, _ROOM, "the_variables")
        made.linkage, made.initializer = "weak", _ROOM(None)  # Linking makes one of them all.
    return builder.module.globals["the_variables"]


@primitive(lambda builder: builder.ptrtoint(_global(builder), INT64), result=types.int64)
def _address() -> int:
    raise NotImplementedError


def variables() -> int:
    """Where Python is to write them, with room for 8 KB. A kernel makes this an entry point."""
    return _address()
