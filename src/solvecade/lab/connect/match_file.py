"""The file of a match, which has a line of JSON for each game. docs/bots.md describes it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.record import Record
from solvecade.connect import Board, Side
from solvecade.connect.board import text_of
from solvecade.connect.notation import format_moves
from solvecade.connect.players.names import is_in_a_module, is_our_own, located
from solvecade.connect.reading.entries import Flags, read_one
from solvecade.core.errors import InputError
from solvecade.core.json_objects import read_json
from solvecade.core.output import ResumeLog, Row
from solvecade.core.text import Line, TextFile
from solvecade.core.users_code import checksum_of
from solvecade.lab.connect.match import ScheduledGame, Tournament
from solvecade.lab.connect.match_results import GameResult


class MatchFile:
    """Making one gives the tournament the games that are in the file, so that it skips them."""

    def __init__(self, log: ResumeLog, tournament: Tournament) -> None:
        self._log, self._tournament = log, tournament
        self._names = [entrant.name for entrant in tournament.lineup.entrants]
        self._checksums = [*map(_checksum_of, self._names)]
        tournament.unplayed = log.resume(
            tournament.unplayed, self._identify, self._restore, optional=("seed", "move_time")
        )

    def add(self, game: ScheduledGame, result: GameResult) -> None:
        row = self._identify(game)
        row["moves"] = text_of(result.board)
        row["winner"] = {Side.FIRST: 0, Side.SECOND: 1, None: None}[result.winner]
        self._log.append([row | {"forfeit": result.forfeit, "seconds": result.seconds}])

    def _identify(self, game: ScheduledGame) -> Row:
        conditions = self._tournament.conditions
        places = game.pair[game.starter], game.pair[1 - game.starter]
        checksums = [self._checksums[place] for place in places]
        return {
            "players": [self._names[place] for place in places],
            "opening": format_moves(game.opening, conditions.shape.width),
            "width": conditions.shape.width,
            "height": conditions.shape.height,
            "connect": conditions.shape.connect,
            "seed": conditions.seed,
            "move_time": conditions.move_time,
            "source_checksums": checksums if any(checksums) else None,
        }

    def _restore(self, game: ScheduledGame, row: Row) -> None:
        board = Board.from_moves(row["moves"], row["width"], row["height"], row["connect"])
        seconds = tuple(map(float, row["seconds"]))
        if len(seconds) != len(board.moves) or not (board.outcome() or row["forfeit"]):
            raise ValueError("it is not a finished game")
        result = GameResult(game.starter, len(game.opening), board, seconds, row["forfeit"])
        self._tournament.add(game, result)


def _checksum_of(name: str) -> str | None:
    """The checksum of a user's source file, so that an edited bot can't resume its old match."""
    if is_our_own(name):
        return None
    return checksum_of(name.strip() if is_in_a_module(name) else located(name))


class Authors(NamedTuple):
    """Who made a game's moves. The first `opening_length` were random, and neither player's."""

    players: list[str]
    opening_length: int


def authors_of(row: Mapping[str, Any], board: Board) -> Authors:
    """Read them from a game's JSON. Any other JSON gives X and O, with no opening."""
    names, opening = row.get("players", ["X", "O"]), row.get("opening")
    if not isinstance(names, list) or [*map(type, names)] != [str, str]:
        raise InputError("players must be two names")
    for length in range(len(board.moves) + 1):
        if not opening or format_moves(board.moves[:length], board.width) == opening:
            return Authors(names, length)
    raise InputError("its moves don't start with its opening")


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
        board = read_one(line.text, Flags()).board
        found, _ = read_json([line])
        names, opening_length = authors_of(found, board)
    except InputError as error:
        raise InputError(f"line {line.number}: {error}") from None
    record = Record(ConnectGame.between(names, board))
    record.game.unjudged_moves, record.game.is_practice = opening_length, False
    if found.get("forfeit") and not board.outcome():
        record.forfeit = str(found["forfeit"])
    return record
