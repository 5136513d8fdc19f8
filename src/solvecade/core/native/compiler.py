"""The program that compiles a kernel: a recipe as its argument, an object file as its output.

Numba turns each entry point into LLVM's intermediate code. They are then linked and optimised as
one program, without the error checks of Numba's calling convention.
"""

import functools
import importlib
import json
import os
import re
import sys
from typing import Any

import llvmlite.binding as llvm

from solvecade.core import children
from solvecade.core.native import jit
from solvecade.core.native.processor import target_machine


def compile_kernel(module: str, settings: dict[str, int]) -> bytes:
    jit.settings.update(settings)
    importlib.import_module(module)
    machine = target_machine()
    program = _link(machine)
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(program, passes)
    outside = [f.name for f in program.functions if f.is_declaration and f.name[:5] != "llvm."]
    if outside:
        raise RuntimeError(f"a kernel must stand alone, but this one calls {outside}")
    return bytes(machine.emit_object(program))


def _link(machine: Any) -> Any:
    program = llvm.parse_assembly("")
    program.triple, program.data_layout = machine.triple, str(machine.target_data)
    for name, compiled in jit.entry_points.items():
        part = llvm.parse_assembly(_without_error_checks(compiled.inspect_llvm()))
        part.triple, part.data_layout = program.triple, program.data_layout
        part.get_function(compiled.native_name).name = name
        program.link_in(part)
    for value in (*program.functions, *program.global_variables):
        if not value.is_declaration and value.name not in jit.entry_points:
            value.linkage = "internal"
    return program


def _without_error_checks(code: str) -> str:
    """Take the status of every call between Numba functions to be 0, which means success."""
    call = r"^( +%[\w.]+) = ((?:tail )?call i32 @_ZN.*)$"
    return re.sub(call, r"\1.status = \2\n\1 = add i32 0, 0", code, flags=re.MULTILINE)


if __name__ == "__main__":
    children.end_after(functools.partial(os.read, children.standard_input(), 1))
    sys.stdout.buffer.write(compile_kernel(**json.loads(sys.argv[1])))
    sys.stdout.buffer.flush()
    os._exit(0)
