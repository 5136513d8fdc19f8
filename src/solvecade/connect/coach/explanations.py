"""Explaining a position, a mistake or a finished game in a few sentences, each of them proved."""

import contextlib
from dataclasses import dataclass

from solvecade.connect.board import Board, Side, position_of
from solvecade.connect.coach import phrases
from solvecade.connect.coach.defending import Problem
from solvecade.connect.coach.ideas import Ending, Idea, Sketch, read_line, trap_in
from solvecade.connect.coach.known import Outcomes
from solvecade.connect.coach.lines import best_line
from solvecade.connect.coach.threats import is_trapped, line_through, own_threats, to_block
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.plans.planner import ShownPlan
from solvecade.connect.position import Position, moves_to_win, win_score
from solvecade.connect.shape import each_bit
from solvecade.core.limit import Deadline, OutOfTimeError

_QUICK_WIN_MOVES = 3
"""A person can see a win coming if it takes this many moves or fewer."""


@dataclass(frozen=True)
class Explanation:
    """The mover's score is from `low` to `high`, and `line` is best play from here.

    `idea` is None, and `line` is empty, if there was no time to work them out.
    `danger` explains a quick win that the other side would have if it were to move. The last three
    fields are filled in by advice.py.
    """

    position: Position
    turn: Side
    low: int
    high: int
    line: tuple[int, ...] = ()
    idea: Idea | None = None
    danger: "Explanation | None" = None
    plan: ShownPlan | None = None
    outcomes: Outcomes | None = None
    problem: Problem | None = None

    @property
    def text(self) -> str:
        if self.plan:
            return self.plan.text
        return " ".join([self._result, *self.reasons, *filter(None, [str(self.problem or "")])])

    @property
    def reasons(self) -> tuple[str, ...]:
        if self.danger and self.low == 0 and not to_block(self.position):
            return (self.danger.if_left_alone,)
        if idea := self.sound_idea:
            return idea.reasons
        if self.outcomes:
            return self.outcomes.sentences
        return _describe_threats(self.position, self.turn)

    @property
    def sound_idea(self) -> Idea | None:
        """The idea, if it is worth telling."""
        return None if self.idea and self.idea.is_speculative else self.idea

    @property
    def if_left_alone(self) -> str:
        """The sentence that warns of this win, for an explanation that is another's `danger`."""
        clause = self.idea.clause if self.idea else ""
        return f"Left alone, {self.turn.symbol} would play {self.first_move} and win {clause}."

    @property
    def sketch(self) -> Sketch:
        if self.plan:
            return Sketch(self.turn, self.plan.threat, ranks=self.plan.plan.ranks_on(self.position))
        if self.danger and self.low == 0:
            return self.danger.sketch._replace(moves=())
        idea = self.sound_idea
        return idea.sketch if idea else Sketch(self.turn.other, to_block(self.position))

    @property
    def how_soon(self) -> str:
        """How soon the game is won. It needs a line that ends in a win."""
        soon = {1: "at once", 2: "on the next move"}.get(len(self.line))
        return soon or f"in {moves_to_win(self.low, self.position.empty)} moves"

    @property
    def first_move(self) -> str:
        return f"column {self.line[0] + 1}"

    @property
    def opening(self) -> str:
        """How a win of more than one move starts."""
        if to_block(self.position):
            return f"starting with a block in {self.first_move}"
        return f"starting with {self.first_move}"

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
    position, mate_search = position_of(board), MateSearch(engine, deadline)
    bounds = engine.at_a_glance(position)
    with contextlib.suppress(OutOfTimeError):
        _find_exact_score(engine, bounds, deadline)
        last = board.moves[-1] if board.moves else None
        score, line = bounds.low, best_line(position, bounds.low, last, mate_search)
        idea, danger = read_line(position, board.turn, line, score), None
        if score == 0 or (score > 0 and len(line) > 2 * _QUICK_WIN_MOVES):
            danger = _quick_win(position.lose_turn(), board.turn.other, mate_search)
        return Explanation(position, board.turn, score, score, tuple(line), idea, danger)
    return Explanation(position, board.turn, bounds.low, bounds.high)


def what_it_allows(move: int | None, after: Explanation) -> str:
    """Why a move is bad, given the explanation of the position that it led to."""
    subject = "Losing the turn" if move is None else f"Column {move + 1}"
    other = after.turn.symbol
    if not after.idea:
        return after.text
    if after.low < 0:
        return f"{subject} still wins, but not as soon."
    if after.plan:
        return f"{subject} lets {other} {'win' if after.low else 'hold the draw'}."
    is_on_top = after.line[0] == move and not to_block(after.position)
    if after.line == (move,):
        lead = f"{subject} plays under {other}'s threat, so {other} wins right above it."
    elif len(after.line) == 1:
        lead = f"{subject} doesn't block {after.first_move}, so {other} wins there at once."
    elif after.low:
        start = "starting right on top of it" if is_on_top else after.opening
        lead = f"{subject} lets {other} win {after.how_soon}, {start}."
    else:
        start = "by playing on top of it" if is_on_top else f"with {after.first_move}"
        lead = f"{subject} lets {other} hold the draw, {start}."
    if after.sound_idea or (after.danger and after.low == 0):
        return " ".join([lead, *after.reasons])
    return lead


