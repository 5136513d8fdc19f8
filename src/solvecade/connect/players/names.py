"""Players by name."""

import inspect
import os
import random
import re
from collections.abc import Callable
from typing import Any

from solvecade.connect.players.base import FromFunction, Player
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.level import SKILLS, Level
from solvecade.connect.players.minimax import DEFAULT_DEPTH, Minimax
from solvecade.connect.players.perfect import Perfect
from solvecade.connect.players.program import ProgramPlayer
from solvecade.connect.players.strategies import AtRandom, Chains, Greedy, Leftmost, Paths
from solvecade.core.errors import InputError, describe, quote, wrong_type
from solvecade.core.program import names_a_program, with_whole_paths
from solvecade.core.users_code import find_code, names_code

STRATEGIES: dict[str, Callable[[], Player]] = {
    "leftmost": Leftmost,
    "random": AtRandom,
    "greedy": Greedy,
    "paths": Paths,
    "chains": Chains,
    "minimax": Minimax,
    "perfect": Perfect,
}

LEVELS = {1: "level:1", 2: "easy", 3: "level:3", 4: "level:4", 5: "medium"}
LEVELS |= {6: "level:6", 7: "level:7", 8: "hard", 9: "level:9", 10: "perfect"}
"""Each level's usual name."""

DEEPEST = 100

_SYNONYMS = {f"level:{number}": name for number, name in LEVELS.items()}
_SYNONYMS[f"minimax:{DEFAULT_DEPTH}"] = "minimax"


def player(name: str, seed: int | None = None, *, python: str | None = None) -> Player:
    """A computer player: a built-in name, `level:N`, `minimax:DEPTH`, `module:name` for a class or
    a function, `run:COMMAND`, or the file of a Kaggle bot, which runs in `python` if given."""
    if not isinstance(name, str):
        raise wrong_type("a player", "a name, such as 'hard' or 'level:3'", name)
    made = KaggleBot(name.strip(), python) if _is_bot_file(name) else _make(usual_name(name))
    made.rng = random.Random(seed)
    if not is_in_a_module(name):
        vars(made)["_given_name"] = name
    return made


def usual_name(name: str) -> str:
    """One spelling for each player, so that its scores stay together."""
    name = name.strip()
    if _is_built_in(name):
        return _SYNONYMS.get(name.lower(), name.lower())
    return name if names_a_program(name) else os.path.basename(name) or name


def located(name: str) -> str:
    """A name that means the same player from any folder."""
    if names_a_program(name):
        return with_whole_paths(name)
    return os.path.abspath(os.path.expanduser(name.strip())) if _is_bot_file(name) else name


def is_our_own(name: str) -> bool:
    """Whether the name is that of a built-in player, so that making it runs no user's code."""
    head, colon, _ = usual_name(name).partition(":")
    return _is_built_in(name) and (not colon or head in ("level", "minimax"))


def is_in_a_module(name: str) -> bool:
    name = name.strip()
    is_ours = name.lower().startswith(("level:", "minimax:"))
    return names_code(name) and not (is_ours or _is_bot_file(name))


def players_code(name: str) -> Any:
    """A subclass of `Player`, or a function from a `Board` to a column."""
    found = find_code(name)
    if not (issubclass(found, Player) if inspect.isclass(found) else callable(found)):
        raise InputError(f"{name} is not a subclass of solvecade.connect.Player, or a function")
    return found


def level_of(name: str) -> int | None:
    return next((number for number, usual in LEVELS.items() if usual == name), None)


def how_it_plays(name: str) -> str:
    """A line that describes a strategy or a level, given its usual name."""
    if name in STRATEGIES:
        return inspect.getdoc(STRATEGIES[name]) or ""
    return SKILLS[level_of(name) or 0].about


def _is_built_in(name: str) -> bool:
    return name.strip().lower().partition(":")[0] in (*STRATEGIES, *LEVELS.values(), "level")


def _is_bot_file(name: str) -> bool:
    name = name.strip()
    is_path = name.lower().endswith(".py") or os.path.dirname(name) or os.path.isfile(name)
    return bool(is_path) and not (_is_built_in(name) or names_a_program(name))


def _make(name: str) -> Player:
    head, _, tail = name.partition(":")
    if name in STRATEGIES:
        return STRATEGIES[name]()
    if number := level_of(name):
        return Level(number)
    if head == "level":
        raise InputError(f"a level is from level:1 to level:{len(LEVELS)}, not {quote(name)}")
    if head == "minimax":
        if not re.fullmatch(r"[0-9]{1,3}", tail) or not 1 <= int(tail) <= DEEPEST:
            raise InputError(f"minimax's depth must be from 1 to {DEEPEST}, not {quote(tail)}")
        return Minimax(int(tail))
    if names_a_program(name):
        return ProgramPlayer(name)
    if names_code(name):
        found = players_code(name)
        try:
            made: Any = found() if inspect.isclass(found) else FromFunction(found)
        except Exception as error:
            raise InputError(f"can't load {name}: {describe(error)}") from error
        assert isinstance(made, Player)
        return made
    raise InputError(
        f"there is no computer player {quote(name)}: choose from easy, medium, hard, level:N, "
        f"{', '.join(STRATEGIES)}, minimax:DEPTH, module:name, run:COMMAND or a bot's .py file"
    )
