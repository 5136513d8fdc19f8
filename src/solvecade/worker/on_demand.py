"""NumPy and the SAT solver are big, and few games need them. Each is fetched on first import."""

import sys
import zipfile
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from solvecade.core.errors import SolvecadeError

_IMPORT_ROOT = Path(__file__).parents[2]


class _Finder:
    def find_spec(self, name: str, *details: object) -> ModuleSpec | None:
        if name not in ("numpy", "pysat"):
            return None
        try:
            with zipfile.ZipFile(_IMPORT_ROOT / f"{name}.zip") as archive:
                archive.extractall(_IMPORT_ROOT)
        except (OSError, zipfile.BadZipFile) as error:
            raise SolvecadeError("a part of the solver couldn't be fetched") from error
        sys.path_importer_cache.pop(str(_IMPORT_ROOT), None)  # It has listed the folder already.
        return PathFinder.find_spec(name)


def install() -> None:
    sys.meta_path.append(_Finder())
