"""Reading and writing the variations and notes of a saved game.

A position is named by the moves that lead to it from the start, with a space after each.
"""

from collections.abc import Iterable

from solvecade.app.storage.store import Store


def notes_of(store: Store, game: int) -> list[tuple[list[str], str]]:
    """Each position's moves and its note, which may be empty, in the order that they were saved."""
    query = """SELECT CAST(path AS TEXT), CAST(note AS TEXT) FROM game_notes
               WHERE game = ? ORDER BY rowid"""
    return [(path.split(), note) for path, note in store.rows(query, game)]


def save_variation(store: Store, game: int, moves: Iterable[str]) -> None:
    store.change("INSERT OR IGNORE INTO game_notes VALUES (?, ?, '')", game, _path(moves))


def save_note(store: Store, game: int, moves: Iterable[str], note: str) -> None:
    upsert = "INSERT INTO game_notes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET note = ?3"
    store.change(upsert, game, _path(moves), note)


def delete_variation(store: Store, game: int, moves: Iterable[str]) -> None:
    """That position, and all that follow it."""
    store.change("DELETE FROM game_notes WHERE game = ? AND instr(path, ?) = 1", game, _path(moves))


def _path(moves: Iterable[str]) -> str:
    return "".join(f"{move} " for move in moves)
