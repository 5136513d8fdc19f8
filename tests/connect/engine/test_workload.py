"""A fixed workload. If its node count changes, so did the search: update it on purpose."""

import platform
import random
import subprocess
import sys

import pytest

from benchmarks.positions import random_opening, text_of
from tests.command import records, run

NODES = {"7x6": 2_285_173, "9x5": 264_454, "10x6": 842_152}


def nodes(size):
    width, height = map(int, size.split("x"))
    rng, discs = random.Random(1), {"7x6": 10, "9x5": 18, "10x6": 28}[size]
    batch = "\n".join(text_of(random_opening(rng, discs, width, height)) for _ in range(12))
    # This waits for the compiler, or the plain solver would take the easy positions.
    assert run(f"connect solve --size {size} --no-book --time 0.001").stdout
    done = run(f"connect solve --size {size} --input - --json --no-book --threads 1", stdin=batch)
    return sum(record["nodes"] for record in records(done))


@pytest.mark.parametrize("size", ["7x6", pytest.param("9x5", marks=pytest.mark.slow), "10x6"])
def test_the_node_count_is_unchanged(size):
    assert nodes(size) == NODES[size]


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="it names an x86 processor")
def test_a_processor_without_avx2_makes_the_very_same_search(monkeypatch):
    monkeypatch.setenv("SOLVECADE_CPU", "x86-64")
    assert nodes("7x6") == NODES["7x6"]


FOR_ARM = """
import llvmlite.binding as llvm
from solvecade.core.native import compiler

llvm.initialize_all_targets()
llvm.initialize_all_asmprinters()
compiler.target_machine = llvm.Target.from_triple("aarch64-unknown-linux-gnu").create_target_machine
settings = {"width": 7, "height": 6, "connect": 4, "learned": 1}
code = compiler.compile_kernel("solvecade.connect.engine.kernel.entry", settings)
print(int.from_bytes(code[18:20], "little"))
"""


@pytest.mark.slow
def test_the_kernel_compiles_for_arm(monkeypatch):
    monkeypatch.setenv("NUMBA_OPT", "0")
    done = subprocess.run([sys.executable, "-c", FOR_ARM], capture_output=True, text=True)
    assert done.stdout == "183\n", done.stderr  # ELF's number for AArch64.
