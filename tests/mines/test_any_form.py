"""Random games of random sizes, in every form, whole and damaged."""

import contextlib
import json
import random

import pytest

from solvecade.core.errors import InputError
from solvecade.mines import Limit, Position, analyze
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.formats import board_in
from tests.damage import damaged, untidy
from tests.mines.annotating import annotated
from tests.tatham import save_of

N = 25


def random_game(rng, widest=31, tallest=17):
    """A board, some moves as a save has them, and what they leave to be seen."""
    width, height = rng.randint(3, widest), rng.randint(3, tallest)
    cells = [(x, y) for x in range(width) for y in range(height)]
    rng.shuffle(cells)
    count = rng.randint(2, len(cells) // 4)
    board = Board(width, height, frozenset(cells[:count]), (cells[-1],))
    field, moves = Field.on(board), []
    for cell in rng.sample(cells[1:], len(cells) // 5):
        if field.shown(cell) == "H":
            is_mine = cell in board.mines
            (field.toggle_flag if is_mine else field.reveal)(cell)
            moves.append(("MOVE", f"{'F' if is_mine else 'O'}{cell[0]},{cell[1]}"))
    return board, moves, field.position


def bits_of(board, size):
    bits = "".join(
        str(int((x, y) in board.mines)) for y in range(board.height) for x in range(board.width)
    )
    return [int(bits[at : at + size].ljust(size, "0"), 2) for at in range(0, len(bits), size)]


def id_of(board):
    mines = "".join(f"{digit:x}" for digit in bits_of(board, 4))
    return "{}x{}n{}:{},{},u{}".format(
        board.width, board.height, len(board.mines), *board.opened[0], mines
    )


def drawn(zero, hidden, flag="F", between="", left="", right="", labels=False):
    def write(position):
        symbols = {"0": zero, "H": hidden, "F": flag}
        rows = [left + between.join(symbols.get(s, s) for s in r) + right for r in position.rows]
        if labels:  # As the terminal draws it.
            heading = " ".join(str(x % 10) for x in range(1, position.width + 1))
            rows = [f"{y:2} | {row}" for y, row in enumerate(rows, 1)]
            rows = [f"     {heading}", f"   +{'-' * 2 * position.width}", *rows]
        return (
            f"{position.width}x{position.height}x{position.mine_count}\n" + "\n".join(rows) + "\n"
        )

    return write


DRAWINGS = {
    "mine": drawn("0", "H"),
    "crosses": drawn(".", "x"),
    "hashes": drawn(".", "#", between=" "),
    "dashes": drawn("-", "X", "!"),
    "hidden dots": drawn("0", "."),
    "hidden dashes": drawn("0", "-", between=" "),
    "spaces": drawn(" ", "x"),
    "parted spaces": drawn(" ", "■", "⚑", " "),
    "sheet": drawn("", "H", between=";"),
    "bars": drawn(" ", "x", between=" | ", left="| ", right=" |"),
    "terminal": drawn(".", "#", between=" ", labels=True),
}


@pytest.mark.parametrize("form", DRAWINGS)
def test_every_drawing_reads_back(form):
    rng = random.Random(form)
    for _ in range(N):
        *_, position = random_game(rng)
        text = untidy(DRAWINGS[form](position), rng)
        assert Position.parse(text) == position


def test_two_kinds_of_square_are_not_both_hidden():
    assert Position.parse("3x2x1\n⬜2🚩\n⬜2🟦", format="dots-open").rows == ("02F", "02H")
    assert Position.parse("5x1x2\n□1■■■").rows == ("01HHH",)
    with pytest.raises(InputError, match="--format dots-open"):
        Position.parse("3x1x1\n□1■")


def test_every_form_of_a_board_reads_back():
    rng = random.Random(1)
    for _ in range(N):
        board, moves, position = random_game(rng)
        listed = {"width": board.width, "height": board.height, "mines": sorted(board.mines)}
        for text in (
            id_of(board),
            f"https://puzzles.example/mines.html#{id_of(board).replace(',', '%2C')}",
            save_of("Mines", id_of(board)),
            json.dumps(listed | {"first": board.opened[0]}, indent=2, sort_keys=True),
        ):
            assert board_in(untidy(text, rng)) == board
        digits = "".join("0123456789abcdefghijklmnopqrstuv"[n] for n in bits_of(board, 5))
        linked = board_in(f"https://zini.example/?b={board.width:02}{board.height:02}&m={digits}")
        assert linked == Board(board.width, board.height, board.mines)
        save = save_of("Mines", id_of(board), [*moves, ("MOVE", "F0,0")], shown=len(moves))
        assert (Position.parse(save), board_in(save).mines) == (position, board.mines)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("form", DRAWINGS)
def test_damage_changes_only_the_cell_that_it_hit_or_gives_a_message(form):
    rng, refused = random.Random(form), 0
    for _ in range(N):
        *_, position = random_game(rng)
        text = damaged(DRAWINGS[form](position), rng)
        try:
            found = Position.parse(text)
            analyze(found, Limit(time=1))
        except InputError:
            refused += 1
            continue
        changed = [a for a, b in zip(found.rows, position.rows, strict=True) if a != b]
        assert len(changed) <= 1, text
    assert refused


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("hidden", "Hx#■⬜.·-_ ")
def test_with_titles_and_comments_a_position_reads_back_or_is_refused(hidden):
    rng, read = random.Random(hidden), 0
    for _ in range(100):
        *_, position = random_game(rng, 8, 6)
        zero = rng.choice([symbol for symbol in "0.·-_ " if symbol != hidden])
        write = drawn(zero, hidden, rng.choice("F!🚩"), rng.choice(["", " ", ",", "\t", " | "]))
        facts = position.width, position.height, position.mine_count
        has_no_blanks = " " not in (zero, hidden)
        text, is_true = annotated(write(position).splitlines(), rng, *facts, has_no_blanks)
        with contextlib.suppress(InputError):
            assert (Position.parse(untidy(text, rng)), is_true) == (position, True), text
            read += 1
    assert read > 40
