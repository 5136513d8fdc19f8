"""Exporting all that is saved as one file, and adding such a file to what is saved.

An export is itself a saved file. Game ids differ between files, so a game is recognised by its kind
and the time at which it started.
"""

import contextlib
import heapq
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from solvecade.app.storage import schema
from solvecade.app.storage.store import Store
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, SolvecadeError

SQLITE_HEADER = b"SQLite format 3\0"
LARGEST = 256 << 20

_Row = dict[str, Any]

_LEAVE_OUT_OF_AN_EXPORT = """
    UPDATE games SET practice = 1 WHERE NOT finished AND id IN (SELECT game FROM invitations);
    UPDATE games SET series = 'exported' WHERE series != '';
    DELETE FROM invitations;
    DELETE FROM moves WHERE game IN deleted;
    DELETE FROM game_notes WHERE game IN deleted;
    DELETE FROM games WHERE id IN deleted;
"""
"""An invitation's code lets its holder in, and is of no use on another device."""


class Imported(NamedTuple):
    """Counts of games, by what became of them."""

    added: int
    updated: int
    known: int

    def __str__(self) -> str:
        parts = [f"Added {count_of(self.added, 'game')}"]
        parts += [f"brought {self.updated:,} up to date"] if self.updated else []
        parts += [f"skipped {self.known:,} that you have already"] if self.known else []
        return f"{', '.join(parts)}."


def export(store: Store) -> bytes:
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        store.read(lambda tables: tables.backup(copy))
        if store.path.exists() and not schema.stated_version(copy):
            raise SolvecadeError("nothing was exported, as the saved file can't be read")
        schema.migrate(copy)
        copy.executescript(f"{_LEAVE_OUT_OF_AN_EXPORT} VACUUM;")
        return _as_a_single_file(copy.serialize())


def may_replace(path: Path) -> bool:
    """Whether the file is empty or an export. The saved file of a desktop has a write-ahead log."""
    with path.open("rb") as file:
        header = file.read(72)
    is_ours = header.startswith(SQLITE_HEADER) and header[68:] == schema.APPLICATION_ID.to_bytes(4)
    return not header or (is_ours and header == _as_a_single_file(header))


def check_size(size: int) -> None:
    if size > LARGEST:
        raise InputError(f"that file is larger than the limit of {LARGEST >> 20} MiB for an export")


def add_from(store: Store, content: bytes) -> Imported:
    """It adds all of what is missing, or else nothing."""
    with _opened(content) as theirs:
        imported = store.write(lambda ours: _Merger(ours, theirs).merge())
    if imported is None:
        raise SolvecadeError("nothing was imported, as games can't be saved here")
    return imported


def _as_a_single_file(content: bytes) -> bytes:
    """These two bytes of the header say that a file has no write-ahead log beside it."""
    return content[:18] + b"\1\1" + content[20:]


@contextlib.contextmanager
def _opened(content: bytes) -> Iterator[sqlite3.Connection]:
    """Triggers and views are code, and none of our files has any."""
    if not content.startswith(SQLITE_HEADER):
        raise InputError("that file is not an export of Solvecade's history")
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as tables:
        tables.text_factory = lambda text: text.decode(errors="replace")
        try:
            tables.deserialize(_as_a_single_file(content))
            kinds = {kind for (kind,) in tables.execute("SELECT type FROM sqlite_master")}
            if not {"table"} <= kinds <= {"table", "index"}:
                raise schema.DamagedFileError
            schema.check_whole(tables, "integrity_check")
            schema.migrate(tables)
            tables.executescript(_LEAVE_OUT_OF_AN_EXPORT)
        except schema.NewerFileError:
            raise InputError("that export is from a newer Solvecade, so update this one") from None
        except (sqlite3.Error, schema.DamagedFileError, UnicodeDecodeError) as error:
            raise InputError("that file is damaged, cut off, or not Solvecade's") from error
        yield tables