def what_was_better(before: Explanation, after: Explanation) -> str:
    """What the best move would have done, given the positions before and after a mistake."""
    if not before.idea:
        return ""
    clause = before.sound_idea.clause if before.sound_idea else ""
    cell = before.position.landing(before.line[0])
    if before.low < 0:
        move = f"blocking {before.first_move}" if to_block(before.position) else before.first_move
        moves = moves_to_win(before.low, before.position.empty)
        return f"Instead, {move} holds out: {after.turn.symbol} then needs {moves} moves to win."
    reason = f", {clause}" if clause else ""
    if before.low and len(before.line) > 1 and to_block(before.position):
        return f"Instead, blocking {before.first_move} wins {before.how_soon}{reason}."
    if (
        before.low == 0
        and not to_block(before.position)
        and after.sound_idea
        and after.position.landing(after.line[0]) == cell
    ):
        place = phrases.where(before.position.shape, cell)
        reason = f", by taking the cell {place} before {after.turn.symbol} does"
    result = f"wins {before.how_soon}" if before.low else "holds the draw"
    known = before.outcomes.sentences if before.outcomes and not (reason or after.plan) else ()
    return " ".join([f"Instead, {before.first_move} {result}{reason}.", *known])


def how_it_ended(game: Board) -> tuple[str, Sketch]:
    """What decided a finished game, in the moves that were really played."""
    outcome, board = game.outcome(), game.copy()
    if not (outcome and outcome.winner):
        return "The board filled up, and neither side made a line.", Sketch(game.turn)
    side, winner, loser = outcome.winner, outcome.winner.symbol, outcome.winner.other.symbol
    if len(board.moves) < 2:
        return f"{winner} made {game.connect} in a row.", Sketch(side)
    column, defence = board.pop() or 0, board.pop()
    position = position_of(board)
    if is_trapped(position):
        ending, threats = trap_in(position)
        one = "it" if threats.bit_count() == 1 else "one"
        why = {
            Ending.TWO_THREATS: "could block only one",
            Ending.STACKED: "could block the lower only by giving up the upper",
            Ending.ZUGZWANG: f"ran out of safe moves, and had to play under {one}",
        }[ending]
    else:
        threats, why = position.landing(column), "didn't block it"
        if defence == column:
            threats, why = threats << 1, "played right under it"
    blocked = 0 if defence is None else position.landing(defence)
    lines = tuple(line_through(position, cell) for cell in each_bit(threats & ~blocked))
    words = f"{winner} had {phrases.threats_at(position.shape, threats)}. {loser} {why}."
    return words, Sketch(side, threats, lines)


def _quick_win(position: Position, turn: Side, mate_search: MateSearch) -> Explanation | None:
    for moves in range(1, min(_QUICK_WIN_MOVES, win_score(position.empty)) + 1):
        if mate_search.wins_within(position, moves):
            score = win_score(position.empty) - moves + 1
            line = best_line(position, score, None, mate_search)
            idea = read_line(position, turn, line, score)
            return Explanation(position, turn, score, score, tuple(line), idea)
    return None


def _find_exact_score(engine: Engine, bounds: Bounds, deadline: Deadline) -> None:
    """Narrow the bounds to the exact score, or raise `OutOfTimeError`.

    A result within two moves needs no search, so it never waits for the compiler.
    """
    position, plain = bounds.position, MateSearch(engine, Deadline())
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


def _describe_threats(position: Position, turn: Side) -> tuple[str, ...]:
    """Sentences on each side's threats, for when nothing more could be proved."""
    shape, block, threat_clauses = position.shape, to_block(position), []
    for side, own in ((turn, position), (turn.other, position.lose_turn())):
        if (threats := own_threats(own)).bit_count() > phrases.MOST_NAMED:
            threat_clauses.append(f"{side.symbol} has {phrases.so_many_threats(threats)}")
        elif threats:
            threat_clauses.append(f"{side.symbol} has {phrases.threats_at(shape, threats)}")
    seen = f"{', and '.join(threat_clauses) or 'Neither side has a threat'}."
    must = [f"{turn.symbol} must block {phrases.columns_of(shape, block)}."] if block else []
    return seen, *must
