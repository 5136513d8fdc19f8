"""A game with its moves: how it stands, and how it is saved. Reading one never runs a player."""

import dataclasses
import functools
import itertools
from collections.abc import Iterable
from typing import Any, TypeVar

from solvecade.app.boards import Mark, Overlay
from solvecade.app.catalog import entry_of
from solvecade.app.games.coach import Coach, DuelCoach
from solvecade.app.games.game import Game
from solvecade.app.games.rules import LOST_TURN, Outcome
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import (
    FEW_MOVES,
    YOU,
    Result,
    Role,
    SavedGame,
    Status,
    Step,
    WastedClick,
)
from solvecade.app.tree import Tree
from solvecade.app.view import BoardView, Ending, Move, Player
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, describe

S = TypeVar("S")


def game_from(kind: str, settings: dict[str, Any]) -> Game[Any]:
    game_type = entry_of(kind).type
    try:
        return game_type.from_settings(settings)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"its settings can't be read ({describe(error)})") from error


def shown_players(game: Game[Any]) -> tuple[Player, ...]:
    """The players with their names as they are shown, and the usual pieces if they have none."""
    name_of, pieces = entry_of(game.KIND).type.display_name, (("X", "red"), ("O", "yellow"))
    return tuple(
        Player(name_of(p.name), p.is_human, p.symbol or symbol, p.colour or colour)
        for p, (symbol, colour) in zip(game.players, pieces, strict=False)
    )


def describe_length(ply: int, settings: dict[str, Any]) -> str:
    """How long a game went on, and how it ended if that was not on the board."""
    length = f"after {count_of(ply, 'move')}"
    if settings.get("forfeit"):
        return f"by forfeit {length}"
    return length if settings.get("resigned") is None else f"by resignation {length}"


