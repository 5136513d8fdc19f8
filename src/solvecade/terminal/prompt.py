"""Any board at a prompt: what is new in each view is printed, and what is typed is sent."""

import textwrap
import time

from rich.text import Text

from solvecade.app.controls import Effect, Group, Remark
from solvecade.app.messages import Go, Press
from solvecade.app.screen import Submit, parts_of
from solvecade.app.view import Layout, View
from solvecade.core.display import printable
from solvecade.core.errors import SolvecadeError, quote, sentence
from solvecade.terminal import review, screens, showing
from solvecade.terminal.console import HELP, QuitError
from solvecade.terminal.host import Host

_SECONDS_A_STEP, _SECONDS_BEFORE_A_NOTICE = 0.3, 2.5
_NO_BOARD = -1, Text()
_SYNONYMS = {"restart": "new", "values": "overlay", "chances": "overlay"}
_GO_ON = "Press Enter to go on, or type quit:"


def use_board(host: Host, pause_every: int, may_leave: bool) -> None:
    """Two computers wait for Enter every so many moves. With `may_leave`, `leave` returns."""
    view = host.view
    if not view.review or view.review.is_analysis:
        if may_leave:
            host.console.say("Type leave to come back from this.")
        _Prompt(host, pause_every, may_leave).run()
    elif view.review.is_coached:
        review.print_review(host.console, review.wait_for_the_coach(host), host.view_after)
    else:
        review.step_through(host)


