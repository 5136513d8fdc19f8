"""What can be wrong with a move, a position or a player."""

from solvecade.core.errors import InputError, SolvecadeError


class InvalidMoveError(InputError):
    """Text that isn't a move at all."""


class IllegalMoveError(InputError):
    """A move that the rules don't allow here."""


class InvalidPositionError(InputError):
    """A grid that no game could lead to."""


class UnclearInputError(InputError):
    """Text that could be taken two ways, or that contradicts itself. It stops a batch."""


class TurnNeededError(UnclearInputError):
    """A grid that doesn't say who is to move. `choices` are the two values that `turn` may take."""

    def __init__(self, message: str, choices: tuple[str, str] = ("red", "yellow")) -> None:
        super().__init__(message)
        self.choices = choices


class GameOverError(InputError):
    """A question about what to play, in a game that has ended."""


class ForfeitError(SolvecadeError):
    """A bot failed to give a legal move in time, and so loses the game."""


class ColumnZeroError(InvalidMoveError):
    """A column 0, which suggests that all of the text counts from 0."""


class FullColumnError(IllegalMoveError):
    """A disc in a column with no room."""
