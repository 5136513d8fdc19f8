"""Reading every row that can still be read out of a damaged file."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from solvecade.app.storage import schema

_UNREADABLE = sqlite3.Error, UnicodeDecodeError, MemoryError

_USUAL_HEADER = {
    0: b"SQLite format 3\0",
    18: bytes([2, 2, 0, 64, 32, 32]),  # A write-ahead log, and SQLite's fixed shares of a page.
    28: bytes(12),  # With no page count, the file's size is used. Free pages are not needed.
    44: (4).to_bytes(4),  # The schema format.
    56: (1).to_bytes(4),  # Text is UTF-8.
}
"""By offset, the fields of SQLite's header that can be put right without knowing the content."""
_USUAL_PAGES = {16: (4096).to_bytes(2)}

_SMALLEST_ROW = 8
"""In bytes. No file has used more row ids than its size allows, deleted rows aside."""


class Salvaged(NamedTuple):
    """A sound database of the present version, with the counts of games kept and lost."""

    tables: sqlite3.Connection
    kept: int
    lost: int


def salvage(copy: Path) -> Salvaged:
    """`copy` is a scratch copy of the damaged file, with its log beside it. It is changed."""
    with copy.open("r+b") as file:
        has_a_page_size = int.from_bytes(file.read(18)[16:]).bit_count() == 1
        for offset, value in (_USUAL_HEADER | ({} if has_a_page_size else _USUAL_PAGES)).items():
            file.seek(offset)
            file.write(value)
    with contextlib.closing(sqlite3.connect(copy, isolation_level=None)) as damaged:
        damaged.text_factory = lambda text: text.decode(errors="replace")
        # In this mode, SQLite passes over a table's definition that it can't parse.
        damaged.execute("PRAGMA writable_schema = ON")
        stated = _rows(damaged, "PRAGMA user_version")
        is_known = stated and 0 < stated[0][0] <= schema.VERSION
        sound = schema.empty_database(stated[0][0] if is_known else schema.VERSION)
        definitions = sound.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        tables = {name: sql for name, sql in definitions if not name.startswith("sqlite_")}
        if is_known:
            _restore_definitions(damaged, tables)
        highest_id = copy.stat().st_size // _SMALLEST_ROW
        for table in tables:
            width = len(sound.execute(f"PRAGMA table_info({table})").fetchall())
            insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
            for row in _readable_rows(damaged, table, highest_id):
                with contextlib.suppress(sqlite3.Error):
                    sound.execute(insert, row)
    schema.migrate(sound)
    return Salvaged(sound, *_count_and_reserve_ids(sound))


def _restore_definitions(damaged: sqlite3.Connection, tables: dict[str, str]) -> None:
    """A table's rows can be read only through its definition, which may be what was damaged."""
    change = """UPDATE sqlite_master SET type = 'table', name = :name, tbl_name = :name, sql = :sql
                WHERE name = :name OR sql = :sql"""
    for name, sql in tables.items():
        with contextlib.suppress(*_UNREADABLE):
            damaged.execute(change, {"name": name, "sql": sql})
    damaged.execute("PRAGMA writable_schema = RESET")  # This reads the definitions again.
    damaged.execute("PRAGMA writable_schema = ON")


def _readable_rows(damaged: sqlite3.Connection, table: str, highest_id: int) -> Iterator[Any]:
    """A scan stops at the first bad page. The rows past it are then looked up one key at a time."""
    try:
        yield from damaged.execute(f"SELECT * FROM {table}")
    except _UNREADABLE:
        key = "game" if table == "moves" else "rowid"
        for number in range(1, highest_id + 1):
            yield from _rows(damaged, f"SELECT * FROM {table} WHERE {key} = ?", number)


def _rows(damaged: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    with contextlib.suppress(*_UNREADABLE):
        return damaged.execute(query, values).fetchall()
    return []


def _count_and_reserve_ids(tables: sqlite3.Connection) -> tuple[int, int]:
    """Count the games that are whole and those that are not, and keep a lost game's id unused."""
    kept, known, last_id = tables.execute(
        """SELECT (SELECT count(*) FROM games
                   WHERE length = (SELECT count(*) FROM moves WHERE game = id AND ply < length)),
                  (SELECT count(*) FROM (SELECT id FROM games UNION
                                         SELECT game FROM moves WHERE ply = 0)),
                  (SELECT max(game) FROM (SELECT id AS game FROM games
                                          UNION SELECT game FROM moves WHERE ply = 0
                                          UNION SELECT game FROM results
                                          UNION SELECT game FROM deleted)
                   WHERE typeof(game) = 'integer')"""
    ).fetchone()
    tables.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
    tables.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_id or 0,))
    return kept, known - kept
