"""Any game at a prompt: it prints what is new in each view, and sends what is typed."""

import contextlib
import textwrap
import time

from rich.text import Text

from solvecade.core.display import printable
from solvecade.core.errors import InputError, SolvecadeError, quote, sentence
from solvecade.core.links import with_our_address
from solvecade.app.activities.replay import Replay
from solvecade.app.activities.review import Analysis
from solvecade.app.activity import Activity
from solvecade.app.view import Group, Remark, View
from solvecade.terminal import showing
from solvecade.terminal.console import Console, QuitError
from solvecade.terminal.review import judge, print_review, step_through

_SECONDS_A_STEP, _PATIENCE = 0.3, 2.5
_NOTHING = -1, Text()
_NEW_GAMES = ("new", "again", "same", "restart", "fewer", "more")
_SYNONYMS = {"restart": "new", "values": "overlay", "chances": "overlay"}


def run(console: Console, activity: Activity, pause_every: int) -> None:
    """Two computers wait for Enter every so many moves. `QuitError` may end it."""
    if isinstance(activity, Replay) and not isinstance(activity, Analysis):
        step_through(console, activity)
    else:
        _Prompt(console, activity, pause_every).run()


class _LeaveError(Exception):
    pass


class _Prompt:
    def __init__(
        self, console: Console, activity: Activity, pause_every: int, may_leave: bool = False
    ) -> None:
        self._may_leave = may_leave
        self._console, self._activity, self._pause_every = console, activity, pause_every
        self._is_new, self._watched = True, 0
        self._shown = _NOTHING
        self._said: tuple[Remark, ...] = ()

    @property
    def _view(self) -> View:
        return self._activity.view(self._activity.seat_here)

    def run(self) -> None:
        self._activity.open()
        try:
            while self._take_a_turn():
                pass
        except QuitError:
            if (view := self._view).saved_as and not view.ending:
                self._console.say(f"To go on later: solvecade history --resume {view.saved_as}")
            raise
        finally:
            self._activity.close()

    def _take_a_turn(self) -> bool:
        try:
            view = self._report()
            if view.is_playing_itself:
                self._watch(view)
            elif view.ending:
                return self._ask_what_next(view)
            elif not (view.may_move or view.clock or view.progress):
                return self._go_on(view)
            else:
                self._ask_for_a_move(view)
        except KeyboardInterrupt:
            if not (self._console.interactive and self._watched and self._view.action("solve")):
                raise
            if self._view.is_playing_itself:
                self._act("solve")
            self._watched = 0
            self._console.say("\nStopped.")
        return True

    def _tick(self) -> None:
        try:
            if self._activity.tick() != 0:
                self._activity.wait(0.05)
        except SolvecadeError as error:
            if len(self._view.seats) > 1:
                raise  # A computer has failed, and nobody can take its seat.
            self._console.say(sentence(error))

    def _report(self) -> View:
        """Wait for any thinking, and print what is new."""
        console, slow = self._console, time.monotonic() + _PATIENCE
        half = (_time_left(self._view) or 0) / 2
        while (view := self._view).is_thinking:
            if view.overlay and (_time_left(view) or 0) < half:
                break  # What is known by now must do, or the turn would be lost.
            if slow and time.monotonic() > slow:
                console.say(("Thinking. The solver is slow only the first time.", "dim"))
                slow = 0
            self._tick()
        if view.is_playing_itself and len(view.seats) == 1 and not console.interactive:
            return view
        if self._is_new:
            showing.introduce(console, view)
        board, has_moved = showing.board_of(view), view.position != self._shown[0]
        if has_moved and (made := view.made) and not view.seats[made.seat].is_human:
            deed, claim = showing.deed(made), f" ({made.claim})" * bool(made.claim)
            console.say(showing.named(view, made.seat), f" {deed}", (claim, "dim"), ".")
        if self._shown != (view.position, board):
            console.say("\n", board, "\n")
        if has_moved and not view.ending:
            showing.print_status(console, view)
        for remark in view.remarks:
            if not any(
                remark is said or (remark == said and view.progress and not has_moved)
                for said in self._said
            ):
                words = printable(": ".join(filter(None, (remark.heading, remark.words))))
                console.say(textwrap.fill(words, 79) if console.interactive else words)
        if has_moved and view.ending and view.clock:
            showing.announce(console, view, view.ending)
        if view.overlay and view.action("overlay"):  # Here it is for one look.
            if words := (view.overlay.words if view.overlay.marks else "Nothing is known yet."):
                console.say(words)
            self._act("overlay")
            board = showing.board_of(view := self._view)
        self._is_new, self._shown, self._said = False, (view.position, board), view.remarks
        return view

    def _watch(self, view: View) -> None:
        console, every = self._console, self._pause_every
        if console.interactive and self._watched:
            if len(view.seats) == 1:
                time.sleep(_SECONDS_A_STEP)
            elif self._activity.seat_here is None and every and self._watched % every == 0:
                console.ask("Press Enter to go on, or type quit:")
        self._watched += 1
        while (now := self._view).is_playing_itself and now.position == view.position:
            self._tick()

    def _ask_for_a_move(self, view: View) -> None:
        console, self._watched = self._console, 0
        if (pause := view.action("pause")) and pause.is_on:
            console.ask("Press Enter to go on, or type quit:")
            return self._act("pause")
        left = _time_left(view)
        clock = "" if left is None else f", {round(left, 1):g} s left"
        mover = (showing.named(view, view.mover or 0), ", ") if len(view.seats) > 1 else ()
        entry = console.ask(*mover, f"{view.prompt}{clock}:", seconds=left)
        if entry is None or not (self._view.may_move or view.progress):
            return self._tick()
        word = entry.lower()
        if word == "leave" and self._may_leave:
            raise _LeaveError
        if word in ("help", "?") or not (word or mover):
            return showing.print_help(console, view)
        action = view.action(word) or view.action(_SYNONYMS.get(word, ""))
        if action and action.copies:
            return console.say(with_our_address(action.copies))
        is_typed = action and (action.about or action.group is Group.LEVELS)
        return self._act(action.name if action and is_typed else f"type {entry}")

    def _go_on(self, view: View) -> bool:
        """From a lesson, or from a wrong move that has had its answer."""
        if not (action := next((a for a in view.actions if a.group is Group.NEXT), None)):
            return False
        if self._console.interactive:
            self._console.ask(f"Press Enter to {action.label.lower()}, or type quit:")
        self._act(action.name)
        return True

    def _ask_what_next(self, view: View) -> bool:
        self._watched = 0
        if not (ways := [a for a in view.actions if a.group is Group.NEXT and a.name != "leave"]):
            return False
        first, *more = ways
        more += [a for a in view.actions if a.name in ("undo", "overlay") or a.group is Group.STEPS]
        names = {showing.word_for(a.name, a.label): a.name for a in more if not a.refusal}
        answer = (self._console.ask(f"{first.label}? [{'/'.join(['Y/n', *names])}]") or "y").lower()
        if name := (names | dict.fromkeys(("y", "yes", "new"), first.name)).get(answer):
            self._act(name)
        elif answer not in ("n", "no", "q"):
            known = ", ".join(["y", "n", *names])
            self._console.say(f"{quote(answer)} is not an answer: type one of {known}.")
        return answer not in ("n", "no", "q")

    def _act(self, action: str) -> None:
        try:
            led_to = self._activity.act(self._activity.seat_here, action)
        except InputError as error:
            return self._console.say(sentence(error))
        self._is_new = action in _NEW_GAMES
        if isinstance(led_to, Replay) and not isinstance(led_to, Analysis):
            self._review(led_to)
        elif led_to and (isinstance(led_to, Analysis) or isinstance(self._activity, Analysis)):
            self._console.say("Type leave to come back from this.")
            with contextlib.suppress(_LeaveError):
                _Prompt(self._console, led_to, self._pause_every, may_leave=True).run()
            self._shown = _NOTHING
        elif led_to:
            self._activity, self._is_new, self._shown = led_to, True, _NOTHING
            led_to.open()
        return None

    def _review(self, review: Replay) -> None:
        print_review(self._console, view := judge(review))
        if view.turning_point and self._console.interactive:
            answer = self._console.ask(f"Try move {view.turning_point} again? [y/N]") or ""
            if len(view.seats) == 1:
                review.act(0, f"go {view.turning_point - 1}")
            if answer.lower() in ("y", "yes") and (exercise := review.act(0, "retry")):
                run(self._console, exercise, self._pause_every)


def _time_left(view: View) -> float | None:
    return view.clock.left if view.clock else None
