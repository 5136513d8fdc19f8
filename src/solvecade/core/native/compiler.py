"""The program that compiles a kernel: a recipe as its argument, an object file as its output.

Numba turns each entry point into LLVM's intermediate code. They are then linked and optimised as
one program, without the error checks of Numba's calling convention.
"""

import functools
import gc
import importlib
import json
import os
import re
import sys
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core.codegen import JITCodeLibrary

from solvecade.core import children
from solvecade.core.native import jit
from solvecade.core.native.primitives import INT64
from solvecade.core.native.processor import target_machine


def compile_kernel(module: str, settings: dict[str, int]) -> bytes:
    jit.settings.update(settings)
    _skip_machine_code()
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


def _skip_machine_code() -> None:
    """Numba would optimise each small function and make it ready to run, which nothing needs."""
    JITCodeLibrary._optimize_functions = JITCodeLibrary._optimize_final_module = lambda *_: None
    JITCodeLibrary._finalize_specific = lambda *_: None
    JITCodeLibrary.get_pointer_to_function = lambda library, _: library._ensure_finalized() or 1


def _link(machine: Any) -> Any:
    program = llvm.parse_assembly("")
    program.triple, program.data_layout = machine.triple, str(machine.target_data)
    for name, compiled in jit.entry_points.items():
        part = llvm.parse_assembly(_without_error_checks(compiled.inspect_llvm()))
        part.link_in(llvm.parse_assembly(_wrapper(name, part.get_function(compiled.native_name))))
        part.triple, part.data_layout = program.triple, program.data_layout
        program.link_in(part)
    for value in (*program.functions, *program.global_variables):
        if not value.is_declaration and value.name not in jit.entry_points:
            value.linkage = "internal"
    return program


def _wrapper(name: str, function: Any) -> str:
    """An entry point whose arguments all have 64 bits. In WebAssembly, a pointer has only 32."""
    types = [ir.PointerType() if a.type.is_pointer else INT64 for a in function.arguments]
    module = ir.Module()
    wrapped = ir.Function(module, ir.FunctionType(INT64, types), function.name)
    wrapper = ir.Function(module, ir.FunctionType(INT64, [INT64] * len(types)), name)
    builder = ir.IRBuilder(wrapper.append_basic_block())
    arguments = map(builder.inttoptr, wrapper.args, types)  # It leaves an integer as it is.
    builder.ret(builder.call(wrapped, list(arguments)))
    return str(module)


def _without_error_checks(code: str) -> str:
    """Take the status of every call between Numba functions to be 0, which means success."""
    call = r"^( +%[\w.]+) = ((?:tail )?call i32 @_ZN.*)$"
    return re.sub(call, r"\1.status = \2\n\1 = add i32 0, 0", code, flags=re.MULTILINE)


if __name__ == "__main__":
    gc.disable()  # Numba makes millions of objects, and this process is soon over.
    children.end_after(functools.partial(os.read, children.standard_input(), 1))
    sys.stdout.buffer.write(compile_kernel(**json.loads(sys.argv[1])))
    sys.stdout.buffer.flush()
    os._exit(0)
