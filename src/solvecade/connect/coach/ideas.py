"""Reading a proved line: how it ends, and the idea that a person could take from it."""

import enum
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from solvecade.connect.board import Side
from solvecade.connect.coach import phrases
from solvecade.connect.coach.threats import (
    follow_up,
    line_through,
    own_threats,
    their_threats,
    to_block,
    useless_threats,
)
from solvecade.connect.position import Position
from solvecade.connect.shape import each_bit

MOST_NUMBERED = 7
"""The moves of a longer line are too many to number on the board."""


class Ending(enum.StrEnum):
    """What the winner has, at the loser's last turn."""

    WIN_NOW = "win-now"
    TWO_THREATS = "two-threats"
    STACKED = "stacked"
    ZUGZWANG = "zugzwang"
    DRAW = "draw"


class Sketch(NamedTuple):
    """The cells to mark on the board, as bitboards.

    `moves` are played in turn, starting with the side to move. The rest belong to `side`: its
    `threats`, the `lines` that those complete, the other cells that it gets (`claimed`), and the
    cells of each of its plan's `ranks`.
    """

    side: Side
    threats: int = 0
    lines: tuple[int, ...] = ()
    claimed: int = 0
    moves: tuple[int, ...] = ()
    ranks: tuple[int, ...] = ()


class Idea(NamedTuple):
    """Why a line of play works.

    `reasons` are sentences to follow one that gives the result and the first move. `clause` says
    the same in a few words, for the end of such a sentence. An idea `is_speculative` if it rests on
    what happens far along one line, so that it would teach nothing about the position itself.
    """

    ending: Ending
    reasons: tuple[str, ...]
    clause: str
    sketch: Sketch
    is_forcing: bool = False
    follows_up: bool = False
    is_speculative: bool = False


def read_line(position: Position, turn: Side, line: Sequence[int], score: int) -> Idea:
    positions = [position]
    for column in line[:-1]:
        positions.append(positions[-1].play(column))
    if score == 0:
        return _read_a_draw(positions, turn)
    if len(line) == 1:
        cell = position.landing(line[0])
        made = line_through(position.lose_turn(), cell)
        words = f"{position.shape.connect} in a row, {phrases.direction_of(position.shape, made)}"
        sketch = Sketch(turn, cell, (made,))
        return Idea(Ending.WIN_NOW, (f"That makes {words}.",), f"with {words}", sketch)
    return _WinningLine(positions, line, turn if score > 0 else turn.other).idea()


def trap_in(position: Position) -> tuple[Ending, int]:
    """Why the mover has no safe move, and the threats that cause it."""
    if (playable := to_block(position)).bit_count() > 1:
        return Ending.TWO_THREATS, playable
    if playable:
        return Ending.STACKED, playable | (playable << 1)
    return Ending.ZUGZWANG, position.playable << 1


