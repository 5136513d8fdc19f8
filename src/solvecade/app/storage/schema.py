"""The tables of the saved file. docs/saving.md describes them."""

import contextlib
import functools
import sqlite3
from collections.abc import Callable
from typing import Any

from solvecade.app.storage import version_6

APPLICATION_ID = int.from_bytes(b"Solv")

_Change = str | Callable[[sqlite3.Connection], None]

MIGRATIONS: tuple[tuple[_Change, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            settings TEXT NOT NULL,
            helped INTEGER NOT NULL,
            finished INTEGER NOT NULL,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            stamp TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (updated)",
        """CREATE TABLE moves (
            game INTEGER NOT NULL,
            ply INTEGER NOT NULL,
            move TEXT NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (game, ply)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            game INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            players TEXT NOT NULL,
            variant TEXT NOT NULL,
            outcome INTEGER NOT NULL,
            seconds REAL
        )""",
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE moves ADD COLUMN joined INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN length INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN seconds REAL NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN status TEXT",
        # Any other status takes the rules to work out, so `history` fills it in later.
        """UPDATE games SET
            length = (SELECT count(*) FROM moves WHERE game = id),
            seconds = (SELECT round(total(moves.seconds), 3) FROM moves WHERE game = id),
            status = CASE WHEN NOT finished THEN 'unfinished' ELSE (
                SELECT CASE outcome WHEN 1 THEN 'won' WHEN 0 THEN 'drawn' END
                FROM results WHERE game = id
            ) END""",
    ),
    (
        """CREATE TABLE invitations (
            code TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            settings TEXT NOT NULL,
            game INTEGER,
            guest TEXT NOT NULL,
            wins INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            draws INTEGER NOT NULL,
            updated REAL NOT NULL
        )""",
    ),
    (
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            player TEXT NOT NULL,
            kind TEXT NOT NULL,
            start TEXT NOT NULL,
            themes TEXT NOT NULL,
            rating INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            tried REAL NOT NULL,
            UNIQUE (player, kind, start)
        )""",
        """CREATE TABLE mistakes (
            player TEXT NOT NULL,
            kind TEXT NOT NULL,
            start TEXT NOT NULL,
            task TEXT NOT NULL,
            streak INTEGER NOT NULL,
            due REAL,
            PRIMARY KEY (player, kind, start)
        )""",
        """CREATE TABLE reviews (
            player TEXT NOT NULL,
            kind TEXT NOT NULL,
            game INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            decisions INTEGER NOT NULL,
            played REAL NOT NULL,
            PRIMARY KEY (player, game)
        )""",
    ),
    ("ALTER TABLE games ADD COLUMN wasted TEXT",),
    (
        "ALTER TABLE games ADD COLUMN played INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN winner INTEGER",
        "ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN turn_began REAL",
        "ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN series TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN position TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN roles TEXT NOT NULL DEFAULT 'human'",
        "CREATE TABLE deleted (game INTEGER PRIMARY KEY)",
        """CREATE TABLE streak_breaks (
            game INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            variant TEXT NOT NULL
        )""",
        version_6.number_games_by_time,
        version_6.fill_in_roles,
        version_6.mark_games_with_friends,
        "ALTER TABLE results ADD COLUMN started REAL",
        "ALTER TABLE streak_breaks ADD COLUMN started REAL",
        # Nothing says when a deleted game began, so it is put just after the game before it.
        """UPDATE results SET started = coalesce(
            (SELECT started FROM games WHERE id = game),
            (SELECT started FROM games WHERE id < game ORDER BY id DESC LIMIT 1) + game / 1e6,
            game / 1e6
        )""",
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        *(
            f"""UPDATE {table} SET variant = replace(variant, '30x20, 130 mines', 'Evil')
                WHERE variant LIKE '30x20, 130 mines,%'"""
            for table in ("results", "streak_breaks")
        ),
        """CREATE TABLE game_notes (
            game INTEGER NOT NULL,
            path TEXT NOT NULL,
            note TEXT NOT NULL,
            UNIQUE (game, path)
        )""",
        "DROP INDEX IF EXISTS games_by_time",
        "CREATE INDEX games_by_order ON games (played)",
        "CREATE INDEX games_by_position ON games (position) WHERE position != ''",
    ),
)
"""The changes that lead from each version to the next. A released entry must never change."""

VERSION = len(MIGRATIONS)


class NewerFileError(Exception):
    pass


class DamagedFileError(Exception):
    pass


def stated_version(connection: sqlite3.Connection) -> int:
    """The version in the file's header. It raises an error for one that is too new."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFileError(
            f"it is from a newer Solvecade (format {version}, and this one reads {VERSION}), "
            "so it is left untouched"
        )
    return version


def version_of(connection: sqlite3.Connection) -> int:
    """The version of a file whose tables are ours and whole, or 0 for an empty file.

    A file that was restored from `sqlite3 .dump` states no version, so its tables tell.
    """
    stated = stated_version(connection)
    if not (stated or connection.execute("SELECT 1 FROM sqlite_master").fetchall()):
        return 0
    columns = _columns_of(connection)
    for version in [stated] if stated else range(VERSION, 0, -1):
        if version > 0 and columns >= _columns_in(version):
            return version
    raise DamagedFileError


def check_whole(connection: sqlite3.Connection, check: str = "quick_check") -> None:
    version_of(connection)
    if connection.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
        raise DamagedFileError


def migrate(connection: sqlite3.Connection, to: int = VERSION) -> None:
    """Bring the file up to that version. The caller holds the write lock."""
    if stated_version(connection) < to:
        for changes in MIGRATIONS[version_of(connection) : to]:
            for change in changes:
                change(connection) if callable(change) else connection.execute(change)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {to}")


def empty_database(version: int) -> sqlite3.Connection:
    """A database in memory, with the tables of that version."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    migrate(connection, version)
    return connection


@functools.cache
def column_names(table: str) -> list[str]:
    """In their order in the present version."""
    return [str(name) for owner, _, name, *_ in sorted(_columns_in(VERSION)) if owner == table]


def _columns_of(connection: sqlite3.Connection) -> set[tuple[Any, ...]]:
    """Each column's table, place, name, type and constraints. SQLite can't see damage to these."""
    query = """SELECT tables.name, columns.*
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'"""
    return set(connection.execute(query))


@functools.cache
def _columns_in(version: int) -> set[tuple[Any, ...]]:
    with contextlib.closing(empty_database(version)) as model:
        return _columns_of(model)
