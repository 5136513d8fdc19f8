"""Finding a user's class or function by its name, as in `module:thing`."""

import importlib
import os
import sys
from typing import Any

from solvecade.core.errors import InputError, describe


def names_code(name: str) -> bool:
    module, _, thing = name.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), thing))


def find_code(name: str) -> Any:
    module, _, thing = name.partition(":")
    # An installed command doesn't look in the current folder, where users keep their bots.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return getattr(importlib.import_module(module), thing)
    except Exception as error:
        raise InputError(f"can't load {name}: {describe(error)}") from error
