"""The versions that pyproject.toml allows on each platform."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.command import ROOT

PINNED = dict(line.split("==") for line in (ROOT / "constraints.txt").read_text().split())
LAST_FOR_INTEL_MACS = {"numba": "0.62.1", "llvmlite": "0.45.1"}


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
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    platform = {"sys_platform": system, "platform_machine": machine}
    [allowed] = (
        wanted.specifier
        for wanted in map(Requirement, project["dependencies"])
        if wanted.name == name and (not wanted.marker or wanted.marker.evaluate(platform))
    )
    major, minor, _ = versions[name].split(".")
    assert versions[name] in allowed
    assert f"{major}.{int(minor) + 1}" not in allowed
