"""The project as a whole: its public names, its start-up and its packaging."""

import importlib
import re
import shutil
import subprocess
import sys

import pytest

import solvecade
from tests.command import ROOT, run
from tests.server.serving import Served, friends_at, get, take_turns


@pytest.mark.parametrize("name", ["connect", "mines", "mosaic", "hanoi", "lab"])
def test_the_public_names_are_those_that_the_manual_lists(name):
    package = importlib.import_module(f"solvecade.{name}")
    manual = (ROOT / "docs" / "python.md").read_text()
    [section] = re.findall(rf"^### `{package.__name__}`\n(.*?)^#", manual, re.MULTILINE | re.DOTALL)
    assert sorted(re.findall(r"^\| `(\w+)[`(]", section, re.MULTILINE)) == sorted(package.__all__)


@pytest.mark.parametrize(
    ("arguments", "also_absent"),
    [
        ("--help", ["rich", "solvecade.connect", "solvecade.mines"]),
        ("connect solve 4", ["rich", "solvecade.lab", "solvecade.mines"]),
        ("hanoi solve", ["rich"]),
        ("mosaic solve 3x1:1a2", ["rich"]),
        ("connect play --second human --moves 121212", []),
    ],
)
def test_heavy_libraries_load_only_when_a_search_starts(arguments, also_absent):
    program = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    program += "import solvecade.__main__"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments.split()],
        input="1\n",
        capture_output=True,
        text=True,
    )
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "solvecade.cli.main" in loaded
    assert not loaded & {"numba", "llvmlite", "numpy", "pygame", "pydantic", "dask", *also_absent}


def test_the_version():
    assert run("--version").stdout == f"solvecade {solvecade.__version__}\n"


def test_the_shell_can_complete_a_command(monkeypatch):
    for name, value in {
        "_SOLVECADE_COMPLETE": "complete_bash",
        "COMP_WORDS": "solvecade connect so",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert run("").stdout == "solve\n"


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_it_installs_and_solves_away_from_the_checkout(route, tmp_path):
    def call(*command):
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout

    if route == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
        [source] = tmp_path.glob("*.whl")
    elif shutil.which("git") and (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    call(sys.executable, "-m", "venv", "env")
    call("env/bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    assert next(tmp_path.glob("env/lib/*/site-packages/solvecade/py.typed")).is_file()
    assert call("env/bin/solvecade", "connect", "solve", "4453", "--no-book") == "4453 -2\n"
    assert '"nodes": 0' in call("env/bin/solvecade", "connect", "solve", "--json")
    with Served(command=[tmp_path / "env/bin/solvecade"], cwd=tmp_path) as served:
        take_turns(*friends_at(served), "44")
        scripts = "main.js", "blocks/blocks.js", "boards/board.js", "views/duel.js"
        for name in (*scripts, "style.css", "Semibold.woff"):
            assert get(f"{served.url}page/{name}").status == 200, name
