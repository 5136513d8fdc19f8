"""Getting to know a plan: first try to beat it, and then carry it out against the best defence."""

import functools
from collections.abc import Iterator
from typing import Any

from solvecade.app.activities.activity import Activity, Offer, offer_only
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.rules import Hint
from solvecade.app.record import Record
from solvecade.app.storage.types import Step
from solvecade.app.view import Ending, Layout, Move, View
from solvecade.core.errors import InputError

_SECONDS_BEFORE_A_REPLY = 0.7

TRY_THE_PLAN = Command(
    "plan", "Try plan", "s", Group.ASIDE, "try to beat the plan, and then follow it"
)
_FOLLOW = Command("follow", "Carry it out", "c", Group.NEXT, "play by the plan", icon="play")
_DEFEND = Command("defend", "Try to beat it", "b", Group.NEXT, "play against the plan", icon="flag")
_LEAVE = Command("leave", "Go back", "", Group.NEXT, icon="back", effect=Effect.BACK)


class PlanTrial(Activity):
    """The plan is for the side to move at the end of the record."""

    def __init__(self, context: AppContext, record: Record[Any], hint: Hint) -> None:
        super().__init__(context)
        self.record, self._plan = record, hint.plan
        self._start_ply, self._plans_seat = record.ply, record.mover
        self._reply: str = ""
        self._begin(follows=False)

    def view(self, seat: int | None) -> View:
        record, has_landed = self.record, self._held_until is None
        own, plans = (record.players[n].symbol for n in (self._own_seat, self._plans_seat))
        task = f"You are {own}. {record.duel_coach.HOW_TO_FOLLOW_A_PLAN}"
        if not self._follows:
            task = f"You are {own}. {plans} only follows the numbers, and never looks ahead."
        ending = self._ending if has_landed else None
        news = Remark(ending.headline, ending.words) if ending else self._news
        return View(
            layout=Layout.EXERCISE,
            title="Carry out the plan" if self._follows else "Try to beat the plan",
            variant=record.game.variant,
            board=record.board_view(
                self.position,
                points_out_last_move=False,
                marks=self._step.marks,
                last_move=self._last_move,
                may_move=seat is not None and self._is_own_turn,
            ),
            seats=record.players,
            commands=self._commands(seat),
            remarks=(news or Remark("Your task", self._shown(task, record)),),
            ending=ending,
            is_thinking=bool(self._tasks.running),
            is_playing_itself=not (record.outcome or self._is_own_turn),
        )

    def release(self) -> None:
        self.record.game.solver.release()

    @property
    def _own_seat(self) -> int:
        return self._plans_seat if self._follows else 1 - self._plans_seat

    @property
    def _is_own_turn(self) -> bool:
        return not self.record.outcome and self.record.mover == self._own_seat

    @property
    def _step(self) -> Hint:
        return self.record.duel_coach.follow_plan(self.record.state, self._plan)

    @property
    def _ending(self) -> Ending | None:
        if not (outcome := self.record.outcome):
            return None
        is_drawn = outcome.winner is None
        if self._follows:
            headline = "You held the draw!" if is_drawn else "You won!"
            return Ending(headline, words="And you never had to look ahead.")
        headline = "The plan holds the draw" if is_drawn else "The plan wins"
        return Ending(headline, 0 if is_drawn else -1, words="It is proved against every defence.")

    def _begin(self, follows: bool) -> None:
        self._follows = follows
        self._tasks.cancel_all()
        self.record.go_to(self._start_ply)
        self.record.cut()
        self._news: Remark | None = None
        self._take_up_the_position(None)

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        yield _FOLLOW, functools.partial(self._begin, follows=True)
        yield _DEFEND, functools.partial(self._begin, follows=False)
        if self.record.outcome:
            yield offer_only(_LEAVE)

    def _take_input(self, seat: int | None, text: str) -> None:
        record = self.record
        if seat is None or not self._is_own_turn:
            raise InputError("it is not your turn")
        [move] = record.game.rules.moves_for(record.state, text.removeprefix("type "))
        step, after = self._step, record.game.rules.after(record.state, move)
        if self._follows and move not in step.moves and not record.game.rules.outcome(after):
            self._news = Remark("That is not the plan's move", step.words)
        else:
            self._news = None
            self._make(move)

    def _start_jobs(self) -> None:
        record = self.record
        if not self._is_open or record.outcome or self._is_own_turn or self._reply:
            return
        if not self._follows:
            self._reply = self._step.moves[0]
        elif not self._tasks.running:
            defend = functools.partial(record.duel_coach.resist_plan, record.state, self._plan)
            self._tasks.start("defend", defend, functools.partial(setattr, self, "_reply"))

    def _do_what_is_due(self) -> float | None:
        if not self._reply:
            return None
        if (left := self._reply_due - self.context.clock()) > 0:
            return left
        if not self._follows and self.record.ply > self._start_ply:
            self._news = Remark("The plan's move", self._step.words)
        self._make(self._reply)
        return None

    def _make(self, move: str) -> None:
        self.record.add(Step(move, 0.0))
        self._take_up_the_position(self.record.move_at(self.record.ply))

    def _take_up_the_position(self, last_move: Move | None) -> None:
        pause = _SECONDS_BEFORE_A_REPLY if self.context.is_graphical else 0
        self._last_move, self._reply, self._reply_due = last_move, "", self.context.clock() + pause
        self._note_a_new_position()
