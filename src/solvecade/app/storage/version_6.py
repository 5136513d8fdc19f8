"""The steps of the migration to version 6 that need more than one SQL statement.

They describe older files, so they use nothing from the rest of the program, which may change.
"""

import contextlib
import json
import re
import sqlite3

_COMPUTER_NAME = re.compile(
    r"(easy|medium|hard|perfect|leftmost|random|greedy|paths|chains|minimax|\S+:\S+|.+\.py)( [12])?"
)


def number_games_by_time(tables: sqlite3.Connection) -> None:
    ids = tables.execute("SELECT id FROM games ORDER BY updated, id").fetchall()
    rows = ((place, game) for place, (game,) in enumerate(ids, 1))
    tables.executemany("UPDATE games SET played = ? WHERE id = ?", rows)


def fill_in_roles(tables: sqlite3.Connection) -> None:
    """A game's settings say who was human. If the game was deleted, only the names are left."""
    query = """SELECT game, players, settings FROM results LEFT JOIN games ON id = game
               WHERE results.kind = 'connect'"""
    for game, players, settings in tables.execute(query).fetchall():
        if seats := _seats_in(settings):
            humans = sum(seat.partition(":")[0].strip().lower() == "human" for seat in seats)
        else:
            humans = sum(not _COMPUTER_NAME.fullmatch(name) for name in _pair_in(players))
        roles = ("computer computer", "human computer", "human human")[humans]
        tables.execute("UPDATE results SET roles = ? WHERE game = ?", (roles, game))


def mark_games_with_friends(tables: sqlite3.Connection) -> None:
    """Turn the games of each open series to the host's side.

    Those of a series that has ended can't be told from games at one keyboard, and stay as they are.
    """
    invitations = tables.execute("SELECT code, settings FROM invitations WHERE guest != ''")
    codes = {_seats_in(settings): code for code, settings in invitations.fetchall()}
    query = """SELECT id, settings FROM games WHERE instr(settings, '"start": "alternate"')"""
    for game, settings in tables.execute(query).fetchall() if codes else ():
        if not ((seats := _seats_in(settings)) and seats in codes):
            continue
        tables.execute(
            "UPDATE games SET series = ?, status = nullif(status, 'won') WHERE id = ?",
            (codes[seats], game),
        )
        for (players,) in tables.execute("SELECT players FROM results WHERE game = ?", (game,)):
            names, host = _pair_in(players), seats[0].removeprefix("human:")
            sign = -1 if names[1:] == (host,) else 1
            tables.execute(
                """UPDATE results SET roles = 'human friend', players = ?, outcome = ? * outcome
                   WHERE game = ?""",
                (json.dumps(names[::sign]), sign, game),
            )


def _seats_in(settings: str | None) -> tuple[str, ...]:
    with contextlib.suppress(ValueError, TypeError, KeyError):
        first, second = json.loads(settings or "")["players"]
        return str(first), str(second)
    return ()


def _pair_in(players: str) -> tuple[str, ...]:
    with contextlib.suppress(ValueError, TypeError):
        first, second = json.loads(players)
        return str(first), str(second)
    return ()
