"""Raw memory, for kernels. An address is an ordinary integer, and nothing is checked."""

from collections.abc import Callable
from typing import Any, Protocol, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils

from solvecade.core.native.jit import inline
from solvecade.core.native.primitives import INT32, INT64, primitive
from solvecade.core.native.target import is_for_a_browser
from solvecade.core.native.wide import WideType

_BYTES = ir.IntType(8).as_pointer()
_ADDRESS = types.int64
_CALLS_BACK, _NODES_BETWEEN_CALLS = is_for_a_browser(), 4096


class Array(Protocol):
    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


def _element(kind: type[int]) -> tuple[Any, Any]:
    numba_type = numba.typeof(kind(0))
    return numba_type, ir.IntType(numba_type.width) if isinstance(numba_type, WideType) else INT64


def _new_primitive(emit: Callable[..., Any], *operands: Any, result: Any) -> Any:
    return primitive(emit, *operands, result=result)(lambda *_: None)


def stack_array(kind: type[int], length: int) -> Callable[[], Array]:
    """A function that gives its caller an uninitialised array, which lasts until it returns."""
    numba_type, llvm_type = _element(kind)

    def emit(builder: Any) -> Any:
        array = cgutils.alloca_once(builder, ir.ArrayType(llvm_type, length))
        return builder.bitcast(array, llvm_type.as_pointer())

    return cast(Callable[[], Array], _new_primitive(emit, result=types.CPointer(numba_type)))


def words_reader(kind: type[int]) -> Callable[[int, int], int]:
    """A function that reads a wide integer from an address, where only so many words are stored."""
    numba_type, wide = _element(kind)

    def emit(builder: Any, address: Any, count: Any) -> Any:
        words, value = _word(builder, address), wide(0)
        for index in range(wide.width // 64):
            is_stored = builder.icmp_signed("<", INT64(index), count)
            at = builder.gep(words, [builder.select(is_stored, INT64(index), INT64(0))])
            word = builder.select(is_stored, builder.load(at, align=1), INT64(0))
            value = builder.or_(value, builder.shl(builder.zext(word, wide), wide(64 * index)))
        return value

    read = _new_primitive(emit, _ADDRESS, types.int64, result=numba_type)
    return cast(Callable[[int, int], int], read)


def _word(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, INT64.as_pointer())


@primitive(lambda b, at: b.load_atomic(_word(b, at), "monotonic", 8), _ADDRESS, result=types.int64)
def load(address: int) -> int:
    """Read a word that another thread may write. LLVM would hoist a plain read out of a loop."""
    raise NotImplementedError


@primitive(
    lambda b, at, word: b.store_atomic(word, _word(b, at), "monotonic", 8), _ADDRESS, types.int64
)
def store(address: int, word: int) -> None:
    """Write a word that another thread may read."""


def _emit_swap(builder: Any, address: Any, expected: Any, word: Any) -> Any:
    return builder.extract_value(
        builder.cmpxchg(_word(builder, address), expected, word, "acquire"), 1
    )


@primitive(_emit_swap, _ADDRESS, types.int64, types.int64, result=types.boolean)
def swap_if(address: int, expected: int, word: int) -> bool:
    """Write the word only if the expected one is there, in one step, and say whether it was."""
    raise NotImplementedError


@primitive(lambda builder: builder.fence("acq_rel"))
def fence() -> None:
    """Keep the reads, and the writes, before this ahead of those after it."""


def _emit_prefetch(builder: Any, address: Any) -> None:
    signature = ir.FunctionType(ir.VoidType(), [_BYTES, INT32, INT32, INT32])
    function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
    for_reading, keep_close, as_data = INT32(0), INT32(3), INT32(1)
    builder.call(function, [builder.inttoptr(address, _BYTES), for_reading, keep_close, as_data])


@primitive(_emit_prefetch, _ADDRESS)
def prefetch(address: int) -> None:
    """Start bringing this address into the processor's cache."""


def _emit_call(builder: Any, function: Any, *arguments: Any) -> None:
    signature = ir.FunctionType(ir.VoidType(), [argument.type for argument in arguments])
    builder.call(builder.inttoptr(function, signature.as_pointer()), arguments)


@primitive(_emit_call, _ADDRESS, types.CPointer, types.int64, types.int64)
def call_back(function: int, array: Array, first: int, second: int) -> None:
    """Call the C function at this address, such as a ctypes callback."""


_call_with_no_arguments = _new_primitive(_emit_call, _ADDRESS, result=types.none)


@inline
def is_stopped(flag: int, nodes: int) -> bool:
    """Whether the `threads.StopFlag` at this address is set, after so many more nodes.

    A browser has no other thread to set it, so there the kernel counts down to its callback.
    """
    if _CALLS_BACK:
        countdown, callback = flag + 8, load(flag + 16)
        store(countdown, load(countdown) + nodes)
        if callback and load(countdown) >= 0:
            store(countdown, -_NODES_BETWEEN_CALLS)
            _call_with_no_arguments(callback)
    return load(flag) != 0
