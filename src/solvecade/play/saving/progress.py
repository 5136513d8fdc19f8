"""Reading and writing each player's attempts, mistakes and reviewed games."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from solvecade.play.saving.records import SavedGame
from solvecade.play.saving.store import Store, from_json

_WHO = "WHERE player = ? AND kind = ?"
_BETWEEN = "min(max(CAST({} AS INTEGER), {}), {})".format


class Who(NamedTuple):
    player: str
    kind: str

    @property
    def key(self) -> tuple[str, str]:
        """JSON's escapes carry any name exactly, even one that is not valid Unicode."""
        return json.dumps(self.player), self.kind


class Attempt(NamedTuple):
    """The first at the puzzle whose position is `start`. The `rating` is the puzzle's."""

    start: str
    themes: Sequence[str]
    rating: int
    is_solved: bool


class Mistake(NamedTuple):
    """It has been solved `streak` times running, and is `due` again then, or never."""

    start: str
    task: dict[str, Any]
    streak: int
    due: float | None


def players(store: Store, kind: str) -> list[str]:
    tables = ("attempts", "mistakes", "reviews")
    query = " UNION ".join(f"SELECT player FROM {table} WHERE kind = ?" for table in tables)
    return [from_json(name, "?") for (name,) in store.rows(query, *[kind] * len(tables))]


def attempts(store: Store, who: Who) -> list[Attempt]:
    query = f"""SELECT CAST(start AS TEXT), CAST(themes AS TEXT), {_BETWEEN("rating", 0, 4000)},
                       solved = 1 FROM attempts {_WHO} ORDER BY id"""
    rows = store.rows(query, *who.key)
    return [Attempt(start, themes.split(), *rest) for start, themes, *rest in rows]


def mistakes(store: Store, who: Who) -> list[Mistake]:
    query = f"""SELECT CAST(start AS TEXT), task, {_BETWEEN("streak", 0, 99)}, CAST(due AS REAL)
                FROM mistakes {_WHO}"""
    rows = store.rows(query, *who.key)
    return [Mistake(start, from_json(task, {}), *rest) for start, task, *rest in rows]


def reviews(store: Store, who: Who) -> list[tuple[int, int]]:
    """The decisions that were right, and all of them, in the order that the games were played."""
    all_ = "CAST(decisions AS INTEGER)"
    query = f"SELECT {_BETWEEN('correct', 0, all_)}, {all_} FROM reviews {_WHO} AND {all_} > 0"
    return store.rows(f"{query} ORDER BY played, game", *who.key)


def keep_attempt(store: Store, who: Who, attempt: Attempt | None, mistake: Mistake | None) -> None:
    def keep(tables: sqlite3.Connection) -> None:
        if attempt:
            row = *who.key, *attempt._replace(themes=" ".join(attempt.themes)), time.time()
            tables.execute("INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
        if mistake:
            tables.execute("REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", _row(who, mistake))

    store.write(keep)


def keep_review(
    store: Store, who: Who, game: SavedGame, right: int, decisions: int, found: Sequence[Mistake]
) -> None:
    """A second review of a game adds nothing."""

    def keep(tables: sqlite3.Connection) -> None:
        row = *who.key, game.id, right, decisions, game.updated
        tables.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", row)
        rows = [_row(who, mistake) for mistake in found]
        tables.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", rows)

    store.write(keep)


def _row(who: Who, mistake: Mistake) -> tuple[object, ...]:
    return *who.key, mistake.start, json.dumps(mistake.task), mistake.streak, mistake.due
