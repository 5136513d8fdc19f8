"""Each example in the tables of docs/formats.md is the position that the page says."""

import re

import pytest

from solvecade import mines
from solvecade.connect import Board
from solvecade.hanoi.rules import Puzzle
from solvecade.mines.formats import load_board, load_position
from solvecade.mosaic.formats import puzzle_in
from tests.command import ROOT

PAGE = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")


def examples_of(game):
    """Those that are cut short with … have samples instead."""
    table = re.search(rf"^## {game}\n.*?^\| ---.*?\n(.*?)\n\n", PAGE, re.MULTILINE | re.DOTALL)[1]
    rows = [re.split(r" \| ", row)[:3] for row in table.splitlines() if "…" not in row]
    return pytest.mark.parametrize(
        ("text", "third"),
        [(text_in(example), third.strip("`")) for _, example, third in rows],
        ids=[name.strip("| ") for name, *_ in rows],
    )


def text_in(cell):
    return "\n".join(re.findall("`(.*?)`", cell)).replace("␣", " ").replace(r"\|", "|")


@examples_of("Connect-N")
def test_connect(text, third):
    wanted = Board.from_moves("223", 4, 2)
    assert Board.parse(text, 4, 2, format=third) == wanted
    if text == "[2, 2, 3]":
        with pytest.raises(ValueError, match="--zero-based"):
            Board.parse(text, 4, 2)
    else:
        assert Board.parse(text, 4, 2) == wanted


@examples_of("Minesweeper")
def test_minesweeper(text, third, tmp_path):
    is_bytes = re.fullmatch("[0-9 ]+", text)
    (path := tmp_path / "board").write_bytes(bytes.fromhex(text) if is_bytes else text.encode())
    is_the_position = load_position(str(path)) == mines.Position(1, ("001H", "001H"))
    assert is_the_position or load_board(str(path)).mines == {(3, 0)}


@examples_of("Mosaic")
def test_mosaic(text, third):
    assert puzzle_in(text).rows == ("2.2", ".3.")


@examples_of("The Tower of Hanoi")
def test_hanoi(text, third):
    assert Puzzle.read(3, None, text) == Puzzle(3, (1, 1, 1), (2, 2, 2))
