"""Connect 4: find the one right column. The tiers need longer wins, by less natural moves."""

import functools
import random
import re
from collections.abc import Iterator

from solvecade.connect import Board, Solver
from solvecade.connect.board import grid_of, position_of, text_of
from solvecade.connect.coach.threats import safe_columns, to_block
from solvecade.connect.players.level import SKILLS, play_by_feel, ranked_by_feel
from solvecade.connect.position import Position, moves_to_win, sign
from solvecade.connect.random_play import play_at_random
from solvecade.connect.shape import Shape
from solvecade.connect.words import score_in_words
from solvecade.core.errors import InputError
from solvecade.lab.connect.questions import KnownScores
from solvecade.lab.tasks.task import MOST_PARTIAL_CREDIT, Judged, TaskKind, short_answer

_SHAPE = Shape()
_WINS = {
    3: (range(2, 5), range(3)),
    4: (range(4, 22), range(1, 3)),
    5: (range(5, 22), range(2, 7)),
}
"""The moves that a tier's win takes, and how many columns look better than the right one.

Tier 1 has a win at once, and tier 2 a block that keeps a win or a draw.
"""
_DISCS = range(18, 31)
"""With fewer, a position takes too long to solve."""
_WEAK_LEVEL = 2
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPELT = rf"(?:\bcolumn |^\W*(?=\w+\W*$))({'|'.join(_NUMBERS)})\b"
_CALLED_A_MOVE = r"\b(?:col|column|play|choose|pick|move)(?: is| in)?\W{0,4}[0-9]|[0-9]\w\w column"

_RULES = (
    "This is Connect 4, on 7 columns and 6 rows. A disc falls to the lowest empty cell of its "
    "column. The first to get four in a row, across, up or diagonally, wins. A dot is empty."
)


class ConnectTasks(TaskKind):
    def positions(self, tier: int, rng: random.Random) -> Iterator[tuple[str, str]]:
        """Each column is the answer equally often, so that no constant answer pays."""
        waiting: list[list[tuple[int, ...]]] = [[] for _ in range(_SHAPE.width)]
        candidates = _candidates(tier, rng)
        while True:
            wanted = rng.randrange(_SHAPE.width)
            while not (waiting[wanted] or waiting[~wanted]):
                moves, column = next(candidates)
                waiting[column][:] = [*waiting[column][-50:], moves]
            if waiting[wanted]:
                moves = waiting[wanted].pop()
            else:
                moves = tuple(_SHAPE.width - 1 - column for column in waiting[~wanted].pop())
            yield text_of(Board.from_moves(moves)), str(wanted + 1)

    def picture(self, position: str) -> str:
        rows = (" ".join(".XO"[cell] for cell in row) for row in grid_of(_board(position)))
        return "\n".join((*rows, "1 2 3 4 5 6 7"))

    def prompt(self, position: str) -> str:
        return (
            f"{_RULES}\n\n{self.picture(position)}\n\n"
            f"You are {_board(position).turn.symbol}, and it is your move. Which column is best?\n"
            'End with the line "Final answer: N", where N is the column\'s number.'
        )

    def judge(self, position: str, reply: str) -> Judged:
        """Any column that keeps the outcome is right. Otherwise a draw beats a slow loss."""
        board = _board(position)
        column, scores = column_in(reply), _scores(board)
        if column not in scores:
            why = "is full" if 0 <= column < _SHAPE.width else "is not on the board"
            return Judged(0.0, f"column {column + 1} {why}")
        best = max(scores, key=scores.__getitem__)
        score, empty = scores[column], position_of(board).empty
        if sign(score) == sign(scores[best]):
            return Judged(1.0)
        lasts = 1.0 if score == 0 else (moves_to_win(score, empty) - 1) / empty
        played, better = (score_in_words(board, own, own) for own in (score, scores[best]))
        words = f"after column {column + 1}: {played}. After column {best + 1}: {better}"
        return Judged(MOST_PARTIAL_CREDIT * lasts, words)

    def weak_answer(self, position: str, rng: random.Random) -> str:
        board = _board(position)
        sight = KnownScores(position_of(board), _scores(board))
        return str(play_by_feel(position_of(board), SKILLS[_WEAK_LEVEL], rng, sight) + 1)


def column_in(reply: str) -> int:
    return short_answer(reply, _columns_in, "column") - 1


def _columns_in(text: str) -> set[int]:
    """In a sentence, one of the numbers must be called a column or a move, as in "column 4"."""
    text = re.sub(r"connect[ -]?4", "", text.lower())
    text = re.sub(_SPELT, lambda found: f"column {_NUMBERS.index(found[1])}", text)
    is_a_move = re.search(_CALLED_A_MOVE, text) or len(re.findall("[a-z]+", text)) <= 3
    return {*map(int, re.findall(r"(?<![0-9])[0-9]{1,3}(?![0-9])", text))} if is_a_move else set()


def _candidates(tier: int, rng: random.Random) -> Iterator[tuple[tuple[int, ...], int]]:
    """The first position that suits the tier in each of many random games, with its column."""
    while True:
        if not (played := play_at_random(_SHAPE, _DISCS[0], rng, care=1)):
            continue
        moves, position = played
        while len(moves) in _DISCS and len(position.columns) >= 5:
            if (right := _right_column(tier, moves, position)) is not None:
                yield moves, right
                break
            is_careless = tier == 1 and rng.random() < 0.3
            columns = position.columns if is_careless else safe_columns(position)
            if not columns or position.wins(column := rng.choice(columns)):
                break
            moves, position = (*moves, column), position.play(column)


def _right_column(tier: int, moves: tuple[int, ...], position: Position) -> int | None:
    """None means that the position doesn't suit the tier."""
    wins_at_once = any(map(position.wins, position.columns))
    if (1 if wins_at_once else 2 if to_block(position) else 3) != min(tier, 3):
        return None
    score = _solver().solve(board := Board.from_moves(moves)).score or 0
    lengths, ranks = _WINS.get(tier, (range(22), range(7)))
    if score < 0 or (
        tier in _WINS and not (score and moves_to_win(score, position.empty) in lengths)
    ):
        return None
    signs = _solver().analyze(board, weak=True).scores
    column = signs.index(sign(score))
    is_alone = signs.count(sign(score)) == 1
    return column if is_alone and ranked_by_feel(position, True).index(column) in ranks else None


def _board(position: str) -> Board:
    if (board := Board.from_moves(position)).outcome():
        raise InputError("that game is over")
    return board


def _scores(board: Board) -> dict[int, int]:
    return {
        c: score for c, score in enumerate(_solver().analyze(board).scores) if score is not None
    }


@functools.cache
def _solver() -> Solver:
    return Solver(threads=1)
