import copy
import pickle
import random
from xml.etree import ElementTree

import numpy
import pyspiel
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvecade.connect import Board, IllegalMoveError, InvalidMoveError, InvalidPositionError, Side
from tests.connect.positions import shape_name
from tests.connect.reference import Plain, lines_of


def test_a_line_made_by_the_last_disc_is_a_win():
    board = Board.from_moves("427241711564225677424113246731553733636655")
    assert board.outcome().winner is Side.SECOND


def test_a_full_board_with_no_line_is_a_draw():
    board = Board.from_moves("352753663177162461612224344455451613325777")
    assert board.outcome().winner is None
    assert board.legal_moves == []


def test_a_line_longer_than_needed_wins_with_all_of_its_discs():
    outcome = Board.from_moves("112244553").outcome()
    assert outcome.winner is Side.FIRST
    assert outcome.line == {(column, 0) for column in range(5)}


def build(line, shape, rng):
    """Moves that end by completing this line for X, or None if the discs under it made another."""
    game, moves = Plain.new(*shape), []
    for x, y in line:
        while len(game.columns[x]) <= y:
            if game.turn != (1 if len(game.columns[x]) == y else rng.choice((1, 2))):
                game = game.lose_turn()
                moves.append(None)
            if game.wins(x) and (x, len(game.columns[x])) != line[-1]:
                return None
            game = game.play(x)
            moves.append(x)
    return moves


@pytest.mark.parametrize(
    ("shape", "count"),
    [((7, 6, 4), 69), ((3, 9, 4), 18), ((9, 1, 4), 6), ((4, 3, 3), 14), ((7, 6, 5), 44)],
)
def test_every_line_wins_on_its_last_disc_and_no_sooner(shape, count):
    rng, lines = random.Random(1), list(lines_of(*shape))
    assert len(lines) == count
    for line in lines:
        moves = next(filter(None, (build(line, shape, rng) for _ in range(100_000))))
        board = Board(*shape)
        for move in moves:
            assert board.outcome() is None
            board.push(move)
        assert board.outcome().winner is Side.FIRST
        assert board.outcome().line >= set(line)


@given(st.integers(1, 26), st.integers(1, 26), st.integers(1, 8), st.integers())
def test_games_with_lost_turns_follow_the_plain_rules_and_undo(width, height, connect, seed):
    rng, board, game = (
        random.Random(seed),
        Board(width, height, connect),
        Plain.new(width, height, connect),
    )
    history, won = [], False
    while game.open and not won:
        assert (board.outcome(), board.legal_moves, board.turn.value) == (
            None,
            game.open,
            game.turn,
        )
        history.append(board.copy())
        move = None if rng.random() < 0.1 else rng.choice(game.open)
        won = move is not None and game.wins(move)
        board.push(move)
        game = game.lose_turn() if move is None else game.play(move)
    assert board.to_numpy().tolist() == game.rows
    assert board.outcome().winner is (board.turn.other if won else None)
    assert eval(repr(board)) == board == Board.from_grid(game.rows, connect, turn=board.turn)
    for earlier in reversed(history):
        board.pop()
        assert (board, board.outcome()) == (earlier, None)


@pytest.mark.parametrize(
    "shape", [(7, 6, 4), (5, 4, 3), (9, 7, 5), (4, 11, 4), (13, 12, 6)], ids=shape_name
)
def test_random_games_match_open_spiel(shape):
    rng = random.Random(2)
    game = pyspiel.load_game(
        "connect_four", dict(zip(("columns", "rows", "x_in_row"), shape, strict=True))
    )
    for _ in range(60):
        state, board = game.new_initial_state(), Board(*shape)
        while not state.is_terminal():
            assert board.legal_moves == state.legal_actions()
            column = rng.choice(board.legal_moves)
            state.apply_action(column)
            board.push(column)
        assert (
            board.outcome().winner is {1: Side.FIRST, -1: Side.SECOND, 0: None}[state.returns()[0]]
        )


def count_positions(board, discs):
    level, counts = [board], [1]
    for disc in range(1, discs + 1):
        following = {}
        for parent in level:
            for column in parent.legal_moves:
                parent.push(column)
                if parent._position[1:] not in following:
                    following[parent._position[1:]] = parent.copy() if disc < discs else None
                parent.pop()
        level = following.values()
        counts.append(len(level))
    return counts


A212693 = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623]


@pytest.mark.parametrize("discs", [7, pytest.param(10, marks=pytest.mark.slow)])
def test_the_positions_after_each_disc_are_as_many_as_published(discs):
    assert count_positions(Board(), discs) == A212693[: discs + 1]


@pytest.mark.parametrize(
    ("side", "total"), [(3, 869), pytest.param(4, 161_029, marks=pytest.mark.slow)]
)
def test_small_boards_have_as_many_positions_as_tromp_counted(side, total):
    assert sum(count_positions(Board(side, side), side * side)) == total


@pytest.mark.parametrize("text", ["4453", "ddec", "DDEC", "4,4,5,3", " 4 4  5 3 ", "4, 4, 5, 3,"])
def test_moves_may_be_digits_letters_or_parted_numbers(text):
    assert Board.from_moves(text).moves == (3, 3, 4, 2)


def test_on_a_wide_board_a_run_of_digits_is_one_column():
    assert Board.from_moves("12", width=12).moves == (11,)
    assert Board.from_moves("4,_,10 l", width=12).moves == (3, None, 9, 11)
    with pytest.raises(InvalidMoveError, match="commas"):
        Board.from_moves("4453", width=12)


