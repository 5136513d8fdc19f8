"""The decorators that kernels are written with.

Only the compiler's process imports this, and so Numba. It compiles one kernel for one set of
`settings`, which the kernel's modules read into constants as they are imported.

A kernel allocates nothing and raises nothing. That leaves plain machine code, which runs without
Numba and without the GIL.
"""

import ctypes
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numpy
from numba.extending import register_jitable

P = ParamSpec("P")
R = TypeVar("R")

OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

_UNWRAPPED = OPTIONS | {"no_cfunc_wrapper": True}  # Only other kernel functions call these.

settings: dict[str, int] = {}
entry_points: dict[str, Any] = {}


def inline(function: Callable[P, R]) -> Callable[P, R]:
    """A function that is compiled into each caller. Called from Python, it runs as Python.

    Avoid `:=` and `a = b = call()` in kernels: Numba can lose the type of a result used twice.
    """
    return cast(Callable[P, R], register_jitable(forceinline=True, **_UNWRAPPED)(function))


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """A function that is compiled once, and may call itself. Others must be defined above it."""
    # Given the types, Numba compiles it once, and not again for each literal argument.
    compiled = numba.njit(_signature(function), no_cpython_wrapper=True, **_UNWRAPPED)(function)
    return cast(Callable[P, R], compiled)


def entry_point(function: Callable[P, int]) -> Callable[P, int]:
    """A function that Python calls by name. It takes integers and records, and gives an integer."""
    entry_points[function.__name__] = numba.cfunc(_signature(function), **OPTIONS)(function)
    return function


def _signature(function: Callable[..., Any]) -> Any:
    annotations = inspect.get_annotations(function)
    result = _numba_type(annotations.pop("return"))
    return result(*map(_numba_type, annotations.values()))


def _numba_type(annotation: Any) -> Any:
    if annotation is None:
        return numba.types.none
    if issubclass(annotation, ctypes.Structure):
        return numba.from_dtype(numpy.dtype(annotation))
    if issubclass(annotation, tuple):
        fields = inspect.get_annotations(annotation).values()
        return numba.types.BaseTuple.from_types([*map(_numba_type, fields)], annotation)
    return numba.typeof(annotation(0))
