"""Playing the boards of a bench. Each game gives a row, which docs/minesweeper.md describes."""

import contextlib
import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from solvecade.app.games.cells import cell_move
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.record import Record
from solvecade.app.storage.types import Step
from solvecade.connect import ForfeitError
from solvecade.core.errors import InputError
from solvecade.core.jobs import Executor, batches
from solvecade.core.json_objects import each_object
from solvecade.core.limit import Limit
from solvecade.core.output import ResumeLog, Row
from solvecade.lab import bots
from solvecade.lab.mines.players import AnyPlayer, Ask, Entrant
from solvecade.lab.mines.results import Bench
from solvecade.mines.bench import boards_and_wins
from solvecade.mines.field import Field
from solvecade.mines.review import Judge, Verdict
from solvecade.mines.rules import Rules
from solvecade.mines.tatham import read_id, write_id

_SECONDS_TO_JUDGE = 2
_CELLS_PER_JOB = 2_000


class Conditions(NamedTuple):
    rules: Rules
    seed: int
    move_time: float


class _Turn(NamedTuple):
    """One player's try at one board."""

    game: int
    place: int


class Contest:
    """Every player plays every board. Making it checks each player."""

    def __init__(
        self,
        players: Iterable[AnyPlayer],
        conditions: Conditions,
        games: int,
        blunders: int,
        executor: Executor,
        warn: Callable[[str], None],
    ) -> None:
        self._entrants = [Entrant.of(given, executor) for given in players]
        self._conditions, self._executor = conditions, executor
        self._forfeits = bots.ForfeitReporter(warn)
        turns = itertools.product(range(games), range(len(self._entrants)))
        self._unplayed: Iterator[_Turn] = itertools.starmap(_Turn, turns)
        self.results = [Bench(one.name, conditions.seed, blunders) for one in self._entrants]

    def resume(self, log: ResumeLog) -> None:
        """Count the games that are in the file, and skip them."""
        identify = functools.partial(_identify, self._conditions, self._entrants)
        self._unplayed = log.resume(self._unplayed, identify, self._add)

    def play(self) -> Iterator[Row]:
        rules, job = self._conditions.rules, functools.partial(_play, self._conditions)
        jobs = batches(self._unplayed, lambda _: rules.width * rules.height / _CELLS_PER_JOB)
        remote = [one.source for one in self._entrants if isinstance(one.source, bots.RemoteBot)]
        with bots.running(self._executor, remote):
            for rows in self._executor.map(functools.partial(job, self._entrants), jobs):
                for turn, row in rows:
                    self._add(turn, row)
                    yield row

    def _add(self, turn: _Turn, row: Row) -> None:
        self.results[turn.place].add(row)
        if row["forfeit"]:
            self._forfeits.report(row["player"], f"game {turn.game + 1}", row["forfeit"])


def _identify(conditions: Conditions, entrants: list[Entrant], turn: _Turn) -> Row:
    rules, entrant = conditions.rules, entrants[turn.place]
    return {
        "player": entrant.name,
        "number": turn.game * len(entrants) + turn.place + 1,
        "game": turn.game,
        "width": rules.width,
        "height": rules.height,
        "mine_count": rules.mines,
        "first_click": rules.first_click,
        "seed": conditions.seed,
        "move_time": conditions.move_time,
        "source_checksum": entrant.checksum,
    }


def _play(
    conditions: Conditions, entrants: list[Entrant], turns: list[_Turn]
) -> list[tuple[_Turn, Row]]:
    (rules, seed, move_time), rows = conditions, []
    with contextlib.ExitStack() as stack:
        starts = [stack.enter_context(entrant.playing(move_time)) for entrant in entrants]
        for turn in turns:
            [(board, solver_won)] = boards_and_wins(rules, seed, range(turn.game, turn.game + 1))
            row = _identify(conditions, entrants, turn) | {"board": write_id(board)}
            ask = starts[turn.place](hash((seed, turn.game)) % (1 << 32))
            rows.append((turn, row | {"solver_won": solver_won} | _game(ask, Field.on(board))))
    return rows


def _game(ask: Ask, field: Field) -> Row:
    judge, clicks, forfeit = Judge(Limit(time=_SECONDS_TO_JUDGE)), [], None
    try:
        while not field.is_over:
            cell, seconds = ask(position := field.position)
            found = judge.click(position, cell)
            click = {"cell": cell, "verdict": found.verdict, "seconds": round(seconds, 6)}
            if found.verdict is not Verdict.SURE:
                least = found.best.chance if found.best else found.chance
                risk = (found.chance or 0) - (0 if found.is_a_slip else least or 0)
                click |= {"chance": found.chance, "needless_risk": max(0.0, round(risk, 6))}
                click |= {"text": found.words, "position": str(position)}
            clicks.append(click)
            field.reveal(cell)
    except ForfeitError as error:
        forfeit = str(error)
    return {"won": field.is_won, "forfeit": forfeit, "clicks": clicks}


def read_game(path: str, number: int) -> Record[Field]:
    """A game from a bench's file, for the review. The first has the number 1."""
    found = next(itertools.islice(each_object(path), number - 1, None), None)
    if found is None:
        raise InputError(f"{path} has no game {number}")
    line, row = found
    try:
        board = read_id(row["board"])
        rules = Rules(board.width, board.height, len(board.mines))
        record = Record(MinesGame(rules, free_flags=True, board=board))
        for click in row["clicks"]:
            x, y = click["cell"]
            record.add(Step(cell_move("r", (int(x), int(y))), float(click["seconds"])))
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError(f"{path}, line {line}: `mines bench --output` did not write it") from None
    return record
