"""A program may send a position, and wait for its answer before it sends another."""

import errno
import select
import sys

import pytest
import typer

from solvecade.cli.common import ClosedPipeError, new_app
from solvecade.connect import Board
from tests.command import started

BOARDS = {"4453": b"-2", "4": b"-1", "1": b"2"}


def by_column(board):
    cells = (board.at(column, row) for column in range(7) for row in range(6))
    return ",".join(side.symbol.lower() if side else "b" for side in cells) + ",win"


@pytest.mark.parametrize(
    ("header", "written"),
    [
        ("", lambda moves: moves),
        ("moves,note\n", lambda moves: f"{moves},a note"),
        ("", lambda moves: f'{{"moves": "{moves}"}}'),
        ("", lambda moves: f'{{\n"moves": "{moves}"\n}}'),
        ("", lambda moves: str(Board.from_moves(moves))),
        ("", lambda moves: str(Board.from_moves(moves).to_numpy())),
        ("", lambda moves: str(Board.from_moves(moves)).rpartition("\n")[0] + "\n"),
        ("", lambda moves: by_column(Board.from_moves(moves))),
    ],
    ids=["moves", "csv", "json", "indented", "printed", "numpy", "rows", "uci"],
)
def test_each_position_is_answered_before_the_next_is_sent(header, written):
    with started("connect solve --input -", bufsize=0) as process:
        process.stdin.write(header.encode())
        for moves, score in BOARDS.items():
            process.stdin.write(f"{written(moves)}\n".encode())
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline().split()[-1] == score


@pytest.mark.parametrize(("platform", "raised"), [("win32", ClosedPipeError), ("linux", OSError)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(platform, raised, monkeypatch):
    app = new_app()
    app.callback()(lambda: None)

    @app.command()
    def write():
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    with pytest.raises(raised):
        typer.main.get_command(app).main(["write"])
