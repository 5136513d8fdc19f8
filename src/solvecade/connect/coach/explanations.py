"""A position, a mistake or a finished game, in a few sentences. All that they claim is proved."""

import contextlib
from dataclasses import dataclass

from solvecade.connect.board import Board, Side, position_of
from solvecade.connect.coach import phrases
from solvecade.connect.coach.ideas import Ending, Idea, Sketch, read_line, trap_in
from solvecade.connect.coach.lines import best_line
from solvecade.connect.coach.threats import is_trapped, line_through, own_threats, to_block
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.foresight import Foresight
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.position import Position, moves_to_win, win_score
from solvecade.connect.shape import each_bit
from solvecade.core.limit import Deadline, OutOfTimeError

_QUICK = 3
"""A win in so many moves is one that a person can see coming."""


@dataclass(frozen=True)
class Explanation:
    """The mover's score is from `low` to `high`. With no `idea`, there was no time for a `line`.

    `danger` explains a quick win that the other side would have if it were to move.
    """

    position: Position
    turn: Side
    low: int
    high: int
    line: tuple[int, ...] = ()
    idea: Idea | None = None
    danger: "Explanation | None" = None

    @property
    def text(self) -> str:
        return " ".join([self._result, *self.reasons])

    @property
    def reasons(self) -> tuple[str, ...]:
        if self.danger and self.low == 0 and not to_block(self.position):
            return (self.danger.if_left_alone,)
        return self.idea.reasons if self.idea else _in_plain_sight(self.position, self.turn)

    @property
    def if_left_alone(self) -> str:
        """For a danger."""
        clause = self.idea.clause if self.idea else ""
        return f"Left alone, {self.turn.symbol} would play {self.first_move} and win {clause}."

    @property
    def sketch(self) -> Sketch:
        if self.danger and self.low == 0:
            return self.danger.sketch._replace(moves=())
        return self.idea.sketch if self.idea else Sketch(self.turn.other, to_block(self.position))

    @property
    def how_soon(self) -> str:
        """For a win or a loss that has its line."""
        soon = {1: "at once", 2: "on the next move"}.get(len(self.line))
        return soon or f"in {moves_to_win(self.low, self.position.empty)} moves"

    @property
    def first_move(self) -> str:
        return f"column {self.line[0] + 1}"

    @property
    def opening(self) -> str:
        """For a win that takes more than one move."""
        return f"starting with {'a block in ' * bool(to_block(self.position))}{self.first_move}"

    @property
    def _result(self) -> str:
        mover, other = self.turn.symbol, self.turn.other.symbol
        if not self.idea:
            if self.low > 0 or self.high < 0:
                proved = f"{mover if self.low > 0 else other} wins by force"
            elif self.low == self.high:
                proved = "It is a draw with best play"
            else:
                return "Nothing could be proved in time, so this is only what can be seen."
            return f"{proved}, but there was no time to work out how."
        if self.low < 0:
            return f"{other} wins {self.how_soon}, whatever {mover} does."
        if self.low == 0:
            return f"It is a draw with best play, and {mover} holds it with {self.first_move}."
        start = f"in {self.first_move}" if len(self.line) == 1 else self.opening
        return f"{mover} wins {self.how_soon}, {start}."


def explain(engine: Engine, board: Board, deadline: Deadline) -> Explanation:
    position, foresight = position_of(board), Foresight(engine, deadline)
    bounds = engine.at_a_glance(position)
    with contextlib.suppress(OutOfTimeError):
        _settle(engine, bounds, deadline)
        last = board.moves[-1] if board.moves else None
        score, line = bounds.low, best_line(position, bounds.low, last, foresight)
        idea, danger = read_line(position, board.turn, line, score), None
        if score == 0 or (score > 0 and len(line) > 2 * _QUICK):
            danger = _quick_win(position.lose_turn(), board.turn.other, foresight)
        return Explanation(position, board.turn, score, score, tuple(line), idea, danger)
    return Explanation(position, board.turn, bounds.low, bounds.high)


