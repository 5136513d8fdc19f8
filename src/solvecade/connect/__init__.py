"""Connect-N: the rules, the computer players and the exact solver.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.connect.board import Board, Outcome, Side
from solvecade.connect.errors import (
    ForfeitError,
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
)
from solvecade.connect.opening_course.course import Opening, openings
from solvecade.connect.plans.library import PlanResult, find_plan
from solvecade.connect.players.base import Player
from solvecade.connect.players.names import player
from solvecade.connect.results import Analysis, Solution
from solvecade.connect.solver import Solver
from solvecade.core.limit import Limit

__all__ = [
    "Analysis",
    "Board",
    "ForfeitError",
    "GameOverError",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidPositionError",
    "Limit",
    "Opening",
    "Outcome",
    "PlanResult",
    "Player",
    "Side",
    "Solution",
    "Solver",
    "find_plan",
    "openings",
    "player",
]
