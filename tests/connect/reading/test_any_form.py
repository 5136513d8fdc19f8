"""Random positions of random sizes, in every form, whole and damaged."""

import random

import pytest

from solvecade.connect import Board
from solvecade.core.errors import InputError
from tests.connect.reading.forms import DIAGRAMS, SIZED, UNSIZED, random_board
from tests.damage import damaged, untidy

pytestmark = pytest.mark.filterwarnings("ignore::solvecade.core.errors.SolvecadeWarning")

FORMS = DIAGRAMS | SIZED | UNSIZED
N = 15


def size_for(form, board, rng):
    """A flag must never be needed by a form that has its own size, nor change its reading."""
    is_told = form in UNSIZED or form == "sheet" or rng.random() < 0.5
    return (board.width, board.height) if is_told else ()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_back(form, read):
    rng = random.Random(form)
    for _ in range(N):
        board = random_board(rng)
        text, size = untidy(FORMS[form](board), rng), size_for(form, board, rng)
        is_stacked = not size and board.width == 7 and board.height in (12, 18, 24)
        assert is_stacked or read(text, size or None) == [board], text
        assert Board.parse(text, *size) == board, text


@pytest.mark.parametrize("form", [form for form in DIAGRAMS if form != "sheet"])
def test_a_batch_of_diagrams_reads_back(form, read):
    rng = random.Random(form)
    for _ in range(N // 5):
        boards = [random_board(rng)]
        for _ in range(rng.randint(1, 3)):
            boards.append(boards[-1].copy())
            if len(boards[-1].moves) > 2:
                boards[-1].pop()
        text = "\n".join(DIAGRAMS[form](board).rstrip("\n") + "\n" for board in boards)
        assert read(text, (boards[0].width, boards[0].height)) == boards, text


def is_shown(found, board):
    """Whether each of its rows is one of the board's, but for a cell. Colours may change sides."""
    rows, original = found.to_numpy(), board.to_numpy()
    if found.width == board.width + 1 and rows[:, 0].tolist() == [0, 1, 2]:
        rows = rows[:, 1:]  # With no heading, these labels look like discs.
    return rows.shape[1] == board.width and any(
        sum((original != row).sum(axis=1).min() for row in seen) <= 1
        for seen in (rows, (3 - rows) % 3)
    )


@pytest.mark.parametrize("form", [*DIAGRAMS, *SIZED])
def test_damage_gives_what_the_text_shows_or_a_message_and_never_moves(form, read):
    rng, outcomes = random.Random(form), set()
    for _ in range(2 * N):
        board = random_board(rng)
        whole = FORMS[form](board)
        text, size = damaged(whole, rng), size_for(form, board, rng)
        if len(text) < len(whole) / 2 or text.strip().count("\n") < 2 <= whole.count("\n"):
            continue  # A scrap such as `1 2 1` is moves, to anyone who sees it.
        if not text.strip("12, \n"):
            continue  # And so are rows with no empty cell.
        try:
            found = read(text, size or None)
        except InputError as error:
            found = [str(error)]
        boards = [entry for entry in found if isinstance(entry, Board)]
        outcomes |= set(map(type, found))
        if form in DIAGRAMS:
            assert not any(other.moves for other in boards), text
        if boards == found and form in DIAGRAMS:
            assert all(is_shown(other, board) for other in boards), text
            if text.count("\n") == whole.count("\n") and text[0] != "\n" and not read.notes:
                assert sum(other.height for other in boards) >= board.height - 1, text
        read.notes.clear()
    assert str in outcomes
