"""The program that runs a bot's file, as kaggle-environments would.

It may run in the user's own Python, from 3.8 on, so it may use only the standard library.
"""

from __future__ import annotations

import contextlib
import importlib.machinery
import importlib.util
import operator
import os
import random
import reprlib
import sys
import time
from pathlib import Path
from typing import Any


class Struct(dict):  # type: ignore[type-arg]
    """A dict whose keys can also be read as attributes."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self

    def __reduce__(self) -> Any:
        return Struct, (), None, None, iter(self.items())


def seed_all(seed: int, source: bytes) -> None:
    """NumPy is imported now if the bot mentions it, so that it is seeded before its first use."""
    random.seed(seed)
    if b"numpy" in source or "numpy" in sys.modules:
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random").seed(seed)


def load(path: str, seed: int) -> tuple[str, Any]:
    """Run the file afresh, and give the last callable that it defines, with its name."""
    names: dict[str, Any] = {"__file__": path}
    with open(path, "rb") as file:
        source = file.read()
    seed_all(seed, source)
    had_numpy = "numpy" in sys.modules
    sys.path.append(os.path.dirname(path))
    exec(compile(source, path, "exec", dont_inherit=True), names)
    sys.path.pop()  # As Kaggle does, even if the file has added a folder of its own.
    if "numpy" in sys.modules and not had_numpy:  # A file beside it has imported it.
        seed_all(seed, source)
    found = [(name, value) for name, value in names.items() if callable(value)]
    if not found:
        raise LookupError("the file has no function, such as agent(observation, configuration)")
    return found[-1]


def act(agent: Any, observation: Struct, configuration: Struct) -> dict[str, Any]:
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    started = time.perf_counter()
    try:
        column = agent(*[observation, configuration][:wanted])
    except ModuleNotFoundError as error:
        folder = os.path.dirname(configuration["__raw_path__"])
        if error.name and importlib.machinery.PathFinder.find_spec(error.name, [folder]):
            raise ImportError(
                f"{error.name} must be imported at the top of the file, because Kaggle takes the "
                "bot's folder off the path after loading it"
            ) from error
        raise
    seconds = time.perf_counter() - started
    try:
        number = None if isinstance(column, bool) else operator.index(column)
    except TypeError:
        number = None
    if number is None:
        return {"value": reprlib.repr(column), "seconds": seconds}
    if not isinstance(column, int):
        print("Kaggle would refuse a", type(column), "as a move: return int(column) instead.")
    return {"column": number, "seconds": seconds}


def main() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    # This Python may not have Solvecade, so the one module that is needed is loaded by its path.
    path = Path(__file__).parents[3] / "core" / "children.py"
    spec: Any = importlib.util.spec_from_file_location("children", path)
    children = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(children)
    agent = None

    def answer(request: dict[str, Any]) -> object:
        nonlocal agent
        if "load" in request:
            name, agent = load(request["load"], request["seed"])
            return name
        if "observation" in request:
            return act(agent, Struct(**request["observation"]), Struct(**request["configuration"]))
        return "ready"

    children.serve(answer)


if __name__ == "__main__":
    main()
