"""Reading and writing games, scores and preferences."""

import contextlib
import json
import os
import sqlite3
import time
from collections.abc import Callable
from typing import Any

from solvecade.core.folders import data_folder
from solvecade.play.saving.database import Database
from solvecade.play.saving.records import (
    FEW_MOVES,
    Invitation,
    Result,
    SavedGame,
    Score,
    Status,
    Step,
    Transcript,
    Wanted,
    Wasted,
)

# SQLite can't tell if a value is spoilt. Each is forced to its type, and a time into the calendar.
_TIME = "min(max(CAST({} AS REAL), 0), 1e10)".format
_GAME = f"""SELECT CAST(kind AS TEXT), settings, helped, {_TIME("seconds")}, wasted, finished,
                   {_TIME("started")}, {_TIME("updated")}, stamp FROM games WHERE id = ?"""
_MOVES = f"""SELECT CAST(move AS TEXT), {_TIME("seconds")}, joined = 1 AND ply > 0
             FROM moves WHERE game = ? ORDER BY ply"""
_INVITATION = """SELECT CAST(code AS TEXT), CAST(kind AS TEXT), settings, CAST(game AS INTEGER),
                        CAST(guest AS TEXT), CAST(wins AS INTEGER), CAST(losses AS INTEGER),
                        CAST(draws AS INTEGER) FROM invitations"""
_BEST = f"min(CASE WHEN outcome > 0 THEN {_TIME('seconds')} END)"


class Store(Database):
    """Where the file can't be used, there is one warning, and it acts as an empty one."""

    def __init__(self) -> None:
        super().__init__(data_folder() / "solvecade.db")

    def save(
        self,
        transcript: Transcript,
        status: Status,
        result: Result | None,
        earlier: SavedGame | None,
        kept: int,
    ) -> SavedGame | None:
        """Bring the `earlier` save of a game up to date, or make its first. None means it failed.

        Its first `kept` moves are as they were. If another copy of the program has changed or
        deleted that save, this becomes a new game.
        """

        def save(tables: sqlite3.Connection) -> SavedGame:
            saved = _save_game(tables, transcript, status, earlier)
            start = kept if earlier and earlier.id == saved.id else 0
            tables.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", (saved.id, start))
            moves = ((saved.id, n, *step) for n, step in enumerate(transcript.steps[start:], start))
            tables.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", moves)
            tables.execute("DELETE FROM results WHERE game = ?", (saved.id,))
            if result:
                score = transcript.kind, json.dumps(result.players), result.variant
                row = saved.id, *score, result.outcome, result.seconds
                tables.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
            return saved

        return self.write(save)

    def save_clock(self, saved: SavedGame, seconds: float) -> None:
        change = "UPDATE games SET seconds = ? WHERE id = ? AND stamp = ?"
        self._change(change, seconds, saved.id, saved.stamp)

    def numbers(self, wanted: Wanted) -> list[int]:
        """The last one played comes first."""
        query = """SELECT id FROM games
                   WHERE coalesce(kind = ?, 1) AND (? IS NULL OR status = ?)
                       AND (? OR finished OR length > ?)
                   ORDER BY updated DESC, id DESC"""
        values = wanted.kind, wanted.status, wanted.status, wanted.false_starts, FEW_MOVES
        return [number for (number,) in self.rows(query, *values)]

    def game(self, number: int) -> SavedGame | None:
        return self.read(lambda tables: _load(tables, number))

    def last_unfinished(self) -> SavedGame | None:
        """Not one with a friend."""
        numbers = self.numbers(Wanted(status=Status.UNFINISHED))
        return next((self.game(number) for number in numbers if not self.code_of(number)), None)

    def fill_in(self, status_of: Callable[[SavedGame], Status | None]) -> None:
        """Give a status to each game from a version 1 file that still has none."""
        for (number,) in self.rows("SELECT id FROM games WHERE status IS NULL"):
            if (saved := self.game(number)) and (status := status_of(saved)):
                self._change("UPDATE games SET status = ? WHERE id = ?", status, number)

    def shows_help(self, number: int | None, kind: str, secret: tuple[str, str] | None) -> bool:
        """Whether that game is marked as helped, or another has both texts in its settings."""
        if self.rows("SELECT 1 FROM games WHERE id = ? AND helped", number):
            return True
        query = """SELECT 1 FROM games
                   WHERE id IS NOT ? AND kind = ? AND instr(settings, ?) AND instr(settings, ?)"""
        return bool(secret and self.rows(query, number, kind, *secret))

    def delete(self, number: int) -> None:
        """Its result stays in the scores."""

        def delete(tables: sqlite3.Connection) -> None:
            tables.execute("DELETE FROM games WHERE id = ?", (number,))
            tables.execute("DELETE FROM moves WHERE game = ?", (number,))

        self.write(delete)

    def mark_helped(self, number: int) -> None:
        self._change("UPDATE games SET helped = 1 WHERE id = ?", number)

    def scores(self) -> list[Score]:
        rows = self.rows(
            f"""SELECT CAST(kind AS TEXT), players, CAST(variant AS TEXT),
                       sum(outcome > 0), sum(outcome < 0), sum(outcome = 0), {_BEST}
                FROM results GROUP BY kind, players, variant ORDER BY kind, max(game) DESC"""
        )
        return [
            Score(kind, tuple(map(str, from_json(players, ["?"]))), *rest)
            for kind, players, *rest in rows
        ]

    def results(self, kind: str) -> list[tuple[str, int, bool]]:
        """The variant, game and whether it was won, of each that is in the scores, oldest first."""
        query = "SELECT CAST(variant AS TEXT), game, outcome > 0 FROM results WHERE kind = ?"
        return self.rows(f"{query} ORDER BY game", kind)

    def clear_scores(self) -> None:
        self._change("DELETE FROM results")

    def invitations(self, code: str | None = None) -> list[Invitation]:
        """All, with the last one used first, or any that has this code."""
        rows = self.rows(f"{_INVITATION} WHERE coalesce(code = ?, 1) ORDER BY updated DESC", code)
        return [Invitation(c, kind, from_json(text, {}), *rest) for c, kind, text, *rest in rows]

    def code_of(self, number: int) -> str | None:
        """That of the invitation whose latest game this is."""
        rows = self.rows("SELECT CAST(code AS TEXT) FROM invitations WHERE game = ?", number)
        return next((code for (code,) in rows), None)

    def keep_invitation(self, invitation: Invitation) -> bool:
        code, kind, settings, *rest = invitation
        row = code, kind, json.dumps(settings), *rest, time.time()
        return self._change(f"REPLACE INTO invitations VALUES (?{', ?' * 8})", *row)

    def close_invitation(self, code: str) -> None:
        self._change("DELETE FROM invitations WHERE code = ?", code)

    def preferences(self) -> dict[str, Any]:
        found = {}
        for name, value in self.rows("SELECT name, value FROM preferences"):
            with contextlib.suppress(ValueError, TypeError):
                found[name] = json.loads(value)
        return found

    def prefer(self, name: str, value: object) -> None:
        self._change("REPLACE INTO preferences VALUES (?, ?)", name, json.dumps(value))

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda tables: tables.execute(query, values).fetchall()) or []

    def _change(self, statement: str, *values: object) -> bool:
        return self.write(lambda tables: tables.execute(statement, values)) is not None


