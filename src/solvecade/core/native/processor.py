"""The processor that kernels are compiled for."""

import os
from typing import Any

import llvmlite.binding as llvm

from solvecade.core.native.target import is_for_a_browser


def processor() -> tuple[str, str]:
    """LLVM's name for it, and its features. SOLVECADE_CPU names one in place of this machine's."""
    if name := os.environ.get("SOLVECADE_CPU"):
        return name, ""
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM can't list the features on every system.
        return llvm.get_host_cpu_name(), ""


def target_machine() -> Any:
    if is_for_a_browser():
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        target = llvm.Target.from_triple("wasm32-unknown-emscripten")
        return target.create_target_machine(features="+simd128", opt=3, reloc="pic")
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    name, features = processor()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # The same choice as Numba's own: code that is loaded into memory needs it on these systems.
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(name, features, opt=3, reloc=relocation, jit=True)
