"""Finding a user's class or function by its name, as in `module:thing`."""

import importlib
import inspect
import os
import sys
import zlib
from pathlib import Path
from typing import Any

from solvecade.core.errors import InputError, describe
from solvecade.core.program import names_a_program, words_of


def names_code(name: str) -> bool:
    module, _, thing = name.partition(":")
    is_a_name = all(part.isidentifier() for part in (*module.split("."), thing))
    return is_a_name and not names_a_program(name)


def find_code(name: str) -> Any:
    module, _, thing = name.partition(":")
    # An installed command doesn't look in the current folder, where users keep their bots.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return getattr(importlib.import_module(module), thing)
    except Exception as error:
        raise InputError(f"can't load {name}: {describe(error)}") from error


def checksum_of(name: str) -> str:
    """A checksum of a player's source file, or of the files that its command names."""
    paths = [name]
    if names_a_program(name):
        paths = [word for word in words_of(name) if os.path.isfile(word)]
    elif names_code(name):
        paths = [inspect.getfile(inspect.getmodule(find_code(name)) or find_code(name))]
    return f"{zlib.crc32(b''.join(Path(path).read_bytes() for path in paths)):08x}"
