"""The games of a match, as lines of JSON. docs/bots.md describes them."""

import dataclasses
from typing import Any

from solvecade.connect import Side
from solvecade.connect.board import start_of, text_of
from solvecade.connect.reading.entries import Entry, Flags
from solvecade.connect.reading.one_line import read_line
from solvecade.core.errors import InputError
from solvecade.core.json_objects import read_json
from solvecade.core.text import Line, TextFile
from solvecade.play.connect.record import Record
from solvecade.play.games.connect.settings import HUMAN, Settings
from solvecade.play.log import Step


def to_json(record: Record) -> dict[str, Any]:
    board, outcome = record.board, record.outcome
    winner = outcome.winner if outcome else None
    return {
        "players": [record.settings.players[record.seat_of(side)] for side in Side],
        "moves": text_of(board),
        "opening": record.settings.opening,
        "width": board.width,
        "height": board.height,
        "connect": board.connect,
        "winner": None if winner is None else int(winner is Side.SECOND),
        "forfeit": record.forfeit,
        "seconds": [step.seconds for step in record.steps],
    }


def game_lines(path: str) -> list[Line]:
    """A line is checked only when `read_game` is given it, as a match may be long."""
    lines = [x for x in TextFile(path).lines() if x.fault or x.text.lstrip().startswith("{")]
    if not lines:
        raise InputError(f"{path} has no games: `solvecade connect match --output` writes them")
    return lines


def read_game(line: Line) -> Record:
    """Both seats become humans with the players' names, so that a file can never run code."""
    try:
        if line.fault:
            raise InputError(line.fault)
        board = read_line(line.number, line.text, Flags()).board
        found, _ = read_json([line])
        names = found.get("players", ["X", "O"])
        if not isinstance(names, list) or [*map(type, names)] != [str, str]:
            raise InputError("players must be two names")
    except InputError as error:
        raise InputError(f"line {line.number}: {error}") from None
    first, second = (f"{HUMAN}:{name}" for name in names)
    steps = tuple(Step(move, 0.0) for move in board.moves)
    start = Entry.of(line.number, start_of(board))
    record = Record(Settings(players=(first, second)).starting_at(start), steps=steps)
    if found.get("forfeit") and not board.outcome():
        return dataclasses.replace(record, forfeit=str(found["forfeit"]))
    return record
