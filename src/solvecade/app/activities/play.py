"""A series of games being played: turns, clocks, computers, the solver's help, and saving."""

import collections
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec.structs import replace

from solvecade.app.activities import commands
from solvecade.app.activities.activity import Activity, Offer, offer_only
from solvecade.app.activities.aids import Aids
from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.activities.plan_trial import TRY_THE_PLAN, PlanTrial
from solvecade.app.activities.replay import Replay
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.activities.solo_review import why_too_long
from solvecade.app.activities.timing import Pace, Stopwatch
from solvecade.app.boards import Overlay
from solvecade.app.catalog import entry_of, title_of
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark
from solvecade.app.games.game import Computer, Game, Reply
from solvecade.app.games.rules import LOST_TURN, Assessment, Hint, LostTurnError, SolverMoves
from solvecade.app.history import NoSuchGameError, note_on_the_score
from solvecade.app.links import share_command
from solvecade.app.record import Record
from solvecade.app.storage.types import YOU, Step
from solvecade.app.tasks import Job
from solvecade.app.view import Clock, Counter, Ending, Layout, Move, PlayView, View
from solvecade.core.display import clock_time
from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.core.limit import Limit

A = TypeVar("A")

_REPLY, _REQUEST, _OVERLAY, _ASSESS = "reply", "request", "overlay", "assess"
"""The jobs: a computer's move, what the player last asked for, and the solver's two."""

_SHORTEST_REPLY = 0.15
"""A reply that comes sooner than this looks like part of the player's own move."""
_MOST_LOST_TURNS = 4
"""After so many in a row, nobody can be there, so the game pauses."""
_RECHECK_SECONDS = 0.1


@dataclass
class _CurrentPosition:
    """What is known about the position on the board. It is replaced whenever that changes."""

    last_move: Move | None = None
    ending: Ending | None = None
    share: Command | None = None
    event: Remark | None = None
    """Why a turn was lost, or the game was stopped."""
    hint: Hint = field(default_factory=Hint)
    hint_remark: Remark | None = None
    overlay: Overlay = field(default_factory=Overlay)
    reply: Reply | None = None
    """A computer's move that has been chosen, and not yet made."""
    warned_of: str = ""
    started_jobs: set[str] = field(default_factory=set)
    is_help_noted: bool = False


