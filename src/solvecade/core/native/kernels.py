"""Getting a kernel's machine code: from the disk cache, or from a compiler in a subprocess.

The work goes on in the background, so the caller can wait for as long as it likes, or not at all.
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
from dataclasses import dataclass
from pathlib import Path

from solvecade.core import children
from solvecade.core.errors import InputError, SolvecadeError
from solvecade.core.folders import cache_folder
from solvecade.core.limit import Deadline
from solvecade.core.native.threads import start_thread
from solvecade.core.sealed import read_sealed, write_sealed

_IMPORT_ROOT = Path(__file__).parents[3]


@dataclass(frozen=True)
class Recipe:
    """What to compile. `sources` are the files and folders whose edits make cached code stale."""

    name: str
    module: str
    settings: tuple[tuple[str, int], ...]
    sources: tuple[Path, ...]

    def to_json(self) -> str:
        return json.dumps({"module": self.module, "settings": dict(self.settings)})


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

    def is_compiling(self) -> bool:
        """Whether it will take seconds yet. This waits for a look in the cache."""
        Deadline().wait_for(self._looked_for)
        return not self._ready.is_set()

    def function(self, name: str, arity: int) -> Callable[..., int]:
        """An entry point, which releases the GIL while it runs. Pass a record as its address."""
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * arity)
        return prototype(self._engine.get_function_address(name))

    def _prepare(self) -> None:
        try:
            import llvmlite.binding as llvm

            from solvecade.core.native.processor import processor, target_machine

            platform = f"{llvm.llvm_version_info} {processor()}"
            code = _cached_code(self._recipe, platform, self._looked_for.set)
            self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
            self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            self._engine.finalize_object()
        except Exception as failure:
            self._failure = failure
        self._ready.set()
        self._looked_for.set()


_kernels: dict[Recipe, Kernel] = {}
_lock = threading.Lock()


def kernel_for(recipe: Recipe) -> Kernel:
    """The recipe's kernel. The first call starts preparing it."""
    with _lock:
        if recipe not in _kernels:
            _kernels[recipe] = Kernel(recipe)
        return _kernels[recipe]


def _cached_code(recipe: Recipe, platform: str, if_missing: Callable[[], None]) -> bytes:
    digest = hashlib.sha256(f"{recipe.to_json()} {sys.platform} {platform}".encode())
    for source in (Path(__file__).parent, *recipe.sources):
        for file in sorted(source.glob("*.py")) if source.is_dir() else [source]:
            digest.update(file.read_bytes())
    label = {"kind": "kernel", "source": digest.hexdigest()}
    path = cache_folder() / "kernels" / f"{recipe.name}-{digest.hexdigest()[:16]}.bin"
    with contextlib.suppress(InputError):  # Missing or damaged code is made again.
        return read_sealed(path, label)
    if_missing()
    code = _compile(recipe)
    with contextlib.suppress(OSError):  # With nowhere to write, run without a cache.
        write_sealed(path, label, code)
    return code


def _compile(recipe: Recipe) -> bytes:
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