class _WinningLine:
    """A winning line of two moves or more. `positions` has the position before each move."""

    def __init__(self, positions: list[Position], line: Sequence[int], side: Side) -> None:
        self.positions, self.line, self.side, self.shape = positions, line, side, positions[0].shape
        self.winner, self.loser = side.symbol, side.other.symbol
        self.cells = [p.landing(column) for p, column in zip(positions, line, strict=True)]
        self.first, self.last = len(line) % 2, len(line) - 2
        """The indexes in the line of the loser's first turn and of its last."""
        self.ending, self.threats = trap_in(positions[self.last])

    def idea(self) -> Idea:
        if self.ending is Ending.ZUGZWANG:
            return self._by_zugzwang()
        if all(to_block(self.positions[turn]) for turn in range(self.first, self.last, 2)):
            return self._by_force()
        standing = self.threats & their_threats(self.positions[self.first])
        before = [f"{self._has_threats(standing)}."] if standing else []
        trap = f"{self._in_the_end} {self._trap}, {self._no_escape}."
        if standing == self.threats:
            which = "the lower" if self.ending is Ending.STACKED else "more than one"
            trap = f"In the end {which} can be played, {self._no_escape}."
        is_speculative = self.last > MOST_NUMBERED and standing != self.threats
        reasons, clause = (*before, trap), f"by building {self._trap}"
        return Idea(self.ending, reasons, clause, self._sketch(), is_speculative=is_speculative)

    def _by_force(self) -> Idea:
        run = [column + 1 for column in self.line[1 - self.first : self.last : 2]]
        trap, clause = f"{self._trap}, {self._no_escape}.", f"with {self._trap}"
        reasons: tuple[str, ...]
        if len(run) > 1:
            columns, blocks = ", then ".join(map(str, run)), f"{self.loser} must keep blocking"
            reasons = f"{self.winner} plays column {columns}, and {blocks}.", f"That leaves {trap}"
            clause = f"by forcing moves that end in {self._trap}"
        elif self.first:
            reasons = (f"That makes {trap}",)
        elif run:
            block = f"{self.loser} must block column {self.line[0] + 1}."
            reasons = block, f"Then column {run[0]} makes {trap}"
        else:
            reasons = (f"{self.winner} has {trap}",)
        return Idea(self.ending, reasons, clause, self._sketch(), is_forcing=len(run) > 1)

    def _by_zugzwang(self) -> Idea:
        winner, loser, start = self.winner, self.loser, self.positions[self.first]
        one, threats = ("it", "threat") if self.threats.bit_count() == 1 else ("one", "threats")
        stuck = f"{loser} runs out of safe moves and must play under {one}"
        place = phrases.where(self.shape, self.threats)
        clause = f"as {loser} must in the end play under {winner}'s {threats} {place}"
        if not (is_standing := not self.threats & ~their_threats(start)):
            built = phrases.threats_at(self.shape, self.threats)
            clause = f"by building {built}, which {loser} must in the end play under"
        answers = (self.line[n] == self.line[n + 1] for n in range(self.first, self.last + 1, 2))
        follows_up = self.first < self.last and follow_up(start) == 1 and all(answers)
        plan = f"{winner} only has to answer in the same column each time"
        if is_standing and self.first == self.last:
            why = f"{loser} has no safe move left, and must play under {one}."
        elif is_standing and follows_up:
            why = f"{plan}, until {stuck}."
        elif is_standing:
            there_are = "There are then" if self.first else "There are"
            others = f"{there_are} {self.last - self.first} other cells to fill"
            why = f"{others}, and {winner} gets the last, so {stuck}."
        if is_standing:
            reasons = f"{self._has_threats(self.threats)}.", why
        elif follows_up:
            won = line_through(self.positions[-1].lose_turn(), self.cells[-1]) & ~start.theirs
            noun = "cells" if won.bit_count() > 1 else "cell"
            cells = f"the {noun} {phrases.where(self.shape, won)}"
            reasons = (
                f"From then on, {plan}." if self.first else f"{plan}.",
                f"That way {winner} completes a line with {cells}, and {loser} never gets one.",
            )
        else:
            reasons = (
                f"{self._in_the_end} {phrases.threats_at(self.shape, self.threats)}.",
                f"The rest of the board fills up, until {stuck}.",
            )
        sketch = self._sketch(numbered=self.first)
        is_speculative = self.last > MOST_NUMBERED and not (is_standing or follows_up)
        return Idea(self.ending, reasons, clause, sketch, False, follows_up, is_speculative)

    @property
    def _trap(self) -> str:
        if self.ending is Ending.STACKED:
            return f"stacked threats {phrases.where(self.shape, self.threats)}"
        columns = phrases.columns_of(self.shape, self.threats)
        return f"{phrases.so_many_threats(self.threats)} at once, in {columns}"

    @property
    def _in_the_end(self) -> str:
        return f"Against the best defence, {self.winner} can end up with"

    @property
    def _no_escape(self) -> str:
        if self.ending is Ending.STACKED:
            return f"so if {self.loser} blocks the lower, {self.winner} wins on the upper"
        return f"and {self.loser} can block only one"

    def _has_threats(self, cells: int) -> str:
        """Words for the winner's threats that are on the board by the loser's first turn."""
        new = cells & ~own_threats(self.positions[0]) if self.first else 0
        who = f"{self.winner} then has" if new else f"{self.winner} has"
        who = f"That gives {self.winner}" if new == cells else who
        return f"{who} {phrases.threats_at(self.shape, cells)}"

    def _sketch(self, numbered: int | None = None) -> Sketch:
        """A long line shows only its first move, and the cells that the winner's lines need."""
        if numbered is None:
            numbered = self.last if self.last <= MOST_NUMBERED else self.first
        start, moves = self.positions[0], tuple(self.cells[:numbered])
        lines = tuple(line_through(self.positions[self.last], c) for c in each_bit(self.threats))
        needed = sum({cell for line in lines for cell in each_bit(line)})
        shown = start.mine | start.theirs | sum(moves) | self.threats
        return Sketch(self.side, self.threats, lines, needed & ~shown, moves)


