"""Connect-N's rules in words, and its options."""

import functools
from typing import Any

from solvecade.connect import player
from solvecade.connect.players.minimax import DEFAULT_DEPTH
from solvecade.connect.players.names import LEVELS, STRATEGIES, how_it_plays, level_of
from solvecade.connect.shape import LARGEST, Shape
from solvecade.play.game import KEYS, Manual
from solvecade.play.games.connect.settings import (
    HUMAN,
    Colour,
    FullColumn,
    Settings,
    Start,
    human_name,
)
from solvecade.play.options import Chosen, Option, choices_of

MANUAL = Manual(
    rules={
        "The game": "Take turns to drop a disc into a column, where it falls to the lowest free "
        "cell. The first to make a line, across, up or diagonally, wins. A full board without one "
        "is a draw.",
        "Help": "Hint names a good move, and why. Threats marks the cells that would complete a "
        "line, and Warn stops you once before a move that loses at once. Values shows what each "
        "column leads to: up is a win, down a loss, a bar a draw, and hollow an estimate.",
        "Review and Learn": "After a game, the coach explains every mistake. Drop a disc there to "
        "try a variation. Learn, in the menu, has lessons, puzzles and your own mistakes.",
        "Saving": "Each move is saved as you make it. A game with help or an undo in it, or one "
        "that was pasted, is practice, and is not in the scores.",
    },
    keys={
        "Arrows": "Choose a column",
        "Enter": "Drop the disc",
        "1 to 9": "Drop in that column",
        "V, D, W": "Values, threats, warn",
        "R": "Restart",
        "P": "Pause, or go on",
        **KEYS,
    },
    typing={"4": "drop a disc in column 4"},
    paste="Paste moves",
)

_USUAL, _BOT = Settings(), "bot.py"
_SIZES = choices_of(range(1, LARGEST + 1))
_LEVELS = {n: f"Level {n}" + f"  ·  {name}" * (":" not in name) for n, name in LEVELS.items()}
_SECONDS = {None: "None"} | choices_of((2, 3, 5, 10, 15, 20, 30, 45, 60, 120), "{} s")
_FULL_COLUMN = {FullColumn.RETRY: "Ask again", FullColumn.FORFEIT: "Lose the turn"}
_KINDS = {
    HUMAN: "You, or a friend. Scores are kept by name.",
    "level": "",
    "strategy": "",
    "bot": "The path of a file with a Kaggle agent. It is code that runs with your rights.",
}
_PLAYERS = {name: how_it_plays(name) for name in LEVELS.values()}
_PLAYERS[HUMAN] = "You, or a friend at this keyboard."
_PLAYERS |= {name: how_it_plays(name) for name in STRATEGIES}
_PLAYER_NAMES = {name: name.replace(":", " ").capitalize() for name in _PLAYERS}


def settings_from(chosen: Chosen, seed: int | None) -> Settings:
    return Settings(
        shape=Shape(chosen["width"], chosen["height"], chosen["connect"]),
        players=(chosen["first"], chosen["second"]),
        seed=seed,
        **{name: chosen[name] for name in ("start", "colour", "turn_limit", "full_column")},
    )


def _player(kind: str, name: str, level: int, strategy: str, depth: int, file: str) -> str:
    return {
        HUMAN: f"{HUMAN}:{name}" if name else HUMAN,
        "level": LEVELS[level],
        "strategy": f"{strategy}:{depth}" if strategy == "minimax" else strategy,
        "bot": file.strip() or _BOT,
    }[kind]


def _check_player(key: str, chosen: Chosen) -> None:
    if human_name(chosen[key]) is None:
        player(chosen[key])


def _seat(key: str, usual: str, kind: str) -> Option:
    label = key.capitalize()

    levels = {number: _PLAYERS[name] for number, name in LEVELS.items()}
    human, level, strategy, bot = ({f"{key}.kind": kind} for kind in _KINDS)
    minimax = strategy | {f"{key}.strategy": "minimax"}

    def part(name: str, *fields: Any, **more: Any) -> Option:
        return Option(f"{key}.{name}", f"{label} {name}", *fields, **more)

    parts = (
        Option(
            f"{key}.kind", f"{label} seat", kind, choices_of(_KINDS), notes=_KINDS, local=("bot",)
        ),
        part("name", "", when=human, blank="Name, if you like"),
        part("level", level_of(_USUAL.players[1]), _LEVELS, when=level, notes=levels),
        part("strategy", "minimax", choices_of(STRATEGIES), when=strategy, notes=_PLAYERS),
        part("depth", DEFAULT_DEPTH, choices_of(range(1, 13), "Depth {}"), when=minimax),
        part("file", "", when=bot, blank=_BOT, longest=1000),
    )
    return Option(
        key,
        f"{label} seat",
        usual,
        _PLAYER_NAMES,
        about="Or type human:NAME, or the path of a Kaggle bot, which runs with your rights.",
        notes=_PLAYERS,
        check=functools.partial(_check_player, key),
        parts=parts,
        join=_player,
    )


OPTIONS: tuple[Option, ...] = (
    Option("width", "Columns", _USUAL.shape.width, _SIZES, row=1),
    Option("height", "Rows", _USUAL.shape.height, _SIZES, row=1),
    Option("connect", "Line length", _USUAL.shape.connect, _SIZES, row=1),
    _seat("first", _USUAL.players[0], HUMAN),
    _seat("second", _USUAL.players[1], "level"),
    Option("start", "Seat that starts", Start.ALTERNATE, choices_of(Start), row=2),
    Option("colour", "First seat's colour", _USUAL.colour, choices_of(Colour), row=2),
    Option("turn_limit", "Turn limit", None, _SECONDS, row=1),
    Option("full_column", "Picking a full column", _USUAL.full_column, _FULL_COLUMN, row=2),
)
