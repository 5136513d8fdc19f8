"""Reading and writing each player's attempts, mistakes and reviewed games."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from solvecade.app.storage.store import Store, from_json
from solvecade.app.storage.types import SavedGame

_WHO = "WHERE player = ? AND kind = ?"
_BETWEEN = "min(max(CAST({} AS INTEGER), {}), {})".format


class LearnerId(NamedTuple):
    """One player in one kind of game."""

    player: str
    kind: str

    @property
    def key(self) -> tuple[str, str]:
        """JSON's escapes carry any name exactly, even one that is not valid Unicode."""
        return json.dumps(self.player), self.kind


class Attempt(NamedTuple):
    """A first attempt at the puzzle whose position is `start`. `rating` is the puzzle's."""

    start: str
    themes: Sequence[str]
    rating: int
    is_solved: bool


class Mistake(NamedTuple):
    """A puzzle that comes back. It has been solved `streak` times in a row, and is `due` again at
    that Unix time, or never."""

    start: str
    task: dict[str, Any]
    streak: int
    due: float | None


def players(store: Store, kind: str) -> list[str]:
    tables = ("attempts", "mistakes", "reviews")
    query = " UNION ".join(f"SELECT player FROM {table} WHERE kind = ?" for table in tables)
    return [from_json(name, "?") for (name,) in store.rows(query, *[kind] * len(tables))]


def attempts(store: Store, who: LearnerId) -> list[Attempt]:
    query = f"""SELECT CAST(start AS TEXT), CAST(themes AS TEXT), {_BETWEEN("rating", 0, 4000)},
                       solved = 1 FROM attempts {_WHO} ORDER BY tried, id"""
    rows = store.rows(query, *who.key)
    return [Attempt(start, themes.split(), *rest) for start, themes, *rest in rows]


def mistakes(store: Store, who: LearnerId) -> list[Mistake]:
    query = f"""SELECT CAST(start AS TEXT), task, {_BETWEEN("streak", 0, 99)}, CAST(due AS REAL)
                FROM mistakes {_WHO}"""
    rows = store.rows(query, *who.key)
    return [Mistake(start, from_json(task, {}), *rest) for start, task, *rest in rows]


def reviews(store: Store, who: LearnerId) -> list[tuple[int, int]]:
    """For each reviewed game, oldest first: the right decisions, and all the decisions."""
    total = "CAST(decisions AS INTEGER)"
    query = f"SELECT {_BETWEEN('correct', 0, total)}, {total} FROM reviews {_WHO} AND {total} > 0"
    return store.rows(f"{query} ORDER BY played, game", *who.key)


def save_attempt(
    store: Store, who: LearnerId, attempt: Attempt | None, mistake: Mistake | None
) -> None:
    def save(tables: sqlite3.Connection) -> None:
        if attempt:
            row = *who.key, *attempt._replace(themes=" ".join(attempt.themes)), time.time()
            tables.execute("INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
        if mistake:
            tables.execute("REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", _row(who, mistake))

    store.write(save)


def save_review(
    store: Store,
    who: LearnerId,
    game: SavedGame,
    right: int,
    decisions: int,
    found: Sequence[Mistake],
) -> None:
    """A second review of a game adds nothing."""

    def save(tables: sqlite3.Connection) -> None:
        row = *who.key, game.id, right, decisions, game.updated
        tables.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", row)
        rows = [_row(who, mistake) for mistake in found]
        tables.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", rows)

    store.write(save)


def _row(who: LearnerId, mistake: Mistake) -> tuple[object, ...]:
    return *who.key, mistake.start, json.dumps(mistake.task), mistake.streak, mistake.due