def test_a_lost_turn_passes_the_move_without_a_disc():
    board = Board.from_moves("4_4")
    assert (board.at(3, 0), board.at(3, 1), board.turn) == (Side.FIRST, Side.FIRST, Side.SECOND)
    assert Board.from_moves(".") == Board() != Board.from_moves("_")


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("4408", InvalidMoveError, "move 3: .*columns count from 1"),
        ("44?", InvalidMoveError, "move 3: '\\?' is not a column"),
        ("4,,4", InvalidMoveError, "move 2: a column is missing"),
        ("4\N{SUPERSCRIPT TWO}", InvalidMoveError, "move 2"),
        ("448", IllegalMoveError, "move 3: there is no column 8"),
        ("1111111", IllegalMoveError, "move 7: column 1 is full"),
        ("12121212", IllegalMoveError, "move 8: the game ended at move 7"),
    ],
)
def test_a_bad_move_is_named_with_its_reason(text, error, message):
    with pytest.raises(error, match=message):
        Board.from_moves(text)
    assert issubclass(error, ValueError)


@pytest.mark.parametrize("column", [-1, 7, 0])
def test_a_refused_move_changes_nothing(column):
    board = Board.from_moves("111111")
    with pytest.raises(IllegalMoveError):
        board.push(column)
    assert board.moves == (0,) * 6
    assert board == Board.from_moves("111111")


@pytest.mark.parametrize(
    "sizes", [(0, 6, 4), (27, 6, 4), (7, 27, 4), (7, 6, 0), (7, 6, 27), (7.0, 6, 4)]
)
def test_sizes_beyond_the_limits_are_refused(sizes):
    with pytest.raises(ValueError, match="from 1 to 26"):
        Board(*sizes)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[1, 0], [0, 2]], "row 1, column 1: the disc has an empty cell under it"),
        ([[0, 0], [1]], "row 2 has 1 cells"),
        ([[0, 3]], "column 2: 3 is not 0, 1 or 2"),
        ([[0, 2]], "X has 0 discs and O has 1"),
        ([0, 1, 2], "a list of rows"),
        ([[2, 2, 2], [1, 1, 1]], "both sides have a line"),
        ([[2, 2, 0, 0, 0], [1, 1, 1, 0, 2]], "play went on"),
        ([[1, 1, 1, 2, 2, 0, 2, 2, 0, 2, 1, 1, 1]], "play went on"),
    ],
)
def test_an_impossible_grid_is_refused(rows, message):
    with pytest.raises(InvalidPositionError, match=message):
        Board.from_grid(rows, connect=3)


def test_a_grid_gives_the_same_board_as_its_moves():
    board = Board.from_moves("44536")
    twin = Board.from_grid(board.to_numpy())
    assert (twin, str(twin), twin.turn) == (board, str(board), Side.SECOND)
    twin.push(numpy.int64(6))
    assert eval(repr(twin)) == twin


def test_moves_may_be_a_list_of_columns():
    assert Board.from_moves([3, None, numpy.int8(4)]).moves == Board.from_moves("4_5").moves


@pytest.mark.parametrize(
    "text", ["d1 d2 e1 c1", "1. d1 d2 2. e1 c1", "1.D1 D2\n2.E1! C1?", "d1,d2,e1,c1", "d1d2e1c1"]
)
def test_cells_name_the_row_too(text):
    assert Board.parse(text).moves == (3, 3, 4, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d1 d3", "move 2: d3 would float"),
        ("d1 d1", "move 2: d1 is taken"),
        ("d1 d2 5", "'5' is not a cell"),
        ("1. d1 d2 3. e1", "numbered 3, where 2 is due"),
        ("44e1", "mixes letters and digits"),
    ],
)
def test_a_cell_that_no_disc_could_land_in_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        Board.from_moves(text)


@pytest.mark.parametrize("moves", ["4453", "44536"])
def test_grids_as_other_programs_keep_them(moves):
    board = Board.from_moves(moves)
    rows, mover = board.to_numpy(), board.turn.value
    signs = (rows == 1).astype(float) - (rows == 2)
    planes = numpy.stack([rows == mover, rows == 3 - mover], axis=2).astype(numpy.int8)
    for_the_mover = signs if mover == 1 else -signs
    for grid in (rows.flatten().tolist(), signs, for_the_mover, planes):
        assert Board.from_grid(grid) == board


def test_a_flat_grid_needs_its_size_unless_it_is_the_usual_one():
    board = Board.from_moves("122", 4, 3, 3)
    assert Board.from_grid(board.to_numpy().flatten(), 3, width=4) == board
    with pytest.raises(InvalidPositionError, match="12 cells don't fill one"):
        Board.from_grid(board.to_numpy().flatten(), 3)


def test_parse_takes_the_size_from_the_text_unless_it_is_told_one():
    board = Board.from_moves("122", 4, 3, 3)
    assert Board.parse(str(board), connect=3) == Board.parse("122", 4, 3, 3) == board
    with pytest.raises(InvalidPositionError, match="4x3, not 5x3"):
        Board.parse(str(board), 5, 3)
    with pytest.raises(InvalidPositionError, match="4x3, not 7x6"):
        Board.parse(str(board), 7, 6)
    with pytest.raises(InvalidPositionError, match="several positions"):
        Board.parse("44\n45\n")


def test_the_diagram():
    assert str(Board.from_moves("221", 3, 2)) == ". O .\nX X .\n1 2 3"


@pytest.mark.parametrize(
    "clone", [Board.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_goes_its_own_way(clone):
    board = Board.from_moves("44")
    twin = clone(board)
    twin.push(0)
    assert (board.moves, twin.moves) == ((3, 3), (3, 3, 0))


def test_a_notebook_gets_a_picture_with_every_disc():
    picture = ElementTree.fromstring(Board.from_moves("445")._repr_svg_())
    assert sorted(item.text for item in picture if item.text in ("X", "O")) == ["O", "X", "X"]
