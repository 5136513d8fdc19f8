"""The versions that pyproject.toml allows on each platform."""

import re
import shlex
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from solvecade.core.errors import SolvecadeError
from solvecade.core.extras import EXTRAS
from solvecade.lab.executors import Cluster
from tests.command import ROOT

PINNED = dict(line.split("==") for line in (ROOT / "constraints.txt").read_text().split())
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LAST_FOR_INTEL_MACS = {"numba": "0.62.1", "llvmlite": "0.45.1"}


def versions_allowed(name, system, machine):
    platform = {"sys_platform": system, "platform_machine": machine}
    return [
        wanted.specifier
        for wanted in map(Requirement, PROJECT["dependencies"])
        if wanted.name == name and (not wanted.marker or wanted.marker.evaluate(platform))
    ]


@pytest.mark.parametrize("name", ["numba", "llvmlite"])
@pytest.mark.parametrize(
    ("system", "machine", "versions"),
    [
        ("linux", "x86_64", PINNED),
        ("win32", "AMD64", PINNED),
        ("darwin", "arm64", PINNED),
        ("darwin", "x86_64", LAST_FOR_INTEL_MACS),
    ],
)
def test_the_compiler_may_be_the_minor_version_that_was_tried_and_no_later(
    name, system, machine, versions
):
    [allowed] = versions_allowed(name, system, machine)
    major, minor, _ = versions[name].split(".")
    assert versions[name] in allowed
    assert f"{major}.{int(minor) + 1}" not in allowed


@pytest.mark.parametrize(
    ("system", "machine", "has_a_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("linux", "ppc64le", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_replays_need_no_extra_wherever_their_library_has_a_wheel(system, machine, has_a_wheel):
    assert bool(versions_allowed("ms-toollib", system, machine)) == has_a_wheel


def test_the_advice_to_install_an_extra_names_this_python_and_the_extras_libraries(monkeypatch):
    extras = PROJECT["optional-dependencies"]
    assert {name: extras[name] for name in extras.keys() - {"dev"}} == EXTRAS
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setattr(sys, "executable", "/my games/bin/python")
    with pytest.raises(SolvecadeError) as caught, Cluster("tcp://127.0.0.1:8786"):
        pass
    [advice] = re.findall("`(.*)`", str(caught.value))
    assert shlex.split(advice) == [sys.executable, "-m", "pip", "install", *extras["cluster"]]