def _save_game(
    tables: sqlite3.Connection, game: Transcript, status: Status, earlier: SavedGame | None
) -> SavedGame:
    now, stamp, finished = time.time(), os.urandom(8).hex(), status is not Status.UNFINISHED
    names = "helped, length, seconds, status, finished, updated, stamp, wasted"
    wasted = None if game.wasted is None else json.dumps(game.wasted)
    fields = game.helped, len(game.steps), game.seconds, status, finished, now, stamp, wasted
    update = f"UPDATE games SET ({names}) = (helped OR ?{', ?' * 7}) WHERE id = ? AND stamp = ?"
    # JSON's escapes carry any text exactly, even what is not valid Unicode.
    if earlier and tables.execute(update, (*fields, earlier.id, earlier.stamp)).rowcount:
        if game.settings is not earlier.transcript.settings:
            change = "UPDATE games SET settings = ? WHERE id = ?"
            tables.execute(change, (json.dumps(game.settings), earlier.id))
        return SavedGame(earlier.id, game, finished, earlier.started, now, stamp)
    insert = f"INSERT INTO games ({names}, kind, settings, started) VALUES (?{', ?' * 10})"
    added = tables.execute(insert, (*fields, game.kind, json.dumps(game.settings), now))
    return SavedGame(added.lastrowid or 0, game, finished, now, now, stamp)


def _load(tables: sqlite3.Connection, number: int) -> SavedGame | None:
    if not (row := tables.execute(_GAME, (number,)).fetchone()):
        return None
    kind, settings, helped, seconds, wasted, finished, *rest = row
    steps = tuple(map(Step._make, tables.execute(_MOVES, (number,))))
    transcript = Transcript(
        kind, from_json(settings, {}), steps, bool(helped), seconds, _wasted_in(wasted)
    )
    return SavedGame(number, transcript, bool(finished), *rest)


def _wasted_in(text: str) -> list[Wasted] | None:
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        return [
            Wasted(int(ply), str(move), int(at * 1000 + 0.5) / 1000)
            for ply, move, at in json.loads(text)
        ]
    return None


def from_json(text: str, otherwise: Any) -> Any:
    """One spoilt row must not hide the others."""
    with contextlib.suppress(ValueError, TypeError):
        if type(value := json.loads(text)) is type(otherwise):
            return value
    return otherwise
