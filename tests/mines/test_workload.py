"""Fixed Expert games. If their guesses change, so did the solver: update them on purpose.

Rounding can't change them, as the solver takes scores that differ by under `TIE` to be equal.
"""

import platform
import subprocess
import sys
import zlib

import pytest

from solvecade.mines.engine.engine import borrowed_engine
from solvecade.mines.engine.layout import STUCK, WON
from tests.command import ROOT

EXPECTED = "57 wins, 391 guesses, checksum 480234026"


def workload():
    wins, guesses = 0, []
    with borrowed_engine() as engine:
        for seed in range(120):
            engine.start(30, 16, 99)
            engine.lay_mines(seed, (0, 0), False)
            status = engine.open_from((0, 0))
            while status == STUCK:
                guesses.append(engine.choose())
                status = engine.open_from(guesses[-1])
            wins += status == WON
    return f"{wins} wins, {len(guesses)} guesses, checksum {zlib.crc32(repr(guesses).encode())}"


def test_every_guess_is_unchanged():
    assert workload() == EXPECTED


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="it names an x86 processor")
def test_a_processor_without_avx2_makes_the_very_same_guesses(monkeypatch):
    monkeypatch.setenv("SOLVECADE_CPU", "x86-64")
    program = "from tests.mines.test_workload import workload; print(workload())"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout == f"{EXPECTED}\n", done.stderr