def what_it_allows(move: int | None, after: Explanation) -> str:
    """A move's refutation, from the explanation of the position that it led to."""
    deed, other = "Losing the turn" if move is None else f"Column {move + 1}", after.turn.symbol
    if not after.idea:
        return after.text
    if after.low < 0:
        return f"{deed} still wins, but not as soon."
    is_on_top = after.line[0] == move and not to_block(after.position)
    if after.line == (move,):
        lead = f"{deed} plays under {other}'s threat, so {other} wins right above it."
    elif len(after.line) == 1:
        lead = f"{deed} doesn't block {after.first_move}, so {other} wins there at once."
    elif after.low:
        start = "starting right on top of it" if is_on_top else after.opening
        lead = f"{deed} lets {other} win {after.how_soon}, {start}."
    else:
        start = "by playing on top of it" if is_on_top else f"with {after.first_move}"
        lead = f"{deed} lets {other} hold the draw, {start}."
    return " ".join([lead, *after.reasons])


def what_was_better(before: Explanation, after: Explanation) -> str:
    """The idea of the best move, where a mistake led from one position to the other."""
    if not before.idea:
        return ""
    clause, cell = before.idea.clause, before.position.landing(before.line[0])
    if before.low and len(before.line) > 1 and to_block(before.position):
        return f"Instead, blocking {before.first_move} wins {before.how_soon}, {clause}."
    if (
        before.low == 0
        and not to_block(before.position)
        and after.line
        and after.position.landing(after.line[0]) == cell
    ):
        place = phrases.where(before.position.shape, cell)
        clause = f"by taking the cell {place} before {after.turn.symbol} does"
    result = f"wins {before.how_soon}" if before.low else "holds the draw"
    return f"Instead, {before.first_move} {result}{f', {clause}' * bool(clause)}."


def how_it_ended(game: Board) -> tuple[str, Sketch]:
    """For a game that is over, as it was played."""
    outcome, board = game.outcome(), game.copy()
    if not (outcome and outcome.winner):
        return "The board filled up, and neither side made a line.", Sketch(game.turn)
    side, winner, loser = outcome.winner, outcome.winner.symbol, outcome.winner.other.symbol
    if len(board.moves) < 2:
        return f"{winner} made {game.connect} in a row.", Sketch(side)
    column, defence = board.pop() or 0, board.pop()
    position = position_of(board)
    shape, one = position.shape, "it"
    if is_trapped(position):
        ending, threats = trap_in(position)
        one = one if threats.bit_count() == 1 else "one"
        why = {
            Ending.TWO_THREATS: "could block only one",
            Ending.STACKED: "could block the lower only by giving up the upper",
            Ending.ZUGZWANG: f"ran out of safe moves, and had to play under {one}",
        }[ending]
    else:
        threats = position.landing(column) << (defence == column)
        why = "played right under it" if defence == column else "didn't block it"
    blocked = 0 if defence is None else position.landing(defence)
    lines = tuple(line_through(position, cell) for cell in each_bit(threats & ~blocked))
    words = f"{winner} had {phrases.threats_at(shape, threats)}. {loser} {why}."
    return words, Sketch(side, threats, lines)


def _quick_win(position: Position, turn: Side, foresight: Foresight) -> Explanation | None:
    for moves in range(1, min(_QUICK, win_score(position.empty)) + 1):
        if foresight.wins_within(position, moves):
            score = win_score(position.empty) - moves + 1
            line = best_line(position, score, None, foresight)
            idea = read_line(position, turn, line, score)
            return Explanation(position, turn, score, score, tuple(line), idea)
    return None


def _settle(engine: Engine, bounds: Bounds, deadline: Deadline) -> None:
    """What is two moves away needs no search, and so never waits for the compiler."""
    position, plain = bounds.position, Foresight(engine, Deadline())
    if bounds.is_settled():
        return
    if is_trapped(position):
        bounds.high = bounds.low
    elif plain.wins_within(position, 2):
        bounds.low = bounds.high = win_score(position.empty) - 1
    elif searcher := engine.searcher(deadline):
        narrow(searcher, bounds, deadline.share(0.7))
    if not bounds.is_settled():
        raise OutOfTimeError


def _in_plain_sight(position: Position, turn: Side) -> tuple[str, ...]:
    shape, block, having = position.shape, to_block(position), []
    for side, own in ((turn, position), (turn.other, position.lose_turn())):
        if (threats := own_threats(own)).bit_count() > phrases.MOST_NAMED:
            having.append(f"{side.symbol} has {phrases.so_many_threats(threats)}")
        elif threats:
            having.append(f"{side.symbol} has {phrases.threats_at(shape, threats)}")
    seen = f"{', and '.join(having) or 'Neither side has a threat'}."
    must = [f"{turn.symbol} must block {phrases.columns_of(shape, block)}."] if block else []
    return seen, *must
