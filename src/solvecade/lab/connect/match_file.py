"""Reading the games of a match, which are lines of JSON. docs/bots.md describes them."""

from solvecade.connect import Board
from solvecade.connect.reading.entries import Flags
from solvecade.connect.reading.one_line import read_line
from solvecade.core.errors import InputError
from solvecade.core.json_objects import read_json
from solvecade.core.text import Line, TextFile
from solvecade.play.games.connect.game import ConnectGame
from solvecade.play.record import Record


def game_lines(path: str) -> list[Line]:
    """A line is checked only when `read_game` is given it, as a match may be long."""
    lines = [x for x in TextFile(path).lines() if x.fault or x.text.lstrip().startswith("{")]
    if not lines:
        raise InputError(f"{path} has no games: `solvecade connect match --output` writes them")
    return lines


def read_game(line: Line) -> Record[Board]:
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
    record = Record(ConnectGame.between(names, board))
    if found.get("forfeit") and not board.outcome():
        record.forfeit = str(found["forfeit"])
    return record
