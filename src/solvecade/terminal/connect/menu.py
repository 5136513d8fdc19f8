"""The questions that set a game up."""

import functools

from solvecade.connect import player
from solvecade.connect.players.names import LEVELS, STRATEGIES, how_it_plays
from solvecade.connect.shape import LARGEST, Shape
from solvecade.play.games.connect.seats import human_name
from solvecade.play.games.connect.settings import HUMAN, Settings, Start
from solvecade.terminal.answers import one_of, whole_number
from solvecade.terminal.console import Console

_HOW_TO_PLAY = """\
Two players take turns to drop a disc into a column, where it falls to the
lowest free cell. The first to make a line, across, up or diagonally, wins.
A full board with no line is a draw.
"""


def ask_for_settings(console: Console, seed: int | None) -> Settings:
    usual, size = Settings(), whole_number(1, LARGEST)
    ask = functools.partial(console.ask_for, about=_HOW_TO_PLAY)
    console.say(("Connect-N", "bold"), "\n\n", _HOW_TO_PLAY)
    shape = Shape(
        ask("Columns", usual.shape.width, size),
        ask("Rows", usual.shape.height, size),
        ask("Discs in a line to win", usual.shape.connect, size),
    )
    console.say("\nThe players:")
    for name, about in _players().items():
        console.say((f"  {name:<9}", "bold"), about)
    console.say()
    first = ask("First seat", usual.players[0], _player)
    second = ask("Second seat", usual.players[1], _player)
    start = ask(
        "Which seat starts: first, second or random",
        usual.start,
        one_of(Start.FIRST, Start.SECOND, Start.RANDOM),
    )
    return Settings(shape=shape, players=(first, second), start=start, seed=seed)


def _players() -> dict[str, str]:
    return {
        HUMAN: "You, or a friend at this keyboard. Give a name as human:NAME.",
        **{name: how_it_plays(name) for name in ("easy", "medium", "hard")},
        "level:N": f"From level:1, for a small child, to level:{len(LEVELS)}, which is perfect.",
        **{name: how_it_plays(name) for name in STRATEGIES},
        "FILE.py": "A bot written for Kaggle's ConnectX. It runs with your rights.",
    }


def _player(text: str) -> str:
    if human_name(text) is None:
        player(text)
    return text
