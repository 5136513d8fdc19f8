"""Reading and writing games, scores, invitations and preferences."""

import contextlib
import dataclasses
import json
import os
import sqlite3
import time
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from solvecade.app.storage.database import Database
from solvecade.app.storage.types import (
    FEW_MOVES,
    GameFilter,
    Invitation,
    Result,
    SavedGame,
    Score,
    Status,
    Step,
    WastedClick,
)
from solvecade.core.folders import data_folder

_MOVES_AT_A_TIME = 500


def _as_time(column: str) -> str:
    """SQLite can't see damage inside a value, so queries force each one to its type and range."""
    return f"min(max(CAST({column} AS REAL), 0), 1e10)"


_NOT_DELETED = "id NOT IN (SELECT game FROM deleted)"
_IS_A_STUDY = """instr(settings, '"study": true')"""
_GAME = f"""SELECT id, CAST(kind AS TEXT) AS kind, settings, CAST(length AS INTEGER) AS length,
                   finished, status, CASE WHEN winner IN (0, 1) THEN winner END AS winner, helped,
                   practice, {_as_time("seconds")} AS seconds, paused, wasted,
                   {_as_time("turn_began")} AS turn_began, CAST(series AS TEXT) AS series, position,
                   {_as_time("started")} AS started, {_as_time("updated")} AS updated, stamp,
                   imported
            FROM games WHERE id = ?"""
_STEPS = f"""SELECT CAST(move AS TEXT), {_as_time("seconds")}, joined = 1 AND ply > 0
             FROM moves WHERE game = ? AND ply >= ? AND ply < ? ORDER BY ply"""
_INVITATIONS = """SELECT CAST(code AS TEXT), CAST(kind AS TEXT), settings, CAST(game AS INTEGER),
                         CAST(guest AS TEXT), CAST(wins AS INTEGER), CAST(losses AS INTEGER),
                         CAST(draws AS INTEGER) FROM invitations"""


