"""Setting up Connect-N: its rules in words, its options, and pasting a game."""

import dataclasses
import functools
import random
import re
from collections.abc import Iterable
from typing import Any, ClassVar

from solvecade.app.catalog import BY_LINK
from solvecade.app.controls import Command, Remark, link
from solvecade.app.games.connect.game import ConnectGame, Series
from solvecade.app.games.connect.presentation import shape_in_words
from solvecade.app.games.connect.settings import (
    HUMAN,
    Colour,
    FullColumn,
    Preset,
    Settings,
    Start,
    human_name,
)
from solvecade.app.games.game import (
    KEYS,
    GameType,
    Manual,
    Pasted,
    Proposal,
    QuestionError,
    print_link,
)
from solvecade.app.names import (
    GUEST_NAME,
    HOSTS_NAME,
    friends_name,
    names_for_an_invitation,
    trimmed_name,
)
from solvecade.app.options import Chosen, Option, choices_of
from solvecade.app.storage.types import YOU
from solvecade.connect import Side, player
from solvecade.connect.engine.compiled import compile_general_kernels
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.errors import TurnNeededError
from solvecade.connect.players.minimax import DEFAULT_DEPTH
from solvecade.connect.players.names import LEVELS, STRATEGIES, how_it_plays, is_our_own, level_of
from solvecade.connect.reading import pasting
from solvecade.connect.reading.entries import Entry
from solvecade.connect.shape import LARGEST, Shape
from solvecade.core.errors import InputError
from solvecade.core.links import parameters_of
from solvecade.core.program import names_a_program

