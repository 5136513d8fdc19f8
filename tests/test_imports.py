"""No files import each other in a circle, not even inside a function or only for types."""

import graphlib
import re

import grimp
import pytest

from tests.command import ROOT


def python_imports():
    graph = grimp.build_graph("solvecade", cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def javascript_imports():
    def imported_by(file):
        names = re.findall(r'from "(\.[^"]+\.js)"', file.read_text("utf-8"))
        return {(file.parent / name).resolve() for name in names}

    return {file: imported_by(file) for file in (ROOT / "src").resolve().rglob("*.js")}


@pytest.mark.parametrize("find_imports", [python_imports, javascript_imports])
def test_the_files_can_be_put_in_an_order_in_which_each_imports_only_earlier_ones(find_imports):
    imports = find_imports()
    assert sum(map(len, imports.values())) > len(imports) > 20
    graphlib.TopologicalSorter(imports).prepare()  # Its error names the files of a circle.