class Store(Database):
    """If the file can't be used, it gives one warning, and then acts as an empty one."""

    def __init__(self, path: Path | None = None, has_shared_memory: bool = True) -> None:
        super().__init__(path or data_folder() / "solvecade.db", has_shared_memory)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda tables: tables.execute(query, values).fetchall()) or []

    def change(self, statement: str, *values: object) -> bool:
        return self.write(lambda tables: tables.execute(statement, values)) is not None

    # Games.

    def save(
        self,
        game: SavedGame,
        steps: Sequence[Step],
        unchanged: int,
        result: Result | None,
        streak: str | None,
    ) -> SavedGame | None:
        """Save a game whose first `unchanged` steps are in the file already. None means it failed.

        `streak` names the variant whose winning streak this game ends, unless it gets a result.
        """

        def save(tables: sqlite3.Connection) -> SavedGame:
            saved = _update_game(tables, game) or _insert_game(tables, game)
            start = unchanged if saved.id == game.id else 0
            tables.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", (saved.id, start))
            moves = ((saved.id, ply, *step) for ply, step in enumerate(steps[start:], start))
            tables.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", moves)
            is_scored = not (saved.helped or saved.practice)
            if result and is_scored:
                _insert_result(tables, saved, result)
            elif streak is not None and is_scored:
                row = saved.id, saved.kind, streak, saved.started
                tables.execute("INSERT OR IGNORE INTO streak_breaks VALUES (?, ?, ?, ?)", row)
            return saved

        return self.write(save)

    def save_clock(self, saved: SavedGame, seconds: float, paused: bool) -> None:
        change = "UPDATE games SET seconds = ?, paused = ? WHERE id = ? AND stamp = ?"
        self.change(change, seconds, paused, saved.id, saved.stamp)

    def save_outcome(self, saved: SavedGame) -> None:
        """Fill in the status and winner of a game from an older file, if the file is writable."""
        if not self.is_read_only:
            change = "UPDATE games SET status = ?, winner = ? WHERE id = ?"
            self.change(change, saved.status, saved.winner, saved.id)

    def game(self, number: int, even_if_deleted: bool = False) -> SavedGame | None:
        query = _GAME if even_if_deleted else f"{_GAME} AND {_NOT_DELETED}"
        return self.read(lambda tables: _read_game(tables.execute(query, (number,))))

    def steps(self, saved: SavedGame) -> Iterator[Step]:
        """A game's moves. They are read as they are needed, and end early if any were lost."""
        for start in range(0, saved.length, _MOVES_AT_A_TIME):
            end = min(saved.length, start + _MOVES_AT_A_TIME)
            rows = self.rows(_STEPS, saved.id, start, end)
            if len(rows) != end - start:
                return
            yield from map(Step._make, rows)

    def numbers(self, wanted: GameFilter) -> list[int]:
        """The ids of those games, with the last one played first. A game by link is never a false
        start, as it may be waiting for a reply."""
        query = f"""SELECT id FROM games
                    WHERE coalesce(kind = ?, 1) AND (? IS NULL OR status = ?)
                        AND (? OR finished OR length > ? OR instr(settings, '"link_id"')
                               OR {_IS_A_STUDY})
                        AND {_NOT_DELETED}
                    ORDER BY played DESC"""
        values = wanted.kind, wanted.status, wanted.status, wanted.false_starts, FEW_MOVES
        return [number for (number,) in self.rows(query, *values)]

    def numbers_without_status(self) -> list[int]:
        return [number for (number,) in self.rows("SELECT id FROM games WHERE status IS NULL")]

    def last_unfinished(self) -> SavedGame | None:
        """The game that Continue takes up. Studies and games with a friend are left out."""
        query = f"""SELECT id FROM games WHERE status = 'unfinished' AND NOT {_IS_A_STUDY}
                       AND id NOT IN (SELECT game FROM invitations WHERE game IS NOT NULL)
                   ORDER BY played DESC LIMIT 1"""
        return next((self.game(number) for (number,) in self.rows(query)), None)

    def same_finished_game(self, game: SavedGame) -> SavedGame | None:
        """A duel with the same settings and the same end, such as one that was pasted before."""
        query = "SELECT id FROM games WHERE position = ? AND position != '' AND settings = ?"
        rows = self.rows(query, game.position, json.dumps(game.settings))
        return next((self.game(number) for (number,) in rows), None)

    def games_by_link(self, link_id: str) -> list[SavedGame]:
        """The copies of a game that is played by link, with the last one played first."""
        query = "SELECT id FROM games WHERE instr(settings, ?) ORDER BY played DESC"
        rows = self.rows(query, f'"link_id": "{link_id}"')
        return [saved for (number,) in rows if (saved := self.game(number))]

    def finished_games(self, kind: str, most: int) -> Iterator[SavedGame]:
        """The latest ones, without any studies."""
        query = f"""SELECT id FROM games WHERE kind = ? AND finished AND NOT {_IS_A_STUDY}
                    ORDER BY played DESC LIMIT ?"""
        return filter(None, (self.game(number) for (number,) in self.rows(query, kind, most)))

    def first_game_with(self, kind: str, text: str, is_finished: bool = False) -> SavedGame | None:
        """The first game that has this text in its settings, and if asked, is finished."""
        query = "SELECT id FROM games WHERE kind = ? AND instr(settings, ?) AND finished >= ?"
        rows = self.rows(f"{query} ORDER BY started LIMIT 1", kind, text, is_finished)
        return next((self.game(number) for (number,) in rows), None)

    def has_changed(self, saved: SavedGame) -> bool:
        """Whether the game has been played on, helped or deleted since this copy of it was read."""
        query = """SELECT 1 FROM deleted WHERE game = ?1 UNION ALL
                   SELECT 1 FROM games WHERE id = ?1
                       AND (stamp != ?2 OR (helped AND NOT ?3) OR (practice AND NOT ?4))"""
        return bool(self.rows(query, saved.id, saved.stamp, saved.helped, saved.practice))

    def has_same_puzzle(self, number: int | None, kind: str, identity: tuple[str, str]) -> bool:
        """Whether another game has both of these texts in its settings."""
        query = """SELECT 1 FROM games
                   WHERE id IS NOT ? AND kind = ? AND instr(settings, ?) AND instr(settings, ?)"""
        return bool(self.rows(query, number, kind, *identity))

    def mark_helped(self, number: int) -> None:
        self.change("UPDATE games SET helped = 1 WHERE id = ? AND NOT finished", number)

    def mark_helped_at(self, kind: str, positions: Collection[str]) -> None:
        """Mark every unfinished game that stands at one of these positions as helped."""
        query = """SELECT id FROM games WHERE position = ? AND position != ''
                       AND kind = ? AND NOT finished AND NOT helped"""
        for position in positions:
            for (number,) in self.rows(query, position, kind):
                self.mark_helped(number)

    def delete(self, number: int) -> None:
        """Its result stays in the scores."""

        def delete(tables: sqlite3.Connection) -> None:
            tables.execute("INSERT OR IGNORE INTO deleted VALUES (?)", (number,))
            _purge_deleted(tables)

        self.write(delete)

    # Scores.

    def scores(self) -> list[Score]:
        rows = self.rows(
            f"""SELECT CAST(kind AS TEXT), players, CAST(roles AS TEXT), CAST(variant AS TEXT),
                       sum(outcome > 0), sum(outcome < 0), sum(outcome = 0),
                       min(CASE WHEN outcome > 0 THEN {_as_time("seconds")} END)
                FROM results GROUP BY kind, players, roles, variant ORDER BY kind, max(game) DESC"""
        )
        return [
            Score(kind, tuple(map(str, from_json(players, ["?"]))), tuple(roles.split()), *rest)
            for kind, players, roles, *rest in rows
        ]

    def results(self, kind: str) -> list[tuple[str, int, int | None]]:
        """Each game's variant, id and outcome, oldest first. One that only ends a streak has no
        outcome."""
        query = """SELECT CAST(variant AS TEXT), game, CAST(outcome AS INTEGER) FROM (
                       SELECT kind, variant, game, outcome, started FROM results UNION ALL
                       SELECT kind, variant, game, NULL, started FROM streak_breaks
                   ) WHERE kind = ? ORDER BY started, game"""
        return self.rows(query, kind)

    def times_won(self, kind: str, variant: str) -> list[float]:
        """When each game that was won began."""
        query = f"SELECT {_as_time('started')} FROM results WHERE kind = ? AND variant = ?"
        return [at or 0 for (at,) in self.rows(f"{query} AND outcome > 0", kind, variant)]

    def best_times(self, score: Score) -> list[tuple[float, float]]:
        """The ten quickest wins in a row of the scores: their seconds, and when each began."""
        query = f"""SELECT {_as_time("seconds")} AS taken, coalesce({_as_time("started")}, 0)
                    FROM results WHERE (kind, players, roles, variant) = (?, ?, ?, ?)
                        AND outcome > 0 AND seconds IS NOT NULL ORDER BY taken, game LIMIT 10"""
        row = score.kind, json.dumps(score.players), " ".join(score.roles), score.variant
        return self.rows(query, *row)

    def clear_scores(self) -> None:
        tables_to_clear = "results", "streak_breaks"
        self.write(lambda tables: [tables.execute(f"DELETE FROM {t}") for t in tables_to_clear])

    # Invitations.

    def invitations(self, code: str | None = None) -> list[Invitation]:
        """All of them, with the last one used first, or only the one with this code."""
        rows = self.rows(f"{_INVITATIONS} WHERE coalesce(code = ?, 1) ORDER BY rowid DESC", code)
        return [Invitation(c, kind, from_json(text, {}), *rest) for c, kind, text, *rest in rows]

    def open_series_of(self, saved: SavedGame) -> str | None:
        """The code of the open series in which this unfinished game is being played."""
        query = "SELECT CAST(code AS TEXT) FROM invitations WHERE game = ?"
        rows = [] if saved.finished else self.rows(query, saved.id)
        return next((code for (code,) in rows), None)

    def save_invitation(self, invitation: Invitation) -> bool:
        def save(tables: sqlite3.Connection) -> bool:
            code, kind, settings, *rest = invitation
            row = code, kind, json.dumps(settings), *rest, time.time()
            tables.execute("REPLACE INTO invitations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            _purge_deleted(tables)
            return True

        return bool(self.write(save))

    def close_invitation(self, code: str) -> None:
        """An unfinished game becomes practice, as one person can now play both sides."""

        def close(tables: sqlite3.Connection) -> None:
            tables.execute(
                """UPDATE games SET practice = 1
                   WHERE NOT finished AND id IN (SELECT game FROM invitations WHERE code = ?)""",
                (code,),
            )
            tables.execute("DELETE FROM invitations WHERE code = ?", (code,))
            _purge_deleted(tables)

        self.write(close)

    # Preferences.

    def preferences(self) -> dict[str, Any]:
        found = {}
        for name, value in self.rows("SELECT name, value FROM preferences"):
            with contextlib.suppress(ValueError, TypeError):
                found[name] = json.loads(value)
        return found

    def set_preference(self, name: str, value: object) -> None:
        self.change("REPLACE INTO preferences VALUES (?, ?)", name, json.dumps(value))


def from_json(text: str, otherwise: Any) -> Any:
    """The value, if it has the type of `otherwise`. One damaged row must not hide the others."""
    with contextlib.suppress(ValueError, TypeError):
        if type(value := json.loads(text)) is type(otherwise):
            return value
    return otherwise


def _columns_of(tables: sqlite3.Connection, game: SavedGame) -> dict[str, Any]:
    """`played` orders the games, as the system's clock can be set back."""
    [(played,)] = tables.execute("SELECT coalesce(max(played), 0) + 1 FROM games")
    wasted = None if game.wasted is None else json.dumps(game.wasted)
    # JSON's escapes carry any text exactly, even what is not valid Unicode.
    columns = vars(game) | {"settings": json.dumps(game.settings), "wasted": wasted}
    return {name: value for name, value in columns.items() if name != "id"} | {"played": played}


def _with_a_new_stamp(game: SavedGame, **changes: Any) -> SavedGame:
    return dataclasses.replace(game, updated=time.time(), stamp=os.urandom(8).hex(), **changes)


def _update_game(tables: sqlite3.Connection, game: SavedGame) -> SavedGame | None:
    """None means that the file doesn't have the game as this program last saved it."""
    query = "SELECT helped, practice FROM games WHERE id = ? AND stamp = ?"
    if not (marks := tables.execute(query, (game.id, game.stamp)).fetchone()):
        return None
    helped, practice = game.helped or bool(marks[0]), game.practice or bool(marks[1])
    saved = _with_a_new_stamp(game, helped=helped, practice=practice)
    columns = _columns_of(tables, saved)
    change = f"UPDATE games SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?"
    tables.execute(change, (*columns.values(), saved.id))
    return saved


def _insert_game(tables: sqlite3.Connection, game: SavedGame) -> SavedGame:
    """If another copy of the program has just played on in it, this one's line is practice."""
    is_a_fork = bool(tables.execute("SELECT 1 FROM games WHERE id = ?", (game.id,)).fetchone())
    saved = _with_a_new_stamp(game, started=time.time(), practice=game.practice or is_a_fork)
    columns = _columns_of(tables, saved)
    change = f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    number = tables.execute(change, tuple(columns.values())).lastrowid
    return dataclasses.replace(saved, id=number or 0)


def _insert_result(tables: sqlite3.Connection, saved: SavedGame, result: Result) -> None:
    names, roles = json.dumps(result.players), " ".join(result.roles)
    row = saved.id, saved.kind, names, result.variant, result.outcome, result.seconds, roles
    insert = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    tables.execute(insert, (*row, saved.started))
    tables.execute("DELETE FROM streak_breaks WHERE game = ?", (saved.id,))


def _purge_deleted(tables: sqlite3.Connection) -> None:
    """The last game of an open series is kept, out of sight, until the series goes on or ends."""
    unneeded = "(SELECT game FROM deleted EXCEPT SELECT game FROM invitations)"
    tables.execute(f"DELETE FROM games WHERE id IN {unneeded}")
    tables.execute(f"DELETE FROM moves WHERE game IN {unneeded}")
    tables.execute(f"DELETE FROM game_notes WHERE game IN {unneeded}")


def _read_game(cursor: sqlite3.Cursor) -> SavedGame | None:
    if not (row := cursor.fetchone()):
        return None
    fields = {column[0]: value for column, value in zip(cursor.description, row, strict=True)}
    switches = "finished", "helped", "practice", "paused", "imported"
    fields |= {name: bool(fields[name]) for name in switches}
    fields["settings"] = from_json(fields["settings"], {})
    fields["status"] = next((status for status in Status if status == fields["status"]), None)
    fields["wasted"] = _wasted_clicks_in(fields["wasted"])
    return SavedGame(**fields)


def _wasted_clicks_in(text: str) -> list[WastedClick] | None:
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        return [
            WastedClick(int(ply), str(move), int(at * 1000 + 0.5) / 1000)
            for ply, move, at in json.loads(text)
        ]
    return None