class Record(Tree[S]):
    """The game is the moves up to the cursor."""

    def __init__(
        self, game: Game[S], steps: Iterable[Step] | None = None, helped: bool = False
    ) -> None:
        super().__init__(game, (Step(m, 0.0) for m in game.first_moves) if steps is None else steps)
        self.helped = helped or game.is_known
        self.forfeit: str | None = None
        """If the seat to move has lost by forfeit, the reason."""
        self.resigned: int | None = None
        self.series = ""
        """The code of the invitation, for a game with a friend."""
        self.link_id = ""
        """For a game that is played by link, what both players' copies of it are known by."""
        self.time_to_beat: float | None = None
        """For a board that someone has shared, the seconds that they took."""
        self.is_a_study = False
        """Whether it was saved from the analysis board, and is not a game to play on in."""
        self.seconds = self.turn_began = 0.0
        self.is_paused = False
        self.wasted: list[WastedClick] | None = []
        self.saved: SavedGame | None = None
        self.is_in_the_file = False
        """Whether the last attempt to save it succeeded."""
        self._saved_steps: list[Step] = []
        self._unchanged = 0
        """How many of the saved steps are still the same in the tree and in the file."""

    @staticmethod
    def load(store: Store, saved: SavedGame) -> "Record[Any]":
        game, steps = game_from(saved.kind, saved.settings), list(store.steps(saved))
        if len(steps) != saved.length:
            raise InputError("some of its moves were lost")
        try:
            record = Record(game, steps, saved.helped)
        except ValueError as error:
            raise InputError(f"its moves break the rules ({error})") from error
        record.saved, record.is_in_the_file, record.series = saved, True, saved.series
        record.seconds, record.is_paused = saved.seconds, saved.paused
        record.turn_began = saved.seconds if saved.helped else sum(step.seconds for step in steps)
        if saved.turn_began is not None:
            record.turn_began = saved.turn_began
        record.wasted = None if saved.wasted is None else list(saved.wasted)
        record.forfeit = str(saved.settings.get("forfeit") or "") or None
        if (seat := saved.settings.get("resigned")) in (0, 1) and len(game.players) > 1:
            record.resigned = int(seat)
        record.is_a_study = saved.is_a_study
        record.link_id = str(saved.settings.get("link_id", ""))
        if isinstance(seconds := saved.settings.get("time_to_beat"), float) and 0 <= seconds < 1e9:
            record.time_to_beat = seconds
        return record

    # Copies.

    def before(self, ply: int) -> "Record[S]":
        """A copy with only so many moves, as a new game."""
        return Record(self.game, self.steps()[:ply], self.helped)

    def copy(self) -> "Record[S]":
        """A copy to look back on. It must not be saved."""
        record = self.before(self.ply)
        record.forfeit, record.resigned, record.series = self.forfeit, self.resigned, self.series
        record.seconds, record.wasted, record.saved = self.seconds, self._wasted_so_far, self.saved
        record.link_id, record.time_to_beat = self.link_id, self.time_to_beat
        return record

    def with_wasted_clicks(self) -> "Record[S]":
        """A copy in which each wasted click is a move, for a review."""
        steps, wasted = self.steps(), self._wasted_so_far
        times = itertools.accumulate(step.seconds for step in steps)
        clicks = [*(wasted or ())]
        clicks += map(WastedClick, itertools.count(), (step.move for step in steps), times)
        record, clock = Record(self.game, (), self.helped), 0.0
        for _, move, time in sorted(clicks, key=lambda click: click.ply):
            if not record.outcome:
                record.add(Step(move, max(0.0, round(time - clock, 3))))
                clock = max(clock, time)
        record.saved, record.seconds = self.saved, self.seconds
        record.wasted = None if wasted is None else []
        return record

    # Changes.

    def add_wasted_click(self, move: str, time: float) -> None:
        if self.wasted is not None:
            click = WastedClick(self.ply, move, round(time, 3))
            self.wasted = [*(self._wasted_so_far or ()), click]

    def cut(self) -> None:
        if self.ply < self.length:
            self.wasted = self._wasted_so_far
        super().cut()

    def go_to(self, ply: int) -> None:
        super().go_to(ply)
        self.forfeit, self.resigned, self._unchanged = None, None, min(self._unchanged, ply)

    @property
    def _wasted_so_far(self) -> list[WastedClick] | None:
        return self.wasted and [click for click in self.wasted if click.ply <= self.ply]

    # How it stands.

    @property
    def humans(self) -> list[int]:
        """The seats whose moves are made by a person here. A friend's link makes its own."""
        seats = [seat for seat, player in enumerate(self.game.players) if player.is_human]
        return seats[:1] if self.link_id else seats

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned is not None:
            return Outcome(1 - self.resigned)
        return Outcome(1 - self.mover) if self.forfeit else self.game.rules.outcome(self.state)

    @property
    def is_practice(self) -> bool:
        """Scores count only what was done alone, from the start."""
        return self.helped or self.game.is_practice or self._is_kept_out_of_the_scores

    @property
    def _is_kept_out_of_the_scores(self) -> bool:
        """Nothing shows what went on at the other end of a link."""
        is_from_a_link = bool(self.link_id) or self.time_to_beat is not None
        return is_from_a_link or self.is_a_study or bool(self.saved and self.saved.practice)

    @property
    def status(self) -> Status:
        if (outcome := self.outcome) is None:
            return Status.UNFINISHED
        if outcome.winner is None:
            return Status.DRAWN if len(self.players) > 1 else Status.LOST
        owners_seats = [0] if self.series else self.humans
        return Status.LOST if owners_seats and outcome.winner not in owners_seats else Status.WON

    @property
    def result(self) -> Result | None:
        """A pair has one order, whoever started: the owner's side first, and otherwise by name."""
        game, players, outcome = self.game, self.game.players, self.outcome
        if outcome is None or self.is_practice:
            return None
        roles = [Role.HUMAN if player.is_human else Role.COMPUTER for player in players]
        if self.series:
            roles[1] = Role.FRIEND
        seats = sorted(range(len(players)), key=lambda s: (roles[s] != Role.HUMAN, players[s].name))
        own_times = (node.step.seconds for node in self.line if node.seat == seats[0])
        is_timed = game.sets_a_best_time and len(self.humans) == 1 and not self.forfeit
        return Result(
            players=tuple(players[seat].name for seat in seats),
            roles=tuple(roles[seat] for seat in seats),
            variant=game.score_variant,
            outcome=0 if self.status is Status.DRAWN else 1 if outcome.winner == seats[0] else -1,
            seconds=round(sum(own_times), 3) if is_timed else None,
        )

    @property
    def ending(self) -> Ending | None:
        if (outcome := self.outcome) is None:
            return None
        wasted = None if self._wasted_so_far is None else len(self._wasted_so_far)
        is_won = outcome.winner == 0
        ending = self.game.presentation.ending(self.state, is_won, self.ply, self.seconds, wasted)
        headline, words, players = ending.headline, ending.words, self.players
        if len(players) > 1:
            name = "" if outcome.winner is None else players[outcome.winner].name
            headline = f"{name} {'win' if name == YOU else 'wins'}!" if name else "It's a draw"
            words = f"{players[self.mover].name} forfeits: {self.forfeit}." if self.forfeit else ""
            if self.resigned is not None:
                words = f"{players[self.resigned].name} resigned."
        result = {Status.WON: 1, Status.DRAWN: 0, Status.LOST: -1}[self.status]
        if self.series:
            result = abs(result)  # The series turns it to each player's own side.
        detail = describe_length(self.ply, self._settings)
        return Ending(headline, result, outcome.winner, detail, ending.figures, words)

    # Showing it.

    @functools.cached_property
    def players(self) -> tuple[Player, ...]:
        return shown_players(self.game)

    @property
    def coach(self) -> Coach[S]:
        assert self.game.coach
        return self.game.coach

    @property
    def duel_coach(self) -> DuelCoach[S]:
        assert isinstance(self.game.coach, DuelCoach)
        return self.game.coach

    def move_at(self, ply: int, claim: str = "") -> Move:
        node = self.line[ply]
        words = self.game.presentation.describe_move(node.step.move)
        verdict = node.judgement.verdict if node.judgement else None
        is_lost_turn = node.step.move == LOST_TURN
        return Move(
            node.seat,
            node.step.move,
            words,
            claim,
            verdict,
            is_lost_turn=is_lost_turn,
            note=node.note,
        )

    def board_view(
        self,
        position: int,
        *,
        points_out_last_move: bool,
        marks: tuple[Mark, ...] = (),
        overlay: Overlay | None = None,
        last_move: Move | None = None,
        may_move: bool | None = None,
    ) -> BoardView:
        """`may_move` is None for a board that is only looked at."""
        presentation = self.game.presentation
        pointed = self.last_move if points_out_last_move else None
        return BoardView(
            game=self.game.KIND,
            contents=self.contents,
            position=position,
            marks=presentation.marks(self.state, pointed) + marks,
            overlay=overlay,
            last_move=last_move,
            mover=None if self.outcome else self.mover,
            is_playable=may_move is not None,
            may_move=bool(may_move),
            prompt=presentation.prompt,
        )

    # Saving it.

    def as_saved(self) -> SavedGame:
        """What `save` would write."""
        outcome, earlier = self.outcome, self.saved
        game = SavedGame(
            kind=self.game.KIND,
            settings=self._settings,
            length=self.ply,
            finished=outcome is not None,
            status=self.status,
            winner=outcome.winner if outcome else None,
            helped=self.helped,
            practice=self._is_kept_out_of_the_scores,
            imported=bool(earlier and earlier.imported),
            seconds=self.seconds,
            turn_began=self.turn_began,
            paused=self.is_paused,
            wasted=self._wasted_so_far,
            series=self.series,
            position=self.game.rules.position_key(self.state),
        )
        if earlier is None:
            return game
        return dataclasses.replace(
            game, id=earlier.id, started=earlier.started, stamp=earlier.stamp
        )

    def save(self, store: Store) -> None:
        """A game in which nothing has happened is not saved. Laying out a puzzle counts."""
        has_used_its_clock = self.series and self.game.turn_limit and self.seconds
        has_begun = self.ply or self.outcome or self.game.puzzle_identity or has_used_its_clock
        if not (self.saved or has_begun or self.link_id or self.is_a_study):
            return
        self._saved_steps[self._unchanged :] = self.steps(self._unchanged)
        is_under_way = len(self.players) == 1 and self.ply > FEW_MOVES and not self.is_practice
        streak = self.game.score_variant if is_under_way else None
        saved = store.save(self.as_saved(), self._saved_steps, self._unchanged, self.result, streak)
        self.is_in_the_file = saved is not None
        if saved:
            self.saved, self.helped, self._unchanged = saved, saved.helped, self.ply

    def save_if_given_whole(self, store: Store) -> None:
        """Put a game that was over before anyone moved into the history, unless it is there."""
        if self.outcome and not self.saved:
            self.saved = store.same_finished_game(self.as_saved())
            self.is_in_the_file = self.saved is not None
            if not self.saved:
                self.save(store)

    def check_for_a_repeat(self, store: Store) -> None:
        """A puzzle that is also in another saved game counts as helped."""
        if not self.helped and (identity := self.game.puzzle_identity):
            number = self.saved.id if self.saved else None
            self.helped = store.has_same_puzzle(number, self.game.KIND, identity)

    def note_help_for_copies(self, store: Store) -> None:
        """Help here is help in any unfinished game at this position, or the one that was pasted.

        Early positions come up in many games by chance, so those count only if they were pasted.
        """
        start = min(len(self.game.first_moves), self.length)
        if start or self.game.is_practice or self.ply > FEW_MOVES:
            keys = map(self.game.rules.position_key, (self.state, self.state_at(start)))
            store.mark_helped_at(self.game.KIND, set(filter(None, keys)))

    @property
    def _settings(self) -> dict[str, Any]:
        more = {"resigned": self.resigned, "time_to_beat": self.time_to_beat}
        more |= {"study": True} if self.is_a_study else {}
        texts = {"forfeit": self.forfeit or None, "link_id": self.link_id or None}
        return self.game.settings | {k: v for k, v in (more | texts).items() if v is not None}
