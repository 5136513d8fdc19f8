"""The grades of logic that a puzzle can need."""

import enum


class Logic(enum.StrEnum):
    EASY = "easy"
    """Only one number at a time."""
    MEDIUM = "medium"
    """Two numbers together at least once, and never more."""
    HARD = "hard"
    """Three or more numbers together, or Minesweeper's mine count."""
    EVIL = "evil"
    """That, at least three times. Only Minesweeper has this grade."""
