"""A game as it is saved and looked back on. Reading one never loads a player's code."""

import dataclasses
import functools
from dataclasses import dataclass

from solvecade.connect import Board, Outcome, Side
from solvecade.connect.board import start_of, text_of
from solvecade.connect.notation import Move, format_moves, parse_move
from solvecade.connect.shape import Shape
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.play.connect.pasting import to_clipboard
from solvecade.play.games.connect.seats import human_name, seat_names
from solvecade.play.games.connect.settings import Settings
from solvecade.play.log import Step
from solvecade.play.saving import records
from solvecade.play.saving.records import YOU, Result, Summary, Transcript

KIND = "connect"


@dataclass(frozen=True)
class Record:
    """`starter` is the seat that plays X, from 0, and `red` the side that a window draws red.

    With a `forfeit`, the side to move has lost for that reason.
    """

    settings: Settings
    starter: int = 0
    red: Side = Side.FIRST
    steps: tuple[Step[Move], ...] = ()
    helped: bool = False
    forfeit: str | None = None

    @classmethod
    def opening(cls, settings: Settings, starter: int = 0, red: Side = Side.FIRST) -> "Record":
        steps = tuple(Step(move, 0.0) for move in settings.opening_board().moves)
        return cls(settings, starter, red, steps)

    @classmethod
    def read(cls, transcript: Transcript) -> "Record":
        saved = transcript.settings
        try:
            settings = Settings.from_json(saved)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"its settings can't be read ({error})") from error
        record = cls(
            settings,
            int(saved.get("starter") == 1),
            Side.SECOND if saved.get("red") == Side.SECOND.symbol else Side.FIRST,
            tuple(Step(parse_move(str(step.move)), step.seconds) for step in transcript.steps),
            transcript.helped,
            str(saved["forfeit"]) if saved.get("forfeit") else None,
        )
        try:
            record.board  # noqa: B018  Replaying the moves checks them.
        except InputError as error:
            raise InputError(f"its moves break the rules ({error})") from error
        return record

    @property
    def transcript(self) -> Transcript:
        settings = self.settings.to_json() | {"starter": self.starter, "red": self.red.symbol}
        settings |= {"forfeit": self.forfeit} if self.forfeit else {}
        steps = tuple(
            records.Step(format_moves([step.move], 1), step.seconds) for step in self.steps
        )
        return Transcript(KIND, settings, steps, self.helped, sum(s.seconds for s in steps))

    @functools.cached_property
    def start(self) -> Board:
        """The board before the moves, which is empty unless the game began from a grid."""
        return start_of(self.settings.opening_board())

    def side_at(self, ply: int) -> Side:
        return self.start.turn.other if ply % 2 else self.start.turn

    @functools.cached_property
    def board(self) -> Board:
        """The board after all of the moves. Change only a copy."""
        board = self.start.copy()
        for step in self.steps:
            board.push(step.move)
        return board

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(self.board.turn.other) if self.forfeit else self.board.outcome()

    def before(self, ply: int) -> "Record":
        return dataclasses.replace(self, steps=self.steps[:ply], forfeit=None)

    def seat_of(self, side: Side) -> int:
        return self.starter ^ (side is Side.SECOND)

    def name_of(self, side: Side) -> str:
        return seat_names(self.settings.players)[self.seat_of(side)]

    def is_human(self, side: Side) -> bool:
        return human_name(self.settings.players[self.seat_of(side)]) is not None

    @property
    def result(self) -> Result | None:
        """A pair is always in one order, whoever started: a human first, and then by name."""
        outcome = self.outcome
        if outcome is None:
            return None
        one, other = sorted(Side, key=lambda side: (not self.is_human(side), self.name_of(side)))
        is_standard = self.settings.shape == Shape() and not (self.settings.opening or self.forfeit)
        is_timed = is_standard and self.is_human(one) and not self.is_human(other)
        seconds = sum(step.seconds for step in self.steps[one is Side.SECOND :: 2])
        return Result(
            (self.name_of(one), self.name_of(other)),
            {one: 1, None: 0, other: -1}[outcome.winner],
            seconds=round(seconds, 3) if is_timed and not self.helped else None,
        )

    @property
    def board_in_words(self) -> str:
        return f"Connect {self.board.connect} on {self.board.width}x{self.board.height}"

    @property
    def headline(self) -> str:
        """How a finished game ended."""
        outcome = self.outcome
        if outcome is None or outcome.winner is None:
            return "It's a draw"
        name = self.name_of(outcome.winner)
        return f"{name} {'win' if name == YOU else 'wins'}!"

    @property
    def ending(self) -> str:
        return f"{'by forfeit ' * bool(self.forfeit)}after {count_of(len(self.steps), 'move')}"

    @property
    def forfeit_in_words(self) -> str:
        return f"{self.name_of(self.board.turn)} forfeits: {self.forfeit}."

    @property
    def summary(self) -> Summary:
        board, outcome = self.board, self.outcome
        winner = outcome.winner if outcome else None
        status = f"{self.name_of(winner)} won" if winner else "Drawn" if outcome else "Unfinished"
        export = {
            "players": [self.name_of(side) for side in Side],
            "moves": text_of(board),
            "winner": None if winner is None else int(winner is Side.SECOND),
        }
        return Summary(
            " vs ".join(seat_names(self.settings.players)),
            self.board_in_words,
            f"{status} {self.ending}",
            to_clipboard(board),
            export,
        )
