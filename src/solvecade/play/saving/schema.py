"""The tables of the saved file. docs/saving.md describes them."""

import contextlib
import itertools
import sqlite3

APPLICATION_ID = int.from_bytes(b"Solv")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
        # For the rest it takes the rules to tell, so `Store.fill_in` is left to do them.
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
)
"""The statements that lead from each version to the next. A released entry must never change."""

VERSION = len(MIGRATIONS)


class NewerFileError(Exception):
    pass


class DamagedFileError(Exception):
    pass


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFileError(
            f"it is from a newer Solvecade (format {version}, and this one reads {VERSION}), "
            "so it is left untouched"
        )
    return version


def check_whole(connection: sqlite3.Connection) -> None:
    """It must be ours and sound, or empty."""
    version = version_of(connection)
    is_empty = not connection.execute("SELECT 1 FROM sqlite_master").fetchall()
    is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    is_complete = is_ours and version > 0 and _columns(connection) >= _columns_in(version)
    if (version or not is_empty) and not is_complete:
        raise DamagedFileError
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedFileError


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the file up to date. The caller holds the write lock."""
    version = version_of(connection)
    if version < VERSION:
        for statements in MIGRATIONS[version:]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    """Each with its table, place, name, type and rules. SQLite has no checksum for these."""
    query = """SELECT tables.name, columns.*
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'"""
    return set(connection.execute(query))


def _columns_in(version: int) -> set[tuple[object, ...]]:
    with contextlib.closing(sqlite3.connect(":memory:")) as model:
        for statement in itertools.chain(*MIGRATIONS[:version]):
            model.execute(statement)
        return _columns(model)
