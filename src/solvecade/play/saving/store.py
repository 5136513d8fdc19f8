"""Reading and writing games, scores and preferences."""

import contextlib
import json
import os
import sqlite3
import time
from typing import Any

from solvecade.core.folders import data_folder
from solvecade.play.log import Step
from solvecade.play.saving.database import Database
from solvecade.play.saving.records import Result, SavedGame, Score, Transcript

# SQLite can't tell if a value is spoilt. Each is forced to its type, and a time into the calendar.
_TIME = "min(max(CAST({} AS REAL), 0), 1e10)".format
_GAMES = f"""SELECT id, CAST(kind AS TEXT), settings, helped, finished,
                    {_TIME("started")}, {_TIME("updated")}, stamp FROM games"""
_MOVES = "SELECT CAST(move AS TEXT), CAST(seconds AS REAL) FROM moves WHERE game = ? ORDER BY ply"
_NEWEST_FIRST = "ORDER BY updated DESC, id DESC"


class Store:
    """Where the file can't be used, there is one warning, and it acts as an empty one."""

    def __init__(self) -> None:
        self._database = Database(data_folder() / "solvecade.db")

    @property
    def failed(self) -> bool:
        return self._database.failed

    def close(self) -> None:
        self._database.close()

    def save(
        self, transcript: Transcript, result: Result | None, earlier: SavedGame | None
    ) -> SavedGame | None:
        """Bring the `earlier` save of a game up to date, or make its first. None means it failed.

        If another copy of the program has changed or deleted that save, this becomes a new game.
        """
        return self._database.write(lambda tables: _save(tables, transcript, result, earlier))

    def games(self, count: int = -1, skip: int = 0) -> list[SavedGame]:
        """The last one played comes first."""
        return self._games(f"{_NEWEST_FIRST} LIMIT ? OFFSET ?", count, skip)

    def game(self, number: int) -> SavedGame | None:
        return next(iter(self._games("WHERE id = ?", number)), None)

    def last_unfinished(self) -> SavedGame | None:
        return next(iter(self._games(f"WHERE NOT finished {_NEWEST_FIRST} LIMIT 1")), None)

    def has_settings(self, kind: str, text: str) -> bool:
        """Whether some game's settings, as JSON, hold this text."""
        query = "SELECT 1 FROM games WHERE kind = ? AND instr(settings, ?) LIMIT 1"
        return bool(self._rows(query, kind, text))

    def count(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM games"))

    def delete(self, number: int) -> None:
        """Its result stays in the scores."""

        def delete(tables: sqlite3.Connection) -> None:
            tables.execute("DELETE FROM games WHERE id = ?", (number,))
            tables.execute("DELETE FROM moves WHERE game = ?", (number,))

        self._database.write(delete)

    def mark_helped(self, number: int) -> None:
        self._change("UPDATE games SET helped = 1 WHERE id = ?", number)

    def scores(self) -> list[Score]:
        rows = self._rows(
            """SELECT CAST(kind AS TEXT), players, CAST(variant AS TEXT),
                      sum(outcome > 0), sum(outcome < 0), sum(outcome = 0),
                      min(CASE WHEN outcome > 0 THEN CAST(seconds AS REAL) END)
               FROM results GROUP BY kind, players, variant ORDER BY kind, max(game) DESC"""
        )
        return [
            Score(kind, tuple(map(str, _from_json(players, ["?"]))), *rest)
            for kind, players, *rest in rows
        ]

    def clear_scores(self) -> None:
        self._change("DELETE FROM results")

    def preferences(self) -> dict[str, Any]:
        found = {}
        for name, value in self._rows("SELECT name, value FROM preferences"):
            with contextlib.suppress(ValueError, TypeError):
                found[name] = json.loads(value)
        return found

    def prefer(self, name: str, value: object) -> None:
        self._change("REPLACE INTO preferences VALUES (?, ?)", name, json.dumps(value))

    def _games(self, condition: str, *values: object) -> list[SavedGame]:
        def load(tables: sqlite3.Connection) -> list[SavedGame]:
            rows = tables.execute(f"{_GAMES} {condition}", values).fetchall()
            return [_load(tables, *row) for row in rows]

        return self._database.read(load) or []

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda tables: tables.execute(query, values).fetchall()) or []

    def _change(self, statement: str, *values: object) -> None:
        self._database.write(lambda tables: tables.execute(statement, values))


def _save(
    tables: sqlite3.Connection,
    transcript: Transcript,
    result: Result | None,
    earlier: SavedGame | None,
) -> SavedGame:
    now, stamp, finished = time.time(), os.urandom(8).hex(), result is not None
    # JSON's escapes carry any text exactly, even what is not valid Unicode.
    fields = (json.dumps(transcript.settings), transcript.helped, finished, now, stamp)
    update = """UPDATE games SET settings = ?, helped = ?, finished = ?, updated = ?, stamp = ?
                WHERE id = ? AND stamp = ?"""
    if earlier and tables.execute(update, (*fields, earlier.id, earlier.stamp)).rowcount:
        number, started = earlier.id, earlier.started
        kept = _steps_in_common(earlier.transcript.steps, transcript.steps)
    else:
        insert = """INSERT INTO games (settings, helped, finished, updated, stamp, kind, started)
                    VALUES (?, ?, ?, ?, ?, ?, ?)"""
        number = tables.execute(insert, (*fields, transcript.kind, now)).lastrowid or 0
        started, kept = now, 0
    tables.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", (number, kept))
    tables.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        [(number, ply, s.move, s.seconds) for ply, s in enumerate(transcript.steps[kept:], kept)],
    )
    tables.execute("DELETE FROM results WHERE game = ?", (number,))
    if result:
        seconds = None if transcript.helped else result.seconds
        tables.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
            (
                *(number, transcript.kind, json.dumps(result.players)),
                *(result.variant, result.outcome, seconds),
            ),
        )
    return SavedGame(number, transcript, finished, started, now, stamp)


def _steps_in_common(old: tuple[Step[str], ...], new: tuple[Step[str], ...]) -> int:
    shared = min(len(old), len(new))
    if old[:shared] == new[:shared]:  # The usual case, and quick however long the game is.
        return shared
    return next(ply for ply in range(shared) if old[ply] != new[ply])


def _load(
    tables: sqlite3.Connection,
    number: int,
    kind: str,
    settings: str,
    helped: int,
    finished: int,
    *rest: Any,
) -> SavedGame:
    steps = tuple(Step(*row) for row in tables.execute(_MOVES, (number,)))
    transcript = Transcript(kind, _from_json(settings, {}), steps, bool(helped))
    return SavedGame(number, transcript, bool(finished), *rest)


def _from_json(text: str, otherwise: Any) -> Any:
    """One spoilt row must not hide the others."""
    with contextlib.suppress(ValueError, TypeError):
        if type(value := json.loads(text)) is type(otherwise):
            return value
    return otherwise