def _read_a_draw(positions: Sequence[Position], turn: Side) -> Idea:
    position = positions[0]
    shape, reasons, clause, sketch = position.shape, [], "", Sketch(turn)
    if not shape.lines:
        return Idea(Ending.DRAW, (f"No line of {shape.connect} fits on this board.",), "", sketch)
    if block := to_block(position):
        blocked = f"{turn.other.symbol}'s threat {phrases.where(shape, block)}"
        clause = f"by blocking {blocked}"
        reasons.append(f"That blocks {blocked}.")
        sketch = Sketch(turn.other, block, (line_through(position, block),))
    if follows_up := follow_up(position) == 0:
        plan = "answering in the same column each time"
        reasons.append(f"{turn.other.symbol} can't lose: {plan} leaves {turn.symbol} no line.")
    for side, own in ((turn, position), (turn.other, position.lose_turn())):
        threats = own_threats(own) & ~useless_threats(own) & ~block
        if 0 < threats.bit_count() <= phrases.MOST_NAMED and len(reasons) < 2:
            cells = "that cell" if threats.bit_count() == 1 else "those cells"
            having = f"{side.symbol} has {phrases.threats_at(shape, threats)}"
            reasons.append(f"{having}, but with best play {side.other.symbol} gets {cells}.")
            sketch = sketch if sketch.threats else Sketch(side, threats)
    is_speculative = not reasons and len(positions) > MOST_NUMBERED + 2
    if not reasons and (found := _threat_to_come(positions, turn)):
        side, threat = found.side, phrases.threats_at(shape, found.threats)
        reasons.append(
            f"{side.symbol} can later make {threat}, but {side.other.symbol} gets that cell."
        )
        sketch = found
    if not clause and sketch.threats.bit_count() == 1 and sketch.side is not turn:
        cell = phrases.where(shape, sketch.threats)
        clause = f"as {turn.symbol} can then get the cell that {turn.other.symbol} needs, {cell}"
    reasons = reasons or ["Each side can stop every line of the other's, and the board fills up."]
    return Idea(Ending.DRAW, tuple(reasons), clause, sketch, False, follows_up, is_speculative)


def _threat_to_come(positions: Sequence[Position], turn: Side) -> Sketch | None:
    """The threat in a drawn line that is most worth a mention.

    It prefers one against the mover, then one that can't be played at once, then the earliest.
    """
    found = []
    for ply, (before, after) in enumerate(itertools.pairwise(positions)):
        for cell in each_bit(their_threats(after) & ~own_threats(before)):
            side, is_playable = turn.other if ply % 2 else turn, bool(cell & after.playable)
            sketch = Sketch(side, cell, (line_through(after, cell),))
            found.append(((side is turn, is_playable, ply), sketch))
    return min(found, key=lambda pair: pair[0])[1] if found else None
