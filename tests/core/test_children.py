"""What is asked of Windows, with stand-ins for its calls. The figures are from its headers."""

import ast
import ctypes
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from solvecade.connect.players.kaggle import runner
from solvecade.core import children


def test_on_windows_a_child_gets_a_group_that_ctrl_c_does_not_reach(monkeypatch):
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "Popen", popen := mock.Mock())
    children.start(["python"], {})
    assert popen.call_args.kwargs["creationflags"] == 0x200


def test_on_windows_a_child_leads_a_job_that_ends_with_it():
    windows = mock.Mock(**{"CreateJobObjectW.return_value": 7, "GetCurrentProcess.return_value": 8})
    with (
        mock.patch.object(ctypes, "WinDLL", return_value=windows, create=True),
        mock.patch("sys.platform", "win32"),
        mock.patch("threading.Thread"),
    ):
        children.end_after(print)
    job, kind, limits, size = windows.SetInformationJobObject.call_args.args
    kill_on_close = bytes(16) + (0x2000).to_bytes(4, "little") + bytes(124)
    assert (job.value, kind, limits, size) == (7, 9, kill_on_close, 144)
    assert [handle.value for handle in windows.AssignProcessToJobObject.call_args.args] == [7, 8]


@pytest.mark.parametrize("module", [children, runner])
def test_what_a_bots_python_runs_needs_only_the_syntax_of_3_8_and_its_library(module):
    nodes = list(ast.walk(ast.parse(Path(module.__file__).read_text(), feature_version=(3, 8))))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names
