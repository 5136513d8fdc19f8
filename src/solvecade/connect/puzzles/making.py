"""Making puzzles: levels play each other, and the positions around each mistake are tried."""

import random
from collections import Counter
from collections.abc import Iterator

from solvecade.connect.board import Board, position_of, text_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.mate_search import CachedMateSearch, MateSearch
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.puzzles.puzzle import Puzzle, Theme
from solvecade.connect.puzzles.rating import rate
from solvecade.connect.puzzles.solutions import solve_as_a_puzzle
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline

MOST_CELLS = 100

_LEVELS = range(2, 8)
_MOST_NODES = 4e5
"""Positions that take more search are skipped. On 7x6, those are the first eight moves."""
_LARGEST_THEME_SHARE = 1 / 8
"""Themes are kept in balance: one may have only this share, while others can be found."""
_GAMES_BEFORE_ANY_THEME = 20
"""After this many games in a row without a puzzle, any theme will do."""
_GAMES_BEFORE_GIVING_UP = 1000


def check_reach(shape: Shape) -> None:
    if shape.area > MOST_CELLS:
        raise InputError(f"puzzles are for boards of up to {MOST_CELLS} cells, not {shape.area}")
    if shape.width < 2 or not 2 <= shape.connect <= max(shape.width, shape.height):
        raise InputError(f"no move can be a mistake on {shape}, so it has no puzzles")


def make_puzzles(
    shape: Shape, rng: random.Random, theme: Theme | None, options: Options, deadline: Deadline
) -> Iterator[Puzzle]:
    """Yield different puzzles until no more are found. It raises `OutOfTimeError` when late."""
    check_reach(shape)
    engine, failed_games = Engine(shape, options), 0
    seen: set[int] = set()
    counts: Counter[Theme] = Counter()
    while failed_games < _GAMES_BEFORE_GIVING_UP:
        failed_games += 1
        mate_search = CachedMateSearch(engine, deadline)
        levels = rng.choice(_LEVELS), rng.choice(_LEVELS)
        for board in _around_mistakes(play_a_game(shape, levels, rng, mate_search), mate_search):
            position = position_of(board)
            if position.key in seen or not (solved := solve_as_a_puzzle(engine, board, deadline)):
                continue
            solution, themes = solved
            is_rare = (
                counts[themes[0]] <= counts.total() * _LARGEST_THEME_SHARE
                or failed_games > _GAMES_BEFORE_ANY_THEME
            )
            is_wanted = theme in themes if theme else is_rare
            if is_wanted:
                failed_games, counts[themes[0]] = 0, counts[themes[0]] + 1
                seen.add(position.key)
                rating = rate(position, solution, rng, mate_search)
                yield Puzzle(text_of(board), solution, themes, rating)
                break  # Two from one game would look alike.
        deadline.check()


def play_a_game(
    shape: Shape, levels: tuple[int, int], rng: random.Random, mate_search: MateSearch
) -> Board:
    board = Board(shape.width, shape.height, shape.connect)
    while not board.outcome():
        skill = SKILLS[levels[len(board.moves) % 2]]
        board.push(play_by_feel(position_of(board), skill, rng, mate_search))
    return board


def _around_mistakes(game: Board, mate_search: MateSearch) -> list[Board]:
    """The positions just before and after each mistake, the earliest first."""
    board, found, later = game.copy(), [], None
    after = 0
    while board.moves:
        board.pop()
        if likely_nodes(position := position_of(board)) > _MOST_NODES:
            break
        before = mate_search.reaches(position, 0) + mate_search.reaches(position, 1) - 1
        if later and before > -after:
            found += [later, board.copy()]
        later, after = board.copy(), before
    return found[::-1]
