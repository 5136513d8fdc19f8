"""Getting a kernel's machine code: from the disk cache, or from a compiler in a subprocess.

The work goes on in the background, so the caller can wait for as long as it likes, or not at all.
A browser can't compile, so there a kernel is one of the files that `make site` has built.
"""

import atexit
import contextlib
import ctypes
import hashlib
import json
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from solvecade.core import children
from solvecade.core.errors import InputError, SolvecadeError
from solvecade.core.folders import cache_folder
from solvecade.core.limit import IN_A_BROWSER, Deadline
from solvecade.core.native.threads import start_thread
from solvecade.core.sealed import Label, read_sealed, write_sealed

_IMPORT_ROOT = Path(__file__).parents[3]
_SITE_KERNELS = _IMPORT_ROOT / "kernels"

_LONGEST_COMPILE = 120
"""The seconds to wait for another process's compiler, which may have been suspended."""


@dataclass(frozen=True)
class Recipe:
    """What to compile. `sources` are the files and folders whose edits make cached code stale."""

    name: str
    module: str
    settings: tuple[tuple[str, int], ...]
    sources: tuple[Path, ...]
    variables: bytes = field(default=b"", repr=False)
    """The values for variables.py. Recipes that differ only in these are compiled once, and then
    each loads its own copy of the code."""

    def to_json(self) -> str:
        return json.dumps({"module": self.module, "settings": dict(self.settings)})

    @property
    def site_file_name(self) -> str:
        return f"{self.name}-{hashlib.sha256(self.to_json().encode()).hexdigest()[:8]}.wasm"


class Kernel:
    """Machine code that is being made ready. `kernel_for` shares one for each recipe."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._ready, self._looked_for = threading.Event(), threading.Event()
        self._failure: Exception | None = None
        start_thread(threading.Thread(target=self._prepare, name=recipe.name, daemon=True))

    def wait(self, deadline: Deadline) -> bool:
        """Whether the code is ready by the deadline."""
        ready = deadline.wait_for(self._ready)
        if self._failure is not None:
            message = f"the {self._recipe.name} solver didn't compile: {self._failure}"
            raise SolvecadeError(message) from self._failure
        return ready

    @property
    def is_ready(self) -> bool:
        return self._ready.is_set() and self._failure is None

    def is_compiling(self) -> bool:
        """Whether it will take seconds yet. This waits for a look in the cache."""
        Deadline().wait_for(self._looked_for)
        return not self._ready.is_set()

    def function(self, name: str, arity: int) -> Callable[..., int]:
        """An entry point, which releases the GIL while it runs. Pass a record as its address."""
        return _prototype(arity)(self._engine.get_function_address(name))

    def _prepare(self) -> None:
        try:
            import llvmlite.binding as llvm

            from solvecade.core.native.processor import target_machine

            code = cached_code(self._recipe, self._looked_for.set)
            self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
            self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            self._engine.finalize_object()
            self._write_variables()
        except Exception as failure:
            self._failure = failure
        self._ready.set()
        self._looked_for.set()

    def _write_variables(self) -> None:
        if values := self._recipe.variables:
            ctypes.memmove(self.function("variables", 0)(), values, len(values))


class _SiteKernel(Kernel):
    """A WebAssembly module, which is fetched when it is first waited for."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._library: ctypes.CDLL | None = None

    def wait(self, deadline: Deadline) -> bool:
        if self._library is None:
            shipped = _SITE_KERNELS / self._recipe.site_file_name
            own = shipped.with_suffix(f".{id(self)}.so")  # One path is loaded only once.
            try:
                own.write_bytes(shipped.read_bytes())
                self._library = ctypes.CDLL(str(own))
            except OSError as error:
                raise SolvecadeError(f"the {self._recipe.name} solver didn't load") from error
            self._write_variables()
        return True

    def is_compiling(self) -> bool:
        return False

    def function(self, name: str, arity: int) -> Callable[..., int]:
        return _prototype(arity)((name, self._library))


def _prototype(arity: int) -> Callable[[Any], Callable[..., int]]:
    return ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * arity)


_kernels: dict[Recipe, Kernel] = {}
_lock = threading.Lock()


def kernel_for(recipe: Recipe) -> Kernel:
    """The recipe's kernel. The first call starts preparing it."""
    with _lock:
        if recipe not in _kernels:
            _kernels[recipe] = _SiteKernel(recipe) if IN_A_BROWSER else Kernel(recipe)
        return _kernels[recipe]


def is_cached(recipe: Recipe) -> bool:
    """Whether the code can be had with no compiling. In a browser: whether the site has it."""
    if IN_A_BROWSER:
        return os.path.exists(_SITE_KERNELS / recipe.site_file_name)
    is_loaded = recipe in _kernels and _kernels[recipe].is_ready
    return is_loaded or os.path.exists(_cache_entry(recipe)[0])


def _cache_entry(recipe: Recipe) -> tuple[Path, Label]:
    import llvmlite.binding as llvm

    from solvecade.core.native.processor import processor

    platform = f"{llvm.llvm_version_info} {processor()}"
    digest = hashlib.sha256(f"{recipe.to_json()} {sys.platform} {platform}".encode())
    for source in (Path(__file__).parent, *recipe.sources):
        for file in sorted(source.glob("*.py")) if source.is_dir() else [source]:
            digest.update(file.read_bytes())
    path = cache_folder() / "kernels" / f"{recipe.name}-{digest.hexdigest()[:16]}.bin"
    return path, {"kind": "kernel", "source": digest.hexdigest()}


def cached_code(recipe: Recipe, if_missing: Callable[[], None]) -> bytes:
    """The compiler's output. If it isn't in the cache, `if_missing` is called first."""
    path, label = _cache_entry(recipe)
    with contextlib.suppress(InputError):  # Missing or damaged code is made again.
        return read_sealed(path, label)
    if_missing()
    return _compile(recipe)


def _compile(recipe: Recipe) -> bytes:
    """Compile into the cache. If another process is compiling the same, wait for its result."""
    from filelock import FileLock

    path, label = _cache_entry(recipe)
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, InputError):
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=_LONGEST_COMPILE))
            return read_sealed(path, label)
        code = _run_the_compiler(recipe)
        with contextlib.suppress(OSError):  # With nowhere to write, run without a cache.
            write_sealed(path, label, code)
        return code


def _run_the_compiler(recipe: Recipe) -> bytes:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA_")}
    environment["NUMBA_OPT"] = "0"  # The compiler optimises once, after linking.
    paths = (str(_IMPORT_ROOT), environment.get("PYTHONPATH"))
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [sys.executable, "-P", "-m", "solvecade.core.native.compiler", recipe.to_json()]
    lifeline, held = os.pipe()
    try:
        compiler = children.start(command, environment, stdin=lifeline)
        atexit.register(compiler.kill)
        code, complaint = compiler.communicate()
    finally:
        os.close(lifeline)
        os.close(held)
    if compiler.returncode != 0:
        lines = complaint.decode(errors="replace").strip().splitlines()
        raise RuntimeError(lines[-1] if lines else f"exit status {compiler.returncode}")
    return code