_MANUAL = Manual(
    rules={
        "The game": "Take turns to drop a disc into a column. The first to make a line, across, up "
        "or diagonally, wins. Under the pie rule, the second player may swap and take over the "
        "first disc. Five-in-a-Row is 9x6, and its outer columns start full.",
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
    touch="Tap a column to drop a disc. Where they are narrow, tap to aim, and again to drop.",
)

_USUAL, _BOT = Settings(), "bot.py"
_WHO_IS_TO_MOVE = Remark(
    "Who is to move?", "Both sides have the same number of discs, so the grid doesn't say."
)
_SIZES = choices_of(range(1, LARGEST + 1))
_LEVELS = {
    n: f"Level {n}" if ":" in name else f"Level {n}  ·  {name}" for n, name in LEVELS.items()
}
_SECONDS = {None: "None"} | choices_of((2, 3, 5, 10, 15, 20, 30, 45, 60, 120), "{} s")
_FULL_COLUMN = {FullColumn.RETRY: "Ask again", FullColumn.FORFEIT: "Lose the turn"}
_CLUB_RULES = {
    "none": "None",
    "pie": "Pie rule",
    "five": "Five-in-a-Row",
    "five pie": "Five-in-a-Row, pie rule",
}
_ANY_SIZE = {"club": ("none", "pie")}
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
        part("name", "", when=human, placeholder="Name, if you like"),
        part("level", level_of(_USUAL.players[1]), _LEVELS, when=level, notes=levels),
        part("strategy", "minimax", choices_of(STRATEGIES), when=strategy, notes=_PLAYERS),
        part("depth", DEFAULT_DEPTH, choices_of(range(1, 13), "Depth {}"), when=minimax),
        part("file", "", when=bot, placeholder=_BOT, longest=1000),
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


_OPTIONS: tuple[Option, ...] = (
    Option("width", "Columns", _USUAL.shape.width, _SIZES, row=1, when=_ANY_SIZE),
    Option("height", "Rows", _USUAL.shape.height, _SIZES, row=1, when=_ANY_SIZE),
    Option("connect", "Line length", _USUAL.shape.connect, _SIZES, row=1, when=_ANY_SIZE),
    _seat("first", _USUAL.players[0], HUMAN),
    _seat("second", _USUAL.players[1], "level"),
    Option("start", "Seat that starts", Start.ALTERNATE, choices_of(Start), row=2),
    Option("colour", "First seat's colour", _USUAL.colour, choices_of(Colour), row=2),
    Option("turn_limit", "Turn limit", None, _SECONDS, row=1),
    Option("full_column", "Picking a full column", _USUAL.full_column, _FULL_COLUMN, row=2),
    Option("club", "Club rules", "none", _CLUB_RULES, row=1, is_asked=False),
)


class ConnectType(GameType):
    MANUAL, OPTIONS, PASTE_LABEL = _MANUAL, _OPTIONS, "Paste moves"
    OTHER_USES: ClassVar[tuple[Command, ...]] = (print_link(ConnectGame.KIND),)
    NOT_ON_THE_SITE = "To play against a bot file, you need the installed program."

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        settings = _settings_from(chosen, seed).with_trimmed_names()
        names = " vs ".join(map(self.display_name, settings.names))
        return Proposal(names, shape_in_words(settings.shape), lambda _: ConnectGame.new(settings))

    def from_settings(self, settings: dict[str, Any]) -> ConnectGame:
        starter = 1 if settings.get("starter") == 1 else 0
        red = 1 - starter if settings.get("red") == "O" else starter
        return ConnectGame(Series(Settings.from_json(settings)), starter, red)

    def recognises(self, text: str) -> bool:
        return "pos" in parameters_of(text) or pasting.is_a_game(pasting.split_names(text)[1])

    def from_text(self, pasted: Pasted) -> ConnectGame:
        """The seats that were last set up play on from it, with a human to move if there is one."""
        settings = _settings_from(pasted.chosen, pasted.seed)
        names, text = pasting.split_names(pasted.text)
        try:
            shape = settings.shape if pasted.is_in_set_up else Shape()
            entry = pasting.read_pasted(text, shape, pasted.answer)
        except TurnNeededError as error:
            answers = {side: f"{side.capitalize()} to move" for side in error.choices}
            raise QuestionError(_WHO_IS_TO_MOVE, answers) from None
        if names:
            return ConnectGame.between(
                [*map(trimmed_name, names)], entry.board, red=int(entry.first_colour == "yellow")
            )
        if entry.board.outcome():
            return ConnectGame.for_study(entry.board, entry.first_colour)
        is_first_seats_turn = human_name(settings.players[0]) is not None
        is_x_to_move = entry.board.turn is Side.FIRST
        start = Start.FIRST if is_first_seats_turn == is_x_to_move else Start.SECOND
        settings = settings.starting_at(Entry.of(1, entry.board))
        return ConnectGame.new(dataclasses.replace(settings, start=start), entry.first_colour)

    def warm_up(self, chosen: Chosen) -> None:
        compile_general_kernels(
            after=Engine(_board_from(chosen).shape, Options(book=False)).prepare()
        )

    def is_anonymous(self, name: str) -> bool:
        return name in (YOU, "Player 1", "Player 2", "Red", "Yellow")

    def is_a_computers_name(self, name: str) -> bool:
        return is_our_own(name) or name.endswith(".py") or names_a_program(name)

    def display_name(self, name: str) -> str:
        words = re.sub(r"^level:([0-9]+)", r"Level \1", name)
        words = re.sub(r"^minimax:([0-9]+)", r"minimax, depth \1", words)
        return re.sub(r" ([12])$", r" (\1)", words) if words != name and " " in name else words


class FriendType(ConnectType):
    """The host has the first seat. Whoever starts, the other starts the rematch."""

    PASTE_LABEL, OTHER_USES = "", ()
    OPTIONS = (
        HOSTS_NAME,
        *(option for option in _OPTIONS if option.row == 1),
        Option(
            "start",
            "Who starts",
            Start.FIRST,
            {Start.FIRST: YOU, Start.SECOND: GUEST_NAME, Start.RANDOM: "Random"},
            row=2,
        ),
        Option("colour", "Your colour", Colour.RED, choices_of([Colour.RED, Colour.YELLOW]), row=2),
    )

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        name, guest = names_for_an_invitation(chosen["name"])
        return _with_a_friend(name, (f"human:{name}", f"human:{guest}"), chosen)

    def tools(self) -> Iterable[Command]:
        return [link(f"new/{BY_LINK.kind}", BY_LINK.title, "share", about=BY_LINK.blurb)]


class LinkType(FriendType):
    """Links take days, so there is no turn limit. A name is optional."""

    NOT_ON_THE_SITE = "To play live, with a clock, one of you needs the installed program."
    OPTIONS = tuple(
        dataclasses.replace(option, placeholder=option.placeholder and "If you like", when={})
        for option in FriendType.OPTIONS
        if option.name not in ("turn_limit", "club")
    )

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        name = friends_name(chosen["name"]) if chosen["name"].strip() else YOU
        return _with_a_friend(name, seats_by_link(chosen["name"], GUEST_NAME), chosen)

    def tools(self) -> Iterable[Command]:
        return ()


def seats_by_link(own_name: str, friend: str) -> tuple[str, str]:
    """A name that was left half typed in the set-up must not keep a friend's link from opening."""
    try:
        return f"human:{friends_name(own_name)}", f"human:{friend}"
    except InputError:
        return HUMAN, f"human:{friend}"


def _with_a_friend(name: str, players: tuple[str, str], chosen: Chosen) -> Proposal:
    starter = {Start.FIRST: 0, Start.SECOND: 1}.get(chosen["start"], random.randrange(2))
    settings = dataclasses.replace(_board_from(chosen), players=players)
    game = ConnectGame.in_a_series(settings, starter, int(chosen["colour"] is Colour.YELLOW))
    return Proposal(f"{name} vs a friend", shape_in_words(settings.shape), lambda _: game)


def _board_from(chosen: Chosen) -> Settings:
    """The settings that the first row of options decides. A game by link has only the sizes."""
    shape = Shape(chosen["width"], chosen["height"], chosen["connect"])
    club = chosen.get("club", "").split()
    settings = Settings(shape=shape, turn_limit=chosen.get("turn_limit"), swap="pie" in club)
    return settings.with_preset(Preset.FIVE_IN_A_ROW if "five" in club else None)


def _settings_from(chosen: Chosen, seed: int | None) -> Settings:
    return dataclasses.replace(
        _board_from(chosen),
        players=(chosen["first"], chosen["second"]),
        seed=seed,
        **{name: chosen[name] for name in ("start", "colour", "full_column")},
    )
