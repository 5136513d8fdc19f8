"""The compiler and its cache, tried on a tiny kernel."""

import dataclasses
import subprocess
import sys
from pathlib import Path

import pytest

from solvecade.core.errors import SolvecadeError
from solvecade.core.limit import Deadline
from solvecade.core.native import kernels
from tests.command import wait_until

SOURCE = """
from solvecade.core.native.jit import entry_point, settings
from solvecade.core.native.wide import popcount, wide_integer

ONES = wide_integer(settings["bits"])((1 << settings["bits"]) - 1)

@entry_point
def ones_left(shift: int) -> int:
    return popcount(ONES >> shift)
"""


@pytest.fixture
def recipe(tmp_path, monkeypatch, cold_home):
    (tmp_path / "tiny.py").write_text(SOURCE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return kernels.Recipe("tiny", "tiny", (("bits", 702),), (tmp_path / "tiny.py",))


def ones_left(recipe, *shifts):
    kernel = kernels.Kernel(recipe)
    kernel.wait(Deadline())
    return [kernel.function("ones_left", 1)(shift) for shift in shifts]


@pytest.mark.slow
def test_cached_code_is_used_again_unless_it_is_damaged(recipe, cold_home, monkeypatch):
    assert ones_left(recipe, 0, 1, 700, 704, 5000) == [702, 701, 2, 0, 0]
    with monkeypatch.context() as patch:
        patch.delattr(kernels, "_compile")
        assert ones_left(recipe, 2) == [700]
    [cached] = cold_home.rglob("*.bin")
    whole = cached.read_bytes()
    cached.write_bytes(whole[:200] + bytes(50) + whole[250:])
    assert ones_left(recipe, 2) == [700]
    assert cached.read_bytes() == whole


@pytest.mark.slow
def test_other_settings_or_an_edited_source_never_get_stale_code(recipe):
    assert ones_left(recipe, 0) == [702]
    assert ones_left(dataclasses.replace(recipe, settings=(("bits", 49),)), 0) == [49]
    recipe.sources[0].write_text(SOURCE.replace("return ", "return 1000 + "))
    assert ones_left(recipe, 0) == [1702]


@pytest.mark.slow
def test_with_nowhere_to_write_it_runs_without_a_cache(recipe, monkeypatch):
    monkeypatch.setenv("SOLVECADE_HOME", str(recipe.sources[0]))  # A file, not a folder.
    assert ones_left(recipe, 2) == [700]


def test_a_kernel_that_does_not_compile_gives_its_reason(recipe):
    recipe.sources[0].write_text("raise KeyError('oops')")
    with pytest.raises(SolvecadeError, match="didn't compile: KeyError: 'oops'"):
        ones_left(recipe)


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_compiler_does_not_outlive_a_killed_program(recipe, tmp_path):
    report = tmp_path / "process"
    endless = (
        f"import os, time; open({str(report)!r}, 'w').write(str(os.getpid())); time.sleep(300)"
    )
    recipe.sources[0].write_text(endless)
    program = "from solvecade.core.native.kernels import *\n"
    program += "Kernel(Recipe('tiny', 'tiny', (), ())).wait(Deadline())"
    with subprocess.Popen([sys.executable, "-c", program]) as parent:
        compiler = wait_until(lambda: report.exists() and report.read_text())
        assert is_running(compiler)
        parent.kill()
    assert wait_until(lambda: not is_running(compiler))


@pytest.mark.slow
def test_a_library_that_loads_in_the_compiler_finds_no_pipe_as_its_input(recipe):
    """On Windows, SciPy's would hang on the pipe that the compiler is waiting on."""
    looking = "import os\nassert os.path.samestat(os.fstat(0), os.stat(os.devnull))\n"
    recipe.sources[0].write_text(looking + SOURCE)
    assert ones_left(recipe, 2) == [700]
