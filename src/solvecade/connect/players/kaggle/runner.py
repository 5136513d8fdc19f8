"""The program that runs a bot's file, as kaggle-environments would.

It may run in the user's own Python, from 3.8 on, so it needs only the standard library. It answers
each line of JSON on its input with one on its output. All that the bot prints goes to its errors.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import operator
import os
import queue
import random
import reprlib
import sys
import time
import traceback
from pathlib import Path
from typing import IO, Any


class Struct(dict):  # type: ignore[type-arg]
    """Its fields can be had by key or as attributes."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self

    def __reduce__(self) -> Any:
        return Struct, (), None, None, iter(self.items())


def seed_all(seed: int, source: bytes) -> None:
    """NumPy is loaded early if the bot names it, as it may import and use it in one breath."""
    random.seed(seed)
    if b"numpy" in source or "numpy" in sys.modules:
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random").seed(seed)


def load(path: str, seed: int) -> tuple[str, Any]:
    """Run the file afresh, and give the last callable that it defines, with its name."""
    if os.path.dirname(path) not in sys.path:
        sys.path.append(os.path.dirname(path))
    names: dict[str, Any] = {"__file__": path}
    with open(path, "rb") as file:
        source = file.read()
    seed_all(seed, source)
    had_numpy = "numpy" in sys.modules
    exec(compile(source, path, "exec", dont_inherit=True), names)
    if "numpy" in sys.modules and not had_numpy:  # A file beside it has brought it in.
        seed_all(seed, source)
    found = [(name, value) for name, value in names.items() if callable(value)]
    if not found:
        raise LookupError("the file has no function, such as agent(observation, configuration)")
    return found[-1]


def act(agent: Any, observation: Struct, configuration: Struct) -> dict[str, Any]:
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    started = time.perf_counter()
    column = agent(*[observation, configuration][:wanted])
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


def failure(error: BaseException) -> dict[str, Any]:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    name = type(error).__name__
    return {
        "error": f"{name}: {str(error)[:200]}" if str(error) else name,
        "traceback": "".join(traceback.format_exception(type(error), error, frames))[-20_000:],
    }


def load_children() -> Any:
    """Solvecade's module of that name, which this Python may not be able to import."""
    path = Path(__file__).parents[3] / "core" / "children.py"
    spec: Any = importlib.util.spec_from_file_location("children", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def listen(lines: IO[str], requests: queue.SimpleQueue[str]) -> None:
    """The input closes however Solvecade ends."""
    for line in lines:
        requests.put(line)


def main() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    children = load_children()
    lines, replies = os.fdopen(children.standard_input()), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    children.end_after(lambda: listen(lines, requests))
    agent = None
    while True:
        request = json.loads(requests.get())
        reply: dict[str, Any] = {}
        try:
            if "load" in request:
                reply["agent"], agent = load(request["load"], request["seed"])
            elif "observation" in request:
                seen, rules = Struct(**request["observation"]), Struct(**request["configuration"])
                reply = act(agent, seen, rules)
        except BaseException as error:
            reply = failure(error)
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