class _Prompt:
    def __init__(self, host: Host, pause_every: int, may_leave: bool) -> None:
        self._host, self._console = host, host.console
        self._pause_every, self._may_leave = pause_every, may_leave
        self._moves_watched = 0
        """How many moves have been made since the player was last asked for one."""
        self._last_view: View | None = None
        """The view that was last printed. It is None until the board has been introduced."""
        self._last_board = _NO_BOARD
        self._last_remarks: tuple[Remark, ...] = ()

    @property
    def _view(self) -> View:
        return self._host.view

    def run(self) -> None:
        try:
            while self._take_a_turn():
                pass
        except QuitError:
            view = self._last_view
            if view and view.play and view.play.saved_as and not view.ending:
                command = f"solvecade history --resume {view.play.saved_as}"
                self._console.say(f"To go on later: {command}")
            raise

    def _take_a_turn(self) -> bool:
        """Like each method that asks something, it returns whether the prompt goes on."""
        try:
            view = self._print_what_is_new()
            if view.is_playing_itself:
                self._watch(view)
            elif view.ending:
                return self._ask_what_next(view)
            elif view.layout is Layout.EXERCISE and not view.board.may_move:
                return self._ask_to_go_on(view)
            else:
                return self._ask_for_a_move(view)
        except KeyboardInterrupt:
            if not (self._console.interactive and self._moves_watched):
                raise
            if not self._view.command("solve"):
                raise
            if self._view.is_playing_itself:
                self._press("solve")
            self._moves_watched = 0
            self._console.say("\nStopped.")
        return True

    # Printing.

    def _print_what_is_new(self) -> View:
        console, view, last = self._console, self._wait_for_any_thinking(), self._last_view
        if view.is_playing_itself and view.layout is Layout.SOLO and not console.interactive:
            return view
        if last and last.play and view.play and last.play.serial != view.play.serial:
            last = None
        if last is None:
            showing.introduce(console, view)
        position, board = view.board.position, showing.board_of(view)
        has_moved = position != self._last_board[0]
        if has_moved:
            showing.print_a_computers_move(console, view)
        if self._last_board != (position, board):
            console.say("\n", board, "\n")
        if has_moved and not view.ending:
            showing.print_status(console, view)
        self._print_new_remarks(view, has_moved)
        if _is_practice(view) and not (view.ending or (last and _is_practice(last))):
            console.say(f"This game is {'now ' if last else ''}practice, so it won't be scored.")
        if has_moved and view.ending and view.clock:
            showing.announce(console, view, view.ending)
        if (overlay := view.board.overlay) and view.command("overlay"):
            if words := (overlay.words if overlay.marks else "Nothing is known yet."):
                console.say(words)
            self._press("overlay")  # It is shown once, and is then turned off.
            board = showing.board_of(view := self._view)
        self._last_view, self._last_board = view, (view.board.position, board)
        self._last_remarks = view.remarks
        return view

    def _print_new_remarks(self, view: View, has_moved: bool) -> None:
        """A hint that is asked for twice is printed twice, so remarks are compared by identity.

        A review makes its remarks anew for each view, so there they are compared by their words.
        """
        for remark in view.remarks:
            is_old = any(remark is old for old in self._last_remarks)
            if not (is_old or (view.review and not has_moved and remark in self._last_remarks)):
                words = printable(": ".join(filter(None, (remark.heading, remark.words))))
                self._console.say(textwrap.fill(words, 79) if self._console.interactive else words)
        self._last_remarks = view.remarks

    # Waiting.

    def _wait_for_any_thinking(self) -> View:
        notice_time = time.monotonic() + _SECONDS_BEFORE_A_NOTICE
        half_of_the_turn = (_time_left(self._view) or 0) / 2
        while (view := self._view).is_thinking:
            if view.board.overlay and (_time_left(view) or 0) < half_of_the_turn:
                break  # What is known by now must do, or the turn would be lost.
            if notice_time and time.monotonic() > notice_time:
                self._console.say(("Thinking. The solver is slow only the first time.", "dim"))
                notice_time = 0
            self._tick()
        return view

    def _watch(self, view: View) -> None:
        """Wait for the next move of a computer's, or of the solver's."""
        watched, every = self._moves_watched, self._pause_every
        if self._console.interactive and watched:
            if len(view.seats) == 1:
                time.sleep(_SECONDS_A_STEP)
            elif not any(seat.is_human for seat in view.seats) and every and watched % every == 0:
                self._console.ask(_GO_ON)
        self._moves_watched += 1
        while (now := self._view).is_playing_itself and now.board.position == view.board.position:
            if now.layout is Layout.DUEL:
                self._print_new_remarks(now, has_moved=False)
            self._tick()

    def _tick(self) -> None:
        try:
            self._host.tick()
        except SolvecadeError as error:
            if len(self._view.seats) > 1:
                raise  # A computer has failed, and nobody can take its seat.
            self._console.say(sentence(error))

    # Asking.

    def _ask_for_a_move(self, view: View) -> bool:
        console, self._moves_watched = self._console, 0
        if (pause := view.command("pause")) and pause.is_on:
            console.ask(_GO_ON)
            self._press("pause")
            return True
        left = _time_left(view)
        clock = "" if left is None else f", {round(left, 1):g} s left"
        mover = (showing.named(view, view.board.mover or 0), ", ") if len(view.seats) > 1 else ()
        question = *mover, f"{view.board.prompt}{clock}:"
        if left is None and not (view.board.may_move or view.review):
            names = (command.name for command in view.commands if not command.refusal)
            question = (f"Type {', '.join(names)} or quit:",)
        entry = console.ask(*question, seconds=left)
        if entry is None or (left is not None and not self._view.board.may_move):
            self._tick()  # The time for the turn has run out.
            return True
        word = entry.lower()
        command = view.command(word) or view.command(_SYNONYMS.get(word, ""))
        if self._is_a_way_back(word) and not command:
            return False
        if word in HELP or not (word or mover):
            showing.print_help(console, view)
        elif command and command.about:
            self._press(command.name)
        else:
            self._press(f"type {entry}")
        return True

    def _ask_to_go_on(self, view: View) -> bool:
        """This follows a lesson, or a wrong move that has had its answer."""
        if not (way_on := next((c for c in view.commands if c.group is Group.NEXT), None)):
            return False
        if self._console.interactive:
            answer = self._console.ask(f"Press Enter to {way_on.label.lower()}, or type quit:")
            if self._is_a_way_back((answer or "").lower()):
                return False
        self._press(way_on.name)
        return True

    def _ask_what_next(self, view: View) -> bool:
        self._moves_watched = 0
        ways_on = [
            c for c in view.commands if c.group is Group.NEXT and c.effect is not Effect.BACK
        ]
        if not ways_on:
            return False
        usual, *more = ways_on
        also = "undo", "overlay", "share"
        more += (c for c in view.commands if c.name in also or c.group is Group.STEPS)
        names = {showing.word_for(c): c.name for c in more if not c.refusal}
        answer = (self._console.ask(f"{usual.label}? [{'/'.join(['Y/n', *names])}]") or "y").lower()
        if answer in ("n", "no", "q") or self._is_a_way_back(answer):
            return False
        if name := (names | dict.fromkeys(("y", "yes", "new"), usual.name)).get(answer):
            self._press(name)
        else:
            known = ", ".join(["y", "n", *names])
            self._console.say(f"{quote(answer)} is not an answer: type one of {known}.")
        return True

    def _is_a_way_back(self, word: str) -> bool:
        return self._may_leave and word in ("leave", "back")

    # Going to other boards.

    def _press(self, name: str) -> None:
        """Use a command, or make a move. If that leads to another board, it is used from here."""
        host, before, here = self._host, self._view, self._host.screen.location
        if command := before.command(name):
            host.use(command)
        else:
            host.send(Press(name))
        while not host.screen.view and any(parts_of(host.screen, Submit)):
            screens.take_input(host)  # It has asked for some text, and then leads back.
        view = self._view
        if host.screen.location.key == here.key:
            return
        if _is_analysis(view) or _is_analysis(before) or name == "plan":
            use_board(host, self._pause_every, may_leave=True)
            self._last_board = _NO_BOARD
        elif view.review:
            self._review()
        else:  # The new board takes the place of this one.
            self._last_view, self._last_board = None, _NO_BOARD
            return
        host.send(Go(here.address, here.key))

    def _review(self) -> None:
        host = self._host
        use_board(host, self._pause_every, may_leave=False)
        view = self._view
        assert view.review
        mistakes = (moment.ply for moment in view.review.moments if not moment.is_of_the_opening)
        number = next(mistakes, view.review.turning_point)
        if (
            number
            and host.console.interactive
            and host.console.confirm(f"Try move {number} again?")
        ):
            host.send(Press(f"go {number - 1 if view.layout is Layout.SOLO_REVIEW else number}"))
            if host.send(Press("retry")):
                use_board(host, self._pause_every, may_leave=False)


def _is_analysis(view: View) -> bool:
    return bool(view.review and view.review.is_analysis)


def _is_practice(view: View) -> bool:
    return bool(view.play and view.play.is_practice)


def _time_left(view: View) -> float | None:
    return view.clock.left if view.clock else None