class _Merger:
    def __init__(self, ours: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
        self._ours, self._theirs = ours, theirs
        self._ids: dict[int, int] = {}
        """Our id for each of their games."""
        self._added: list[int] = []
        self._updated: list[int] = []
        self._scored = set(ours.execute("SELECT kind, started FROM results"))

    def merge(self) -> Imported:
        copies: dict[tuple[str, float], list[int]] = {}
        for number, kind, started in self._ours.execute("SELECT id, kind, started FROM games"):
            copies.setdefault((kind, started), []).append(number)
        for game in _rows(self._theirs, "games ORDER BY played"):
            ours = copies.get((game["kind"], game["started"]), [])
            self._ids[game["id"]] = self._merge_game(game, ours)
        added, updated = len(self._added), len(self._updated)
        imported = Imported(added, updated, len(self._ids) - added - updated)
        self._put_the_games_in_order()
        self._merge_results()
        self._merge_notes()
        self._merge_progress()
        self._merge_preferences()
        return imported

    # Games.

    def _merge_game(self, game: _Row, copies: list[int]) -> int:
        """A copy that has only been played on is brought up to date. One that has gone another way
        is kept too, and only one of the two can be scored."""
        moves, shorter = _moves_of(self._theirs, game["id"]), None
        for number in copies:
            [own] = _rows(self._ours, "games WHERE id = ?", number)
            own_moves = _moves_of(self._ours, number)
            if own_moves[: len(moves)] == moves and (own["finished"] or not game["finished"]):
                return number
            is_live = _rows(self._ours, "invitations WHERE game = ?", number)
            if moves[: len(own_moves)] == own_moves and not (own["finished"] or is_live):
                shorter = own
        row = game | {"id": None, "imported": 1}
        if shorter:
            is_the_same_set_up = shorter["settings"] == game["settings"]
            row |= {"id": shorter["id"], "imported": shorter["imported"] or not is_the_same_set_up}
            if not game["finished"]:
                row |= {mark: shorter[mark] or game[mark] for mark in ("helped", "practice")}
        elif copies and not game["finished"]:
            row["practice"] = 1
        if (game["kind"], game["started"]) in self._scored and (copies or not game["finished"]):
            row["practice"] = 1
        number = _insert(self._ours, "REPLACE", "games", row)
        self._ours.execute("DELETE FROM moves WHERE game = ?", (number,))
        query = "SELECT ?, ply, move, seconds, joined FROM moves WHERE game = ?"
        steps = self._theirs.execute(query, (number, game["id"]))
        self._ours.executemany("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?)", steps)
        (self._updated if shorter else self._added).append(number)
        return number

    def _put_the_games_in_order(self) -> None:
        """Each file's games keep their own order, and the two are merged by time."""
        query = "SELECT id, CAST(updated AS REAL) FROM games ORDER BY played"
        times, is_new = dict(self._ours.execute(query)), {*self._added, *self._updated}.__contains__
        runs = [n for n in times if not is_new(n)], filter(is_new, times)
        merged = heapq.merge(*runs, key=times.__getitem__)
        self._ours.executemany("UPDATE games SET played = ? WHERE id = ?", enumerate(merged, 1))

    def _id_for(self, theirs: int) -> int:
        """A result outlives a deleted game, so it may need an id that no game will ever get."""
        if theirs not in self._ids:
            insert = """INSERT INTO games
                        (kind, settings, helped, finished, started, updated, stamp)
                        VALUES ('', '', 0, 0, 0, 0, '')"""
            self._ids[theirs] = self._ours.execute(insert).lastrowid or 0
            self._ours.execute("DELETE FROM games WHERE id = ?", (self._ids[theirs],))
        return self._ids[theirs]

    # Everything else.

    def _merge_results(self) -> None:
        self._add_missing("results", "kind", "started", "players", "variant")
        self._add_missing("streak_breaks", "kind", "started")
        self._ours.execute(
            "DELETE FROM streak_breaks WHERE (kind, started) IN (SELECT kind, started FROM results)"
        )

    def _merge_notes(self) -> None:
        """If both files have a note on a position, and neither holds the other, they are joined."""
        upsert = """INSERT INTO game_notes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE
                    SET note = CASE WHEN instr(?3, note) THEN ?3 ELSE note || ' ' || ?3 END
                    WHERE NOT instr(note, ?3)"""
        for note in _rows(self._theirs, "game_notes ORDER BY rowid"):
            if number := self._ids.get(note["game"]):
                self._ours.execute(upsert, (number, note["path"], note["note"]))

    def _merge_progress(self) -> None:
        """Of two copies of a mistake, the one that is due later has been practised since."""
        self._add_missing("reviews", "player", "kind", "played")
        for attempt in _rows(self._theirs, "attempts ORDER BY id"):
            _insert(self._ours, "INSERT OR IGNORE", "attempts", attempt | {"id": None})
        upsert = """INSERT INTO mistakes VALUES (:player, :kind, :start, :task, :streak, :due)
                    ON CONFLICT DO UPDATE SET streak = :streak, due = :due
                    WHERE :due IS NULL OR :due > due"""
        self._ours.executemany(upsert, _rows(self._theirs, "mistakes"))

    def _merge_preferences(self) -> None:
        """Ours stay. So does a choice of bot file, as that is code that would be run."""
        for preference in _rows(self._theirs, "preferences WHERE name NOT LIKE '%.file'"):
            if preference["value"] != '"bot"':
                _insert(self._ours, "INSERT OR IGNORE", "preferences", preference)

    def _add_missing(self, table: str, *identity: str) -> None:
        """For a table whose rows each belong to a `game`, and are recognised by these columns."""
        known = set(self._ours.execute(f"SELECT {', '.join(identity)} FROM {table}"))
        for row in _rows(self._theirs, f"{table} ORDER BY game"):
            if tuple(row[column] for column in identity) not in known:
                row["game"] = self._id_for(row["game"])
                _insert(self._ours, "INSERT OR IGNORE", table, row)


def _rows(tables: sqlite3.Connection, source: str, *values: object) -> list[_Row]:
    """Only the columns that our own tables have."""
    names = schema.column_names(source.split()[0])
    rows = tables.execute(f"SELECT {', '.join(names)} FROM {source}", values)
    return [dict(zip(names, row, strict=True)) for row in rows]


def _moves_of(tables: sqlite3.Connection, game: int) -> list[str]:
    rows = tables.execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", (game,))
    return [move for (move,) in rows]


def _insert(tables: sqlite3.Connection, verb: str, table: str, row: Mapping[str, Any]) -> int:
    names = ", ".join(f":{name}" for name in row)
    return tables.execute(f"{verb} INTO {table} VALUES ({names})", row).lastrowid or 0