class Play(Activity):
    """Besides its commands, it takes `speed NAME`, `type ENTRY` for a move as a person types it,
    and moves. Moves that are joined by `;` are made and undone as one, and a `+` in front joins
    them to the move before."""

    _ALLOWS_THE_SOLVER = True

    def __init__(self, context: AppContext, record: Record[Any]) -> None:
        super().__init__(context)
        game = record.game
        self.unheard_seconds = 0.0
        """How long ago a remote player who is to move was last heard from."""
        is_imported = bool(record.saved and record.saved.imported)
        self._computers = game.computers(may_run_code=not (context.is_page or is_imported))
        self._pace = Pace(context, game.KIND, game.solver.SPEEDS)
        self._tally: collections.Counter[int | None] = collections.Counter()
        """The winners of the games before this one. None counts the draws."""
        self._serial = 0
        # `_begin` resets the rest for each game.
        self._is_paused: bool = False
        self._lost_turns: int = 0
        """How many turns in a row have been lost."""
        self._is_replayed: bool = False
        """Whether this game was taken back after its end, so that the tally has it already."""
        self._why_waiting: Remark | None = None
        """Why the computer to move can't start thinking yet."""
        self._request_remark: Remark | None = None
        self._solver_moves: SolverMoves | None = None
        self._last_guess: Remark | None = None
        """The solver's last guess, which stays in view while it plays on."""
        self._assessment = Assessment()
        self._aids = Aids(context, record, self._ALLOWS_THE_SOLVER, overlay=None)
        self._begin(record)

    # What a seat sees.

    def view(self, seat: int | None) -> View:
        record, game, current = self.record, self.record.game, self._current
        is_solo, ending = len(game.players) == 1, self._ending
        has_a_pace, tally = is_solo or not record.humans, self._tally.copy()
        tally.update([ending.winner] if ending and not self._is_replayed else [])
        threats = record.duel_coach.threats(record.state) if self._aids.shows_threats else ()
        counters = game.presentation.counters(record.state) + self._assessment.counters
        if record.time_to_beat is not None:
            to_beat = clock_time(record.time_to_beat, game.presentation.TIME_DIGITS)
            counters += (Counter("To beat", to_beat),)
        return View(
            layout=Layout.SOLO if is_solo else Layout.DUEL,
            title=title_of(game.KIND),
            variant=game.variant,
            board=record.board_view(
                self.position,
                points_out_last_move=self._pace.is_running,
                marks=current.hint.marks + self._assessment.marks + threats,
                overlay=current.overlay if self._aids.shows_overlay else None,
                last_move=current.last_move,
                may_move=not self._why_no_move(seat),
            ),
            seats=tuple(
                replace(player, note=self._note_on(number, ending), wins=tally[number])
                for number, player in enumerate(record.players)
            ),
            commands=self._commands(seat),
            remarks=tuple(filter(None, (current.event, self._why_waiting, self._help_remark))),
            advice=game.presentation.advice,
            counters=tuple({counter.label: counter for counter in counters}.values()),
            clock=Clock(
                self._watch.seconds,
                game.presentation.TIME_DIGITS,
                self._watch.is_running,
                None if self._time_left is None else game.turn_limit,
                None if self._time_left is None else max(0.0, self._time_left),
            ),
            speed=self._pace.speed if has_a_pace and not self._aids.hides_the_solver else None,
            ending=ending,
            is_thinking=bool(self._tasks.running - {_REPLY}),
            is_playing_itself=self._pace.is_running or bool(self._computer),
            play=PlayView(
                saved_as=record.saved.id if record.saved else None,
                is_practice=record.is_practice,
                serial=self._serial,
                draws=tally[None],
                summary=f"Game {self._tally.total() + 1} · {tally[None]} drawn",
            ),
        )

    @property
    def address(self) -> str:
        saved = self.record.saved
        return f"game/{saved.id}" if saved else f"play/{self.record.game.KIND}"

    @property
    def local_seat(self) -> int | None:
        mover, humans = self.record.mover, self.record.humans
        return mover if mover in humans else next(iter(humans), None)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._pace.is_running

    @property
    def _ending(self) -> Ending | None:
        """It is not shown until the last move has landed."""
        ending, found = self._current.ending, self._assessment
        if ending is None or self._held_until is not None:
            return None
        return replace(
            ending, words=found.words or ending.words, figures=ending.figures + found.figures
        )

    def _note_on(self, seat: int, ending: Ending | None) -> str:
        record, last = self.record, self._current.last_move
        if ending:
            return "Drew" if ending.result == 0 else "Won" if seat == ending.winner else "Lost"
        if seat != record.mover or record.outcome:
            if last and last.text != LOST_TURN:
                return ", ".join(filter(None, (f"Played {last.text}", last.claim)))
            return "Lost the turn" if last else "Waiting"
        if self._is_paused:
            return "Paused"
        if seat in self._computers:
            return "Getting ready…" if self._why_waiting else "Thinking…"
        return "Your turn" if record.game.players[seat].name == YOU else "To move"

    # What a seat may do.

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record = self.record
        is_at_stake = record.ply > 0 and not (record.outcome or record.is_practice)
        for command, handler in self._all_offers(self._why_no_move(seat)):
            if command.uses_solver and self._aids.hides_the_solver:
                continue
            if not self._is_in_charge(seat):
                command = replace(command, refusal="only a player may do that")
            if command.key_question and not (is_at_stake and record.humans):
                command = replace(command, key_question=None)
            yield command, handler
        yield from self._special_moves(seat)

    def _special_moves(self, seat: int | None) -> Iterator[Offer]:
        if not self._why_no_move(seat):
            for command in self.record.game.rules.special_moves(self.record.state):
                yield command, functools.partial(self._make_moves, [[command.name]])

    def _all_offers(self, why_no_move: str) -> Iterator[Offer]:
        record, game, is_solo = self.record, self.record.game, len(self.record.players) == 1
        another = functools.partial(self._make_the_next_game, game.another)
        yield commands.NEW if is_solo else commands.RESTART_DUEL, another
        can_undo = any(map(self._is_undo_stop, range(min(2, record.ply))))
        yield commands.UNDO.unless(not can_undo, "there is nothing to undo"), self._undo
        yield (
            commands.REDO.unless(record.ply == record.length, "there is nothing to redo"),
            self._redo,
        )
        hint = replace(commands.HINT, key=game.presentation.hint_key, refusal=why_no_move)
        yield hint, functools.partial(self._ask_for_a_hint, self._show_hint)
        if game.solver.OVERLAY_LABEL:
            yield self._aids.overlay_command, self._toggle_overlay
        if is_solo:
            restart = replace(commands.RESTART, refusal=why_no_move)
            if game.MAY_RESTART:
                yield restart.unless(not record.ply, "no move has been made"), self._play_the_same
            step = functools.partial(self._ask_for_a_hint, self._follow_hint)
            yield replace(commands.STEP, refusal=why_no_move), step
            solve = commands.STOP_SOLVING if self._pace.is_running else commands.SOLVE
            yield replace(solve, refusal=why_no_move), self._toggle_solving
        elif not record.outcome and (game.turn_limit or self._is_paused or not record.humans):
            yield commands.GO_ON if self._is_paused else commands.PAUSE, self.toggle_pause
        yield from self._aids.beginners_switches()
        if (found := self._current.hint).plan:
            yield TRY_THE_PLAN, lambda: PlanTrial(self.context, record.before(record.ply), found)
        elif found.line:
            yield commands.SHOW_ME, self._show_the_line
        if not record.outcome:
            yield from map(offer_only, game.links())
            return
        yield replace(commands.PLAY_AGAIN, key="return" if is_solo else ""), another
        if is_solo:
            yield replace(commands.SAME_AGAIN, label=game.SAME_AGAIN_LABEL), self._play_the_same
        if game.coach:
            yield replace(commands.REVIEW, refusal=why_too_long(record)), self._review
        if self._current.share:
            yield offer_only(self._current.share)
        for command, make in game.alternatives():
            yield command, functools.partial(self._make_the_next_game, make)

    def _why_no_move(self, seat: int | None) -> str:
        """Why this seat may not move now. It is empty if it may."""
        record = self.record
        if record.outcome:
            return "the game is over"
        if seat != record.mover or seat not in record.humans:
            return "it is not your turn"
        if self._is_paused:
            return "the game is paused"
        return "time is up" if self._time_left is not None and self._time_left <= 0 else ""

    def _is_in_charge(self, seat: int | None) -> bool:
        """Whether this seat may use the solver, and set its speed."""
        humans = self.record.humans
        return self._ALLOWS_THE_SOLVER and (seat in humans or not humans)

    def _take_input(self, seat: int | None, text: str) -> None:
        if text.startswith("speed ") and self._is_in_charge(seat):
            return self._pace.set_speed(text.removeprefix("speed "))
        if refusal := self._why_no_move(seat):
            raise InputError(refusal)
        record = self.record
        if text.startswith("type "):
            moves = [record.game.rules.parse_typed(record.state, text.removeprefix("type "))]
        else:
            moves = text.removeprefix("+").split(";")
        if not self._warn_of(moves[0]):
            self._make_moves([moves], joins=text.startswith("+"))
            self._stop_solving()
        return None

    # Moves.

    def _make_moves(
        self, actions: Sequence[Sequence[str]], joins: bool = False, dealt: Game[Any] | None = None
    ) -> None:
        """Make all of one seat's actions, each of one move or more, or else none of them.

        If they must wait for a slow deal, this is called again with the game that was `dealt`.
        """
        record, reading = self.record, self._watch.seconds
        game, state, seat = dealt or record.game, record.state, record.mover
        made: list[tuple[Step, Any]] = []
        last = self._current.last_move
        is_joined = joins and last is not None and last.seat == seat
        for action in actions:
            for text in action:
                if game.rules.outcome(state):
                    break
                if game.rules.mover(state) != seat:
                    raise InputError("only one move can be made in a turn")
                try:
                    moves = game.rules.moves_for(state, text)
                except LostTurnError as error:
                    return self._lose_the_turn(str(error))
                except InputError:
                    if not made:
                        self._count_a_wasted_click(text, reading)
                    raise
                for move in moves:
                    if (deal := game.deal(move)) and deal.why:
                        then = functools.partial(self._make_moves, actions, joins)
                        return self._request(deal.job, then, deal.why, deal.seconds)
                    game = deal.job(Limit()) if deal else game
                    state = game.rules.after(state, move)
                    made.append((Step(move, 0.0, is_joined), state))
                    is_joined = True
                    if game.rules.outcome(state):
                        break
            is_joined = False
        if game is not record.game:
            record.game = game
            record.check_for_a_repeat(self.context.store)
        return self._add(made, reading) if made else None

    def _add(self, moves: Sequence[tuple[Step, Any]], reading: float, claim: str = "") -> None:
        """Each step comes with the state that it leads to, if known. The first gets the time."""
        record = self.record
        record.cut()
        seconds = max(0.0, round(reading - record.turn_began, 3))
        for step, state in moves:
            record.add(step._replace(seconds=seconds), state)
            seconds = 0.0
        self._lost_turns = self._lost_turns + 1 if record.last_move == LOST_TURN else 0
        if self._lost_turns >= _MOST_LOST_TURNS:
            self._is_paused = True
        self._after_a_change(record.move_at(record.ply, claim), reading)

    def _count_a_wasted_click(self, text: str, reading: float) -> None:
        record = self.record
        if click := record.game.rules.wasted_click(record.state, text):
            record.add_wasted_click(click, reading)
            if record.saved:  # By itself, a wasted click doesn't make a game for the history.
                self._save()

    def _lose_the_turn(self, cause: str) -> None:
        name = self.record.players[self.record.mover].name
        self._add([(Step(LOST_TURN, 0.0), None)], self._watch.seconds)
        self._current.event = Remark(cause, f"{name} lost the turn.")
        if self._is_paused:
            self._current.event = Remark("Paused", "Both sides lost two turns in a row.")

    def _undo(self) -> None:
        """Go back to before a human's last action, or by one move between two computers."""
        record = self.record
        if outcome := record.outcome:
            # A result stands once it is reached, so what follows is saved as another game.
            self._stop_and_save()
            self._tally[outcome.winner] += not self._is_replayed
            record.saved, self._is_replayed = None, True
        # A pause lasts, unless it was for a computer that failed.
        self._is_paused = not record.humans or (self._is_paused and record.mover in record.humans)
        record.helped = True
        self._jump(next(filter(self._is_undo_stop, reversed(range(record.ply)))))

    def _redo(self) -> None:
        later = range(self.record.ply + 1, self.record.length)
        self._jump(next(filter(self._is_undo_stop, later), self.record.length))

    def _is_undo_stop(self, ply: int) -> bool:
        """Whether the move after this ply begins an action of a human's."""
        node, humans = self.record.line[ply + 1], self.record.humans
        return not node.step.joined and (node.seat in humans or not humans)

    def _jump(self, ply: int) -> None:
        self.record.go_to(ply)
        self._lost_turns = 0
        self._after_a_change(None, self._watch.seconds)

    def _after_a_change(self, last_move: Move | None, reading: float) -> None:
        """Every change to the game ends here. `reading` is the clock's, when it was asked for."""
        record = self.record
        record.seconds = record.turn_began = reading
        if record.outcome:
            self._watch.stop(reading)
            record.check_for_a_repeat(self.context.store)
        if last_move is None or record.outcome:
            self._stop_solving()
        self._take_up_the_position(last_move)
        self._save()

    def _take_up_the_position(self, last_move: Move | None) -> None:
        """An assessment that is out of date is left to finish, as the next may build on it."""
        self._note_a_new_position()
        self._tasks.cancel(_REPLY, _REQUEST, _OVERLAY)
        self._current = current = _CurrentPosition(last_move)
        if ending := self.record.ending:
            current.ending = replace(
                ending, note=note_on_the_score(self.context.store, self.record)
            )
            is_solo = len(self.record.players) == 1
            current.share = share_command(self.record, Group.ASIDE if is_solo else Group.NEXT)
        if not self._pace.is_running:
            self._assessment = Assessment()

    # Clocks and computers.

    def toggle_pause(self) -> None:
        self._is_paused, self._current.event, self._lost_turns = not self._is_paused, None, 0
        self._stop_and_save()

    def give_back_time(self, seconds: float) -> None:
        """The player to move has turned out to be away for this long, which must not count."""
        self._watch.stop(max(self.record.turn_began, self._watch.seconds - seconds))

    @property
    def _turn_seconds(self) -> float:
        return max(0.0, round(self._watch.seconds - self.record.turn_began, 3))

    @property
    def _time_left(self) -> float | None:
        """None unless a human is in a timed turn. It goes below zero once the time is up."""
        record, limit = self.record, self.record.game.turn_limit
        if limit is None or record.outcome or record.mover not in record.humans:
            return None
        return limit - self._turn_seconds

    @property
    def _should_the_clock_run(self) -> bool:
        record = self.record
        is_stopped = self._is_paused or record.outcome or self._held_until is not None
        return self._is_open and not is_stopped and record.game.rules.has_begun(record.state)

    @property
    def _computer(self) -> Computer[Any] | None:
        """The computer that should be moving now."""
        is_stopped = self.record.outcome or self._is_paused
        return None if is_stopped else self._computers.get(self.record.mover)

    def _do_what_is_due(self) -> float | None:
        why_waiting = self._computer.why_waiting if self._computer else None
        if why_waiting != self._why_waiting:
            self._why_waiting = why_waiting
            self.version += 1
        if self._is_paused:
            return None
        if self._pace.is_running:
            return self._make_the_solvers_moves()
        if reply := self._current.reply:
            pause = _SHORTEST_REPLY if self.record.humans else 1 / self._pace.rate
            if self.context.is_graphical and pause > self._turn_seconds:
                return pause - self._turn_seconds
            self._make_the_reply(reply)
            return 0.0
        if (left := self._time_left) is None or left > 0:
            return left
        if self.unheard_seconds > -left:
            return _RECHECK_SECONDS  # They may have lost their connection before the time ran out.
        self._lose_the_turn("Time is up")
        return 0.0

    def _make_the_reply(self, reply: Reply) -> None:
        if reply.forfeit:
            self.record.cut()
            self.record.forfeit = reply.forfeit
            self._after_a_change(None, self._watch.seconds)
        else:
            # The reason for a lost turn stays until the human has played.
            event = self._current.event
            self._add([(Step(reply.move, 0.0), None)], self._watch.seconds, reply.claim)
            self._current.event = event

    def _start_jobs(self) -> None:
        record, current, running = self.record, self._current, self._tasks.running
        self._watch.start() if self._should_the_clock_run else self._watch.stop()
        if not self._is_open:
            return
        if self._aids.shows_threats and record.humans and not record.outcome:
            self._note_help()
        is_wanted = (
            self._aids.shows_overlay and self._is_in_charge(record.mover) and not record.forfeit
        )
        if is_wanted and _OVERLAY not in current.started_jobs:
            self._start_the_overlay()
        if _ASSESS not in current.started_jobs | running:
            current.started_jobs.add(_ASSESS)
            if job := record.game.solver.assess(record.state):
                self._tasks.start(_ASSESS, job, self._take_the_assessment)
        if self._computer and not (current.reply or _REPLY in running):
            think = functools.partial(self._computer.reply, record.state)
            self._tasks.start(_REPLY, think, functools.partial(setattr, current, "reply"))

    def _stop_after(self, failure: BaseException) -> None:
        self._pace.stop()
        if self._computer and isinstance(failure, SolvecadeError):
            self._is_paused = True
            self._current.event = Remark("The game has stopped", sentence(failure))

    # The solver's help. Any of it, before the end, makes the game practice.

    def _note_help(self) -> None:
        if not self._current.is_help_noted:
            self._current.is_help_noted = True
            self.record.note_help_for_copies(self.context.store)
        if not self.record.helped:
            self.record.helped = True
            self._save()

    def _request(
        self, job: Job[A], then: Callable[[A], object], why: str, seconds: float | None = None
    ) -> None:
        """Start what the player asked for. Its result is dropped if the game moves on first."""
        self._request_remark = Remark("Thinking…", why)
        self._tasks.start(_REQUEST, job, then, seconds)

    def _ask_the_solver(self, job: Job[A], then: Callable[[A], object]) -> None:
        """It may take at most half of what is left of a timed turn."""
        solver, left = self.record.game.solver, self._time_left
        seconds = solver.seconds_to_think
        if left is not None:
            seconds = min(seconds or left, left / 2)
        self._request(job, then, solver.WHY_SLOW, seconds)

    @property
    def _help_remark(self) -> Remark | None:
        is_waiting = _REQUEST in self._tasks.running
        return self._last_guess or (
            self._request_remark if is_waiting else self._current.hint_remark
        )

    def _ask_for_a_hint(self, then: Callable[[Hint], None]) -> None:
        record = self.record
        self._stop_solving()
        self._note_help()
        job = functools.partial(record.game.solver.hint, record.state, record.last_move)
        self._ask_the_solver(job, then)

    def _show_hint(self, hint: Hint, heading: str = "Hint") -> None:
        self._current.hint = hint
        self._current.hint_remark = Remark(heading, self._shown(hint.words, self.record))

    def _follow_hint(self, hint: Hint) -> None:
        self._make_moves([hint.moves])
        if not (self.record.outcome or _REQUEST in self._tasks.running):
            self._show_hint(hint, "The solver's step")

    def _show_the_line(self) -> Analysis:
        analysis = Analysis(self.context, self.record.before(self.record.ply))
        analysis.play_out(self._current.hint)
        return analysis

    def _toggle_solving(self) -> None:
        self._note_help()
        self._tasks.cancel(_REQUEST)
        self._pace.toggle()
        self._solver_moves = self._last_guess = None

    def _stop_solving(self) -> None:
        self._pace.stop()
        self._solver_moves = self._last_guess = None

    def _make_the_solvers_moves(self) -> float | None:
        """Make those that are due, and return the seconds until more are."""
        record, is_paced, running = self.record, self.context.is_graphical, self._tasks.running
        if _REQUEST in running or (running and not is_paced):
            return None
        if (planned := self._solver_moves) is None:
            job = functools.partial(record.game.solver.play_on, record.state)
            self._ask_the_solver(job, self._take_the_solvers_moves)
            return None
        due = self._pace.take_due() if is_paced else planned.stride
        moves = list(itertools.islice(planned.moves, due))
        if len(moves) < due:
            self._solver_moves = None
            self._pace.give_back(due - len(moves))
        self._make_moves([[move] for move in moves])
        return self._pace.seconds_to_next if is_paced else 0.0

    def _take_the_solvers_moves(self, planned: SolverMoves) -> None:
        self._solver_moves = planned
        if planned.guess:
            self._last_guess = Remark("The solver's last guess", planned.guess)

    def _take_the_assessment(self, assessment: Assessment) -> None:
        if _ASSESS in self._current.started_jobs or self._pace.is_running:
            self._assessment = assessment

    def _toggle_overlay(self) -> None:
        self._aids.toggle_overlay()
        self._tasks.cancel(_OVERLAY)
        self._current.overlay = Overlay()
        self._current.started_jobs.discard(_OVERLAY)

    def _start_the_overlay(self) -> None:
        record, solver, current = self.record, self.record.game.solver, self._current
        if job := solver.overlay(record.state):
            current.started_jobs.add(_OVERLAY)
            current.overlay = Overlay(words=f"Working it out… {solver.WHY_SLOW}")
            if record.humans and not record.outcome:
                self._note_help()
            self._tasks.stream(_OVERLAY, job, functools.partial(setattr, current, "overlay"))

    def _warn_of(self, move: str) -> bool:
        """Show a warning if the move needs one. Asking for the same move again makes it."""
        if not self._aids.gives_warnings or self._current.warned_of == move:
            return False
        if warning := self.record.duel_coach.warning(self.record.state, move):
            self._current.warned_of = move
            self._note_help()
            self._show_hint(warning, "Careful")
        return warning is not None

    # From one game to the next, and the saved file.

    def close(self) -> None:
        super().close()
        self._pace.stop()
        self._current.started_jobs.clear()
        self._stop_and_save()

    def release(self) -> None:
        self.record.game.solver.release()
        for computer in self._computers.values():
            computer.release()

    def reload(self) -> bool:
        store, saved = self.context.store, self.record.saved
        if not (saved and store.has_changed(saved)):
            return False
        if not (latest := store.game(saved.id, even_if_deleted=bool(self.record.series))):
            raise NoSuchGameError(saved.id)
        if latest.stamp != saved.stamp:
            self._begin(Record.load(store, latest))
        elif latest != saved:
            self.record.saved, self.record.helped = latest, self.record.helped or latest.helped
            self.version += 1
        self._start_jobs()
        return latest.stamp != saved.stamp

    def _begin(self, record: Record[Any]) -> None:
        self.record = record
        self._watch = Stopwatch(self.context, record.seconds)
        self._is_paused, self._lost_turns = record.is_paused, 0
        self._is_replayed, self._why_waiting = False, None
        self._aids = Aids(self.context, record, self._ALLOWS_THE_SOLVER, self._aids.next_overlay)
        self._serial += 1
        self._tasks.cancel_all()
        self._stop_solving()
        self._take_up_the_position(None)
        record.check_for_a_repeat(self.context.store)
        record.save_if_given_whole(self.context.store)

    def _make_the_next_game(self, make: Job[Game[Any]]) -> None:
        self._stop_solving()
        if entry_of(self.record.game.KIND).type.IS_SLOW_TO_MAKE:
            self._request(make, self._go_on_to, "Making a puzzle.")
        else:
            self._go_on_to(make(Limit()))

    def _play_the_same(self) -> None:
        self._go_on_to(self.record.game.same_again(step.move for step in self.record.steps()))

    def _go_on_to(self, game: Game[Any]) -> None:
        if outcome := self.record.outcome:
            self._tally[outcome.winner] += not self._is_replayed
        self._stop_and_save()
        self._begin(Record(game))

    def _review(self) -> Replay:
        return replay_of(self.context, self.record.copy(), is_coached=True)

    def _save(self) -> None:
        self.record.is_paused = self._is_paused and self.record.game.turn_limit is not None
        self.record.save(self.context.store)

    def _stop_and_save(self) -> None:
        """Stop the clock and save it, with anything that could not be saved before."""
        record = self.record
        self._watch.stop()
        clock = self._watch.seconds, self._is_paused and record.game.turn_limit is not None
        has_changed = clock != (record.seconds, record.is_paused)
        record.seconds, record.is_paused = clock
        if not (record.saved and record.is_in_the_file):
            self._save()
        elif has_changed:
            self.context.store.save_clock(record.saved, *clock)
